package main

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"time"

	"simon/bot/match"
	"simon/engine"
	"simon/internal/settings"
	"simon/store"
)

type exportCommand struct {
	File string `arg:"" optional:"" help:"A stopped database or a backup (default: the configured database)."`
}

// exported is one line of an export. IDs are strings, as they overflow JavaScript's numbers.
type exported struct {
	ID            string           `json:"id"`
	Best          json.RawMessage  `json:"best"`
	Games         int              `json:"games"`
	PartyWins     int              `json:"party_wins"`
	DuelWins      int              `json:"duel_wins"`
	Streak        int              `json:"streak"`
	LongestStreak int              `json:"longest_streak"`
	Daily         *exportedDaily   `json:"daily,omitempty"` // the newest of Dailies
	Dailies       []exportedDaily  `json:"dailies"`
	Servers       []exportedServer `json:"servers"`
}

// bestOf keeps the modes in the engine's order, which a map would not.
func bestOf(p store.Player) json.RawMessage {
	object := []byte{'{'}
	for mode, record := range p.Best {
		object = fmt.Appendf(object, "%q:%d,", engine.Mode(mode), record.Score)
	}
	object[len(object)-1] = '}'
	return object
}

type exportedDaily struct {
	Day      string `json:"day"`
	Score    int    `json:"score"`
	Unranked bool   `json:"unranked,omitempty"`
	Shared   bool   `json:"shared,omitempty"`
}

type exportedServer struct {
	ID     string `json:"id"`
	Name   string `json:"player_name"`
	Hidden bool   `json:"hidden,omitempty"`
}

func (e exportCommand) Run(h host, c *cli) error {
	s, err := settings.Load(c.Config, h.environment)
	if err != nil {
		return err
	}
	path, now, players := cmp.Or(e.File, s.Database), time.Now().In(s.Zone()), 0
	out := bufio.NewWriter(h.stdout)
	encoder := json.NewEncoder(out)
	err = store.Export(h.ctx, path, s.Backups(), func(id store.ID, p store.Player) error {
		players++
		return encoder.Encode(exportOf(id, p, now))
	})
	if errors.Is(err, store.ErrLocked) {
		err = fmt.Errorf("%w. %s", err, wayRoundTheLock(s.Backups()))
	}
	if err := errors.Join(err, out.Flush()); err != nil {
		return err
	}
	if e.File == "" && players > 0 {
		return nil
	}
	return describeCopy(h.stderr, path, s.Backups(), players)
}

// describeCopy tells what an export can't show by itself: that it is out of date, or empty.
func describeCopy(w io.Writer, path string, backups store.Backups, players int) error {
	taken, named := backups.Taken(path)
	if !named {
		info, err := os.Stat(path)
		if err != nil {
			return err
		}
		taken = info.ModTime()
	}
	_, err := fmt.Fprintf(w, "simon: %s is from %s UTC, %.1f hours ago, and has %d player(s).\n",
		path, taken.UTC().Format(time.DateTime), time.Since(taken).Hours(), players)
	return err
}

func wayRoundTheLock(backups store.Backups) string {
	switch newest, err := backups.Newest(); {
	case err != nil:
		return "Stop the bot first, as " + err.Error()
	case newest == "":
		return "Stop the bot first, as there is no backup to export"
	default:
		return "Stop the bot, or export the newest backup: simon export " + newest
	}
}

func exportOf(id store.ID, p store.Player, now time.Time) exported {
	line := exported{
		ID: id.String(), Best: bestOf(p), Games: p.Games, PartyWins: p.Wins[match.Party.Kind], DuelWins: p.Wins[match.Duel.Kind],
		Streak: p.Streak.At(now), LongestStreak: p.Streak.Longest, Dailies: []exportedDaily{}, Servers: []exportedServer{},
	}
	for _, d := range p.Dailies {
		line.Daily = &exportedDaily{d.Day.String(), d.Score, d.Unranked, d.Shared}
		line.Dailies = append(line.Dailies, *line.Daily)
	}
	for _, m := range p.Servers {
		line.Servers = append(line.Servers, exportedServer{m.Server.String(), m.Name, m.Hidden})
	}
	return line
}
