package main

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"simon/bot/words"
	"simon/internal/simulator"
)

var monthFile = flag.String("month", "", "write all that the regulars of TestAMonthOfRegulars read to this file")

// regular comes every evening by their own clock, between 17:00 and 22:00.
type regular struct {
	player
	home *time.Location

	played []string // the dates of their dailies
}

// month is a server in New York, over four weeks in which its clocks go forward.
type month struct {
	*world
	zone *time.Location

	mu     sync.Mutex
	recaps map[string]string // by the date that they are about
	read   strings.Builder
}

func (m *month) note(r *regular, message *simulator.Message) string {
	m.mu.Lock()
	defer m.mu.Unlock()
	text := message.Now().Content
	fmt.Fprintf(&m.read, "--- %s, %s\n%s\n", r.User.Name, time.Now().In(m.zone).Format("Mon 2 Jan 15:04"), text)
	if !message.Private {
		yesterday := time.Now().In(m.zone).AddDate(0, 0, -1).Format(time.DateOnly)
		if m.recaps[yesterday] != "" || !strings.Contains(text, yesterday) {
			m.Errorf("a second recap, or one of another day than %s:\n%s", yesterday, text)
		}
		m.recaps[yesterday] = text
	}
	return text
}

// visit sends /daily, and plays if it is offered.
func (m *month) visit(ctx context.Context, r *regular, score int) error {
	language, in := words.For(r.User.Locale), m.sim.Run(r.User, "daily")
	time.Sleep(5 * time.Second)
	for _, message := range in.Posted() {
		m.note(r, message)
		r.Follow(message)
	}
	if _, offered := r.Board.Now().Button(language.Say("button.start")); !offered {
		contains(m, r.Board.Now().Content, "<t:") // when the next one opens
		return nil
	}
	r.played = append(r.played, time.Now().In(m.zone).Format(time.DateOnly))
	r.Press(language.Say("button.start")).Answered()
	if score > 0 {
		if err := r.Clear(ctx, score); err != nil {
			return err
		}
	}
	if err := r.Watch(ctx); err != nil {
		return err
	}
	r.press(otherThan(r.Solution()[0]))
	contains(m, m.note(r, r.Board), language.Say("result.streak", len(r.played))+"\n")
	return nil
}

func TestAMonthOfRegulars(t *testing.T) {
	simulate(t, simulator.Options{}, func(w *world) {
		const days = 28
		load := func(name string) *time.Location {
			zone, err := time.LoadLocation(name)
			w.must(err)
			return zone
		}
		m := &month{world: w, zone: load("America/New_York"), recaps: map[string]string{}}
		time.Sleep(time.Until(time.Date(2027, 3, 1, 5, 0, 0, 0, time.UTC)))
		var cancel context.CancelFunc
		w.ctx, cancel = context.WithTimeout(w.Context(), 2*days*day)
		defer cancel()
		w.start("SIMON_TIME_ZONE=America/New_York", "SIMON_BACKUP_KEEP=0")
		defer w.stop()

		// An evening in Los Angeles lies on both sides of New York's midnight.
		homes := []string{"America/New_York", "America/Los_Angeles", "Europe/Berlin", "America/New_York", "Asia/Tokyo", "America/Chicago"}
		var regulars []*regular
		var coming sync.WaitGroup
		for n, name := range strings.Fields("Ada Bob Cy Dee Eli Flo Gus Hana Ivo Jo Kai Lea") {
			r := &regular{player: w.player(name), home: load(homes[n%len(homes)])}
			if r.home.String() == "Europe/Berlin" {
				r.User.Locale = "de"
			}
			regulars = append(regulars, r)
			coming.Go(func() {
				random := rand.New(rand.NewPCG(*seed, uint64(n)))
				for date := 1; date <= days; date++ {
					time.Sleep(time.Until(time.Date(2027, 3, date, 17, random.IntN(300), n, 0, r.home)))
					if err := m.visit(w.ctx, r, random.IntN(3)); err != nil {
						w.Error(err)
					}
				}
			})
		}
		coming.Wait()

		for _, r := range regulars {
			if r.home.String() == m.zone.String() && len(r.played) != days {
				w.Errorf("%s played on %d days", r.User.Name, len(r.played))
			}
			for date, recap := range m.recaps {
				scores, _, _ := strings.Cut(recap, "👥")
				if strings.Contains(scores, r.User.Name) != slices.Contains(r.played, date) {
					w.Errorf("%s played on %v, and this is the recap:\n%s", r.User.Name, r.played, recap)
				}
			}
		}
		if len(m.recaps) < days-1 {
			w.Errorf("%d recaps", len(m.recaps))
		}
		if *monthFile != "" {
			w.must(os.WriteFile(*monthFile, []byte(m.read.String()), 0o600))
		}
	})
}
