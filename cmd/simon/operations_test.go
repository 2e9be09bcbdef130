package main

import (
	"bytes"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"go.etcd.io/bbolt"

	"simon/internal/simulator"
	"simon/store"
)

// command runs a subcommand beside the bot.
func (w *world) command(args ...string) (output string, status int) {
	h, out := w.host(w.ctx), new(transcript)
	h.stdout, h.stderr, h.dial = out, out, w.monitor.Dial
	status = execute(h, args)
	return out.String(), status
}

func (w *world) healthy() {
	w.Helper()
	if output, status := w.command("health"); status != 0 {
		w.Error(output)
	}
}

func (w *world) unhealthy(why string) {
	w.Helper()
	output, _ := w.command("health")
	contains(w, output, "unhealthy", why)
}

type backupFile struct {
	Path  string
	Taken time.Time
}

func (w *world) backupFolder() string { return filepath.Join(filepath.Dir(w.database), "backups") }

// backups returns those that can be restored, newest first.
func (w *world) backups() (list []backupFile) {
	paths, _ := filepath.Glob(filepath.Join(w.backupFolder(), "*.db"))
	for _, path := range slices.Backward(paths) {
		taken, _ := store.Backups{Database: w.database}.Taken(path)
		list = append(list, backupFile{path, taken})
	}
	return list
}

func (w *world) read(path string) []byte {
	w.Helper()
	data, err := os.ReadFile(path)
	w.must(err)
	return data
}

func TestHealthFollowsTheGateway(t *testing.T) {
	play(t, func(w *world) {
		w.healthy()
		w.sim.Disrupt(simulator.DropSocket, simulator.SayNothing)
		time.Sleep(500 * time.Millisecond)
		w.unhealthy("shard 0")
		time.Sleep(15 * time.Second)
		w.healthy()
	})
}

func TestMetrics(t *testing.T) {
	play(t, func(w *world) {
		w.failOnce(anEdit, "Watch", simulator.Fault{Status: http.StatusTooManyRequests, RetryAfter: time.Second})
		p := w.player("Ada").at(2).miss(0).at(1)
		client := http.Client{Transport: &http.Transport{DialContext: w.monitor.Dial}}
		res, err := client.Get("http://127.0.0.1/metrics")
		w.must(err)
		body, err := io.ReadAll(res.Body)
		w.must(err)
		w.must(res.Body.Close())
		contains(w, string(body), "simon_live_games 1\n", `simon_games_total{kind="solo",mode="classic",outcome="missed"} 1`,
			"simon_answer_seconds_count 4\n", "simon_frame_lateness_seconds_count 7\n", `simon_discord_errors_total{status="429"} 1`,
			"simon_discord_rate_limited_total 1\n", `simon_gateway_up{shard="0"} 1`, "simon_commit_seconds_count 4\n",
			"!simon_last_backup_timestamp_seconds 0", "!"+p.User.ID, "!"+simulator.SharedServer)
	})
}

func TestLogsAsJSON(t *testing.T) {
	simulate(t, simulator.Options{}, func(w *world) {
		w.start("SIMON_LOG_FORMAT=json", "SIMON_LOG_LEVEL=debug")
		w.player("Ada").at(1).miss(0)
		contains(w, w.output.String(), `"level":"DEBUG","msg":"game ended"`)
	})
}

func TestBackupsAndRestoring(t *testing.T) {
	play(t, func(w *world) {
		p, gone := w.player("Ada").at(4), w.player("Forgettable").at(2)
		gone.pressOn(w.reply(w.sim.Run(gone.User, "forget")), "Delete")
		time.Sleep(25 * time.Hour)
		if len(w.backups()) != 2 || bytes.Contains(w.read(w.backups()[0].Path), []byte("Forgettable")) {
			w.Errorf("%v, or the newest holds a forgotten name", w.backups())
		}
		for range 8 {
			w.restart()
			w.stop()
			time.Sleep(24 * time.Hour)
			w.start()
		}
		w.stop()
		backups := w.backups()
		if len(backups) != 7 || time.Since(backups[6].Taken) < 6*24*time.Hour {
			w.Fatalf("%v", backups)
		}
		output, _ := w.command("export", backups[0].Path)
		contains(w, output, `"classic":3`)

		for _, size := range []int64{9000, 0} {
			w.must(os.Truncate(w.database, size))
			w.refusesToStart(nil, w.database, backups[0].Path)
		}
		w.must(os.Remove(w.database))
		w.refusesToStart(nil, w.database, "missing", backups[0].Path, "afresh")
		w.refusesToStart(nil, "missing") // and the refusal made no file
		w.must(os.WriteFile(w.database, w.read(backups[0].Path), 0o600))
		w.start()
		contains(w, p.ask("leaderboard"), "Ada · 3")
	})
}

