package main

import (
	"bytes"
	"errors"
	"net/http"
	"os"
	"slices"
	"testing"
	"time"

	"simon/internal/simulator"
)

const oneDay = 24 * time.Hour

func (p player) forget() {
	p.w.Helper()
	p.pressOn(p.w.reply(p.Sim.Run(p.User, "forget")), "Delete").Answered()
}

// restartTomorrow makes a backup due.
func (w *world) restartTomorrow() {
	w.Helper()
	w.stop()
	time.Sleep(oneDay)
	w.start()
}

// restore follows the manual, for a bot that is stopped.
func (w *world) restore(backup string) {
	w.Helper()
	w.must(os.Rename(w.database, w.database+".old"))
	w.must(os.WriteFile(w.database, w.read(backup), 0o600))
}

func TestNothingGoesByADateThatNothingConfirms(t *testing.T) {
	for _, wrong := range []time.Duration{365 * oneDay, 15 * oneDay, -365 * oneDay} {
		t.Run(wrong.String(), func(t *testing.T) {
			play(t, func(w *world) {
				p := w.player("Ada").start("daily").clear(2).miss(0)
				w.restartTomorrow()
				w.stop()
				before := w.backups()
				first := simulator.Fault{Status: http.StatusBadGateway, HTML: true, DateOffset: wrong}
				w.sim.SetFaults(func(simulator.Request) (fault simulator.Fault) {
					fault, first = first, fault
					return fault
				})
				w.start()
				contains(w, p.ask("leaderboard", simulator.Text("mode", "week")), "Ada · 2")
				if after := w.backups(); len(before) != 2 || !slices.Equal(before, after) {
					w.Errorf("%v became %v", before, after)
				}
			})
		})
	}
}

func TestWhatExpiresInALongDowntimeIsBackedUpFirst(t *testing.T) {
	play(t, func(w *world) {
		p := w.player("Ada").at(3).miss(0)
		w.stop()
		w.sim.SetClockOffset(200 * oneDay)
		w.start()
		p.ask("help")
		contains(w, p.ask("leaderboard"), "!Ada")
		output, _ := w.command("export", w.backups()[0].Path)
		contains(w, output, `"player_name":"Ada"`)
	})
}

func TestTheForgottenStaySoThoughTheBackupsWereAway(t *testing.T) {
	play(t, func(w *world) {
		p, gone := w.player("Ada").at(3).miss(0), w.player("Forgettable").at(2).miss(0)
		w.restartTomorrow()
		gone.forget()
		w.must(os.Rename(w.backupFolder(), w.backupFolder()+".away"))
		time.Sleep(time.Hour)
		contains(w, w.output.String(), "the backup folder can't be read")
		w.must(os.Rename(w.backupFolder()+".away", w.backupFolder()))
		w.stop()
		w.restore(w.backups()[0].Path)
		w.start()
		contains(w, p.ask("leaderboard"), "Ada", "!Forgettable")
	})
}

func TestARestoreUnderARunningBotIsLeftWhole(t *testing.T) {
	play(t, func(w *world) {
		p, gone := w.player("Ada").at(3).miss(0), w.player("Forgettable").at(2).miss(0)
		w.restartTomorrow()
		gone.forget()
		backup := w.backups()[0].Path
		w.restore(backup)
		time.Sleep(time.Hour)
		if !bytes.Equal(w.read(w.database), w.read(backup)) {
			w.Error("the restored file was written to")
		}
		w.restart()
		contains(w, p.ask("leaderboard"), "Ada", "!Forgettable")
	})
}

func TestADatabaseThatIsDeletedUnderTheBot(t *testing.T) {
	play(t, func(w *world) {
		p := w.player("Ada").at(3)
		w.must(os.Remove(w.database))
		time.Sleep(6 * time.Second)
		contains(w, w.output.String(), "deleted, moved or replaced")
		w.unhealthy("deleted, moved or replaced")
		p.clear(3).sees("not saved")
		w.stop()
		w.refusesToStart(nil, "missing", w.backups()[0].Path)
		w.must(os.WriteFile(w.database, w.read(w.backups()[0].Path), 0o600))
		w.start()
		contains(w, p.ask("best"), "Best 2")
	})
}

func TestALevelClearedAsTheDamageIsMetIsSavedAfterTheRepair(t *testing.T) {
	play(t, func(w *world) {
		p := w.player("Precious").at(3)
		file, err := os.OpenFile(w.database, os.O_WRONLY, 0)
		w.must(err)
		_, err = file.WriteAt([]byte("rot"), 64) // in the first meta page
		w.must(errors.Join(err, file.Close()))
		p.press(p.Solution()...)
		w.unhealthy("damaged")
		time.Sleep(2 * time.Second)
		w.healthy()
		contains(w, p.ask("best"), "Best 3", "Games played 1")
		p.tap("Resume")
		p.clear(4).sees("Level 5", "!not saved")
	})
}

func TestARepairThatCannotWorkIsTriedAgainAndStopsNoShutdown(t *testing.T) {
	play(t, func(w *world) {
		p := w.player("Ada").at(3)
		w.restartTomorrow()
		backup := w.backups()[0].Path
		w.must(os.Truncate(w.database, 0))
		time.Sleep(20 * time.Second)
		contains(w, w.output.String(), "could not open the database again")
		contains(w, p.ask("best"), "restarting")
		w.unhealthy(backup)
		w.must(os.WriteFile(w.database, w.read(backup), 0o600))
		time.Sleep(20 * time.Second)
		contains(w, p.ask("best"), "Best 2")
		w.healthy()

		w.must(os.Truncate(w.database, 0))
		p.ask("best")
		w.stop()
	})
}
