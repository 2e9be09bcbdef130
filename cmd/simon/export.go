package main

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"time"

	"simon/engine"
	"simon/internal/settings"
	"simon/store"
)

type exportCommand struct {
	File string `arg:"" optional:"" help:"A stopped database or a backup (default: the configured database)."`
}

// exported is one line of an export. IDs are strings, as they overflow JavaScript's numbers.
type exported struct {
	ID   string `json:"id"`
	Best struct {
		Classic int `json:"classic"`
		Reverse int `json:"reverse"`
		Blind   int `json:"blind"`
	} `json:"best"`
	Games         int              `json:"games"`
	PartyWins     int              `json:"party_wins"`
	Streak        int              `json:"streak"`
	LongestStreak int              `json:"longest_streak"`
	Daily         *exportedDaily   `json:"daily,omitempty"`
	Servers       []exportedServer `json:"servers"`
}

type exportedDaily struct {
	Day   string `json:"day"`
	Score int    `json:"score"`
}

type exportedServer struct {
	ID   string `json:"id"`
	Name string `json:"player_name"`
}

func (e exportCommand) Run(h host, c *cli) error {
	s, err := settings.Load(c.Config, h.environment)
	if err != nil {
		return err
	}
	out, today := bufio.NewWriter(h.stdout), engine.DayOf(time.Now())
	encoder := json.NewEncoder(out)
	err = store.Export(cmp.Or(e.File, s.Database), func(id store.ID, p store.Player) error {
		line := exported{
			ID: id.String(), Games: p.Games, PartyWins: p.PartyWins,
			Streak: p.Streak.On(today), LongestStreak: p.Streak.Longest, Servers: []exportedServer{},
		}
		line.Best.Classic, line.Best.Reverse, line.Best.Blind = p.Best[engine.Classic].Score, p.Best[engine.Reverse].Score, p.Best[engine.Blind].Score
		if p.DailyDay != 0 {
			line.Daily = &exportedDaily{p.DailyDay.String(), p.Daily.Score}
		}
		for _, m := range p.Servers {
			line.Servers = append(line.Servers, exportedServer{m.Server.String(), m.Name})
		}
		return cmp.Or(h.ctx.Err(), encoder.Encode(line))
	})
	return errors.Join(err, out.Flush())
}