func TestForgettingHoldsWithNoRestartAndThroughARestore(t *testing.T) {
	play(t, func(w *world) {
		p, gone := w.player("Ada").at(4), w.player("Forgettable").at(2)
		time.Sleep(25 * time.Hour)
		backup := w.read(w.backups()[0].Path)
		gone.pressOn(w.reply(w.sim.Run(gone.User, "forget")), "Delete")
		time.Sleep(time.Hour)
		contains(w, string(backup), "Forgettable")
		if live := w.read(w.database); bytes.Contains(live, []byte("Forgettable")) || bytes.Contains(live, []byte(gone.User.ID)) {
			w.Error("the file still holds the forgotten player")
		}
		w.stop()
		w.must(os.WriteFile(w.database, backup, 0o600))
		w.start()
		contains(w, p.ask("leaderboard"), "Ada", "!Forgettable")
	})
}

func TestADamagedRecordIsReportedAndMended(t *testing.T) {
	play(t, func(w *world) {
		p := w.player("Precious").at(4)
		time.Sleep(25 * time.Hour)
		w.stop()
		w.must(os.WriteFile(w.database, bytes.ReplaceAll(w.read(w.database), []byte("Precious"), []byte("Prucious")), 0o600))
		if output, status := w.command("export"); status == 0 || strings.Contains(output, "Prucious") || !strings.Contains(output, w.database) {
			w.Errorf("exit status %d: %s", status, output)
		}
		w.start()
		time.Sleep(2 * time.Second)
		contains(w, p.ask("leaderboard"), "Precious")
		contains(w, w.output.String(), "damaged and has been rebuilt")
		w.healthy()
	})
}

func TestHousekeepingGoesByDiscordsClock(t *testing.T) {
	for _, hostAhead := range []time.Duration{30 * 24 * time.Hour, -30 * 24 * time.Hour} {
		t.Run(hostAhead.String(), func(t *testing.T) {
			simulate(t, simulator.Options{}, func(w *world) {
				w.sim.SetClockOffset(-hostAhead)
				for day := range 2 {
					w.start()
					if backups := w.backups(); len(backups) != day {
						w.Errorf("before the date was confirmed: %v", backups)
					}
					w.player("Ada").ask("help")
					w.stop()
					if backups := w.backups(); len(backups) != day+1 || w.sim.Now().Sub(backups[0].Taken).Abs() > time.Minute {
						w.Errorf("at %v: %v", w.sim.Now(), backups)
					}
					time.Sleep(25 * time.Hour)
				}
			})
		})
	}
}

func TestExport(t *testing.T) {
	play(t, func(w *world) {
		p := w.player(`A "b"`).start("daily").clear(2)
		output, _ := w.command("export")
		contains(w, output, "locked", w.database, "simon export "+w.backups()[0].Path)
		w.stop()
		want := `{"id":"` + p.User.ID + `","best":{"classic":2,"reverse":0,"blind":0,"read":0},"games":1,"party_wins":0,"duel_wins":0,"streak":1,"longest_streak":1,` +
			`"daily":{"day":"2027-01-02","score":2},"dailies":[{"day":"2027-01-02","score":2}],"servers":[{"id":"` + simulator.SharedServer + `","player_name":"A \"b\""}]}` + "\n"
		if output, status := w.command("export"); output != want || status != 0 {
			w.Errorf("exit status %d: %s", status, output)
		}
		time.Sleep(3 * time.Hour)
		output, _ = w.command("export", w.backups()[0].Path)
		contains(w, output, "2027-01-02 12:00", "3.0 hours ago", "0 player")
	})
}

