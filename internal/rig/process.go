package rig

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"syscall"
	"time"

	"simon/internal/simulator"
)

var setting = regexp.MustCompile(`(?i)^(SIMON_|DISCORD_|\w+_PROXY=)`)

// Process is a running bot.
type Process struct {
	cmd    *exec.Cmd
	output bytes.Buffer // complete once exited is closed
	exited chan struct{}
	err    error
}

// Start runs a bot in the rig's folder, and waits until it is online. The bot
// inherits no setting, so it can't reach a real token, database or proxy.
func (r *Rig) Start(ctx context.Context, command []string, environment ...string) (*Process, error) {
	p := &Process{cmd: exec.CommandContext(ctx, command[0], command[1:]...), exited: make(chan struct{})}
	for _, variable := range os.Environ() {
		if !setting.MatchString(variable) {
			p.cmd.Env = append(p.cmd.Env, variable)
		}
	}
	p.cmd.Env = append(append(p.cmd.Env, r.Environment()...), environment...)
	p.cmd.Dir, p.cmd.Stdout, p.cmd.Stderr, p.cmd.WaitDelay = r.Folder, &p.output, &p.output, time.Second
	identifies := r.Stats().Identifies
	if err := p.cmd.Start(); err != nil {
		return nil, err
	}
	go func() {
		p.err = p.cmd.Wait()
		close(p.exited)
	}()
	defer time.AfterFunc(2*time.Minute, p.Kill).Stop()
	for r.Stats().Identifies == identifies || !r.Online() {
		select {
		case <-p.exited:
			return nil, fmt.Errorf("%s never came online (%v): %s", command[0], p.cmd.ProcessState, &p.output)
		case <-time.After(2 * time.Millisecond):
		}
	}
	return p, nil
}

// Stop sends SIGTERM, and returns an error unless the bot exits with status 0.
func (p *Process) Stop() error {
	_ = p.cmd.Process.Signal(syscall.SIGTERM) // it may have exited already
	defer time.AfterFunc(30*time.Second, p.Kill).Stop()
	<-p.exited
	if p.err != nil {
		return fmt.Errorf("%w: %s", p.err, &p.output)
	}
	return nil
}

// Kill ends the bot with no warning.
func (p *Process) Kill() {
	_ = p.cmd.Process.Kill() // it may have exited already
	<-p.exited
}

// CPU is the processor time that the bot used, once it has exited.
func (p *Process) CPU() time.Duration {
	<-p.exited
	return p.cmd.ProcessState.UserTime() + p.cmd.ProcessState.SystemTime()
}

// Memory returns the resident megabytes, now and at their peak. They are 0 outside Linux.
func (p *Process) Memory() (now, peak float64) {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.cmd.Process.Pid))
	text := strings.Join(strings.Fields(string(status)), " ")
	return float64(simulator.NumberAfter(text, "VmRSS: ")) / 1024, float64(simulator.NumberAfter(text, "VmHWM: ")) / 1024
}
