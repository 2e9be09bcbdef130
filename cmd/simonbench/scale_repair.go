package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"time"
)

// repair damages a player's record under the running bot, and times how long another player's game is held up.
func (s *scaleRun) repair() error {
	if _, err := s.start(); err != nil {
		return err
	}
	s.awaitBackup()
	p, victim := newPlayer(s.rig, 0), storedUser(s.stored-1)
	best := func() string {
		posted := s.rig.Run(victim, "best").Posted()
		if len(posted) == 0 {
			return ""
		}
		return posted[0].Now().Content
	}
	before := best()
	if err := errors.Join(p.Start("simon"), p.Watch(s.ctx)); err != nil {
		return err
	}
	if err := flipBitIn(s.rig.Database(), victim.Name); err != nil {
		return err
	}
	damaged := time.Now()
	if best() == before {
		return errors.New("the damage missed the player's record")
	}
	for counted := false; !counted && s.ctx.Err() == nil; {
		time.Sleep(200 * time.Millisecond)
		press := p.Press(p.Solution()[0])
		counted = press.Answered() && len(press.Posted()) == 0 // a refusal is a new message
	}
	s.report("From damage to a press that counts", "%.1f s", time.Since(damaged).Seconds())
	_, peak := s.bot.Memory()
	s.report("Peak memory, with the mapped files", "%.0f MB", peak)
	if after := best(); after != before {
		return fmt.Errorf("/best was %q before the repair, and is %q", before, after)
	}
	return p.Clear(s.ctx, 2)
}

// flipBitIn damages a file in place, wherever it holds text.
func flipBitIn(path, text string) error {
	content, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	for at := 0; err == nil; at++ {
		ahead := bytes.Index(content[at:], []byte(text))
		if ahead < 0 {
			break
		}
		at += ahead
		_, err = file.WriteAt([]byte{content[at] ^ 1}, int64(at))
	}
	return errors.Join(err, file.Close())
}