// refusesToStart checks for a quick exit with one line, and an untouched database.
func (w *world) refusesToStart(environment []string, want ...string) {
	w.Helper()
	before, _ := os.ReadFile(w.database)
	h, out, began := w.host(w.ctx, environment...), new(transcript), time.Now()
	h.stderr, h.listen = out, nil
	h.environment = append(h.environment, "SIMON_LISTEN=")
	if status := execute(h, nil); status == 0 || time.Since(began) > 3*time.Second || strings.Count(out.String(), "\n") != 1 {
		w.Errorf("exit status %d after %v: %s", status, time.Since(began), out)
	}
	contains(w, out.String(), append(want, "!"+simulator.Token)...)
	if after, _ := os.ReadFile(w.database); len(before) > 0 && !bytes.Equal(before, after) {
		w.Error("the file was changed")
	}
}

func TestBadTokens(t *testing.T) {
	simulate(t, simulator.Options{}, func(w *world) {
		w.refusesToStart([]string{"DISCORD_TOKEN=the-client-secret"}, "DISCORD_TOKEN", "client secret", "Reset Token", "!the-client-secret")
		w.refusesToStart([]string{"DISCORD_TOKEN= "}, "no token", "discord.com/developers")
		w.refusesToStart([]string{"DISCORD_TOKEN=", "DISCORD_TOKEN_FILE=" + simulator.Token}, "DISCORD_TOKEN_FILE", "no such file")
	})
}

func TestBadDatabases(t *testing.T) {
	simulate(t, simulator.Options{}, func(w *world) {
		change := func(change func(*bbolt.Tx) error) {
			db, err := bbolt.Open(w.database, 0o600, nil)
			w.must(err)
			w.must(db.Update(change))
			w.must(db.Close())
		}
		w.withStore(func(*store.Store) { w.refusesToStart(nil, w.database, "locked") })
		if file, err := os.Stat(w.database); err != nil || file.Mode().Perm() != 0o600 {
			w.Errorf("%v, %v", file.Mode(), err)
		}
		whole := w.read(w.database)
		for _, size := range []int{10, 4096, 9000, len(whole) / 2} {
			w.must(os.WriteFile(w.database, whole[:size], 0o600))
			w.refusesToStart(nil, w.database, "damaged")
		}
		w.must(os.WriteFile(w.database, append(whole[:8192:8192], bytes.Repeat([]byte("rot!"), len(whole)/4)...), 0o600))
		w.refusesToStart(nil, w.database, "damaged")
		w.must(os.WriteFile(w.database, bytes.Repeat([]byte("a diary\n"), 5000), 0o600))
		w.refusesToStart(nil, w.database, "not a Simon database")

		w.must(os.WriteFile(w.database, whole, 0o600))
		change(func(tx *bbolt.Tx) error { return tx.Bucket([]byte("meta")).Put([]byte("format"), []byte("99")) })
		w.refusesToStart(nil, w.database, "version 99")
		change(func(tx *bbolt.Tx) error { return tx.DeleteBucket([]byte("meta")) })
		w.refusesToStart(nil, w.database, "another program")

		w.refusesToStart([]string{"SIMON_DATABASE=" + w.database + ".d/simon.db"}, ".d/simon.db", "folder")
		w.refusesToStart([]string{"SIMON_DATABASE=" + filepath.Dir(w.database)}, "a folder")
	})
}

func TestTheAPIDescriptionIsEnforced(t *testing.T) {
	validate := strict(t, simulator.Options{}).Validate
	if validate == nil {
		t.Skip("Discord's API description is not at " + specPath)
	}
	if validate(http.MethodPatch, "/webhooks/{webhook_id}/{webhook_token}/messages/{message_id}", []byte(`{"embeds":1}`)) == nil {
		t.Error("a malformed body passed")
	}
}
