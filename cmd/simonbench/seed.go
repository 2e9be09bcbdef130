package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"simon/bot/match"
	"simon/engine"
	"simon/internal/simulator"
	"simon/store"
)

// firstStored keeps the stored players apart from those who play in the benchmark.
const firstStored = 100_000

const seedBatch = 20_000

func withStore(path string, use func(*store.Store) error) error {
	db, err := store.Open(context.Background(), path, store.Options{})
	if err != nil {
		return err
	}
	return errors.Join(use(db), db.Close())
}

// seed stores players: a tenth in the shared server with yesterday's daily, a tenth with today's daily, and some with unfinished games.
func seed(db *store.Store, players, unfinished int) error {
	random := rand.New(rand.NewPCG(1, 2))
	var batch []store.Change
	for n := range players {
		batch = append(batch, storedGame(random, n, n >= unfinished))
		if len(batch) == seedBatch || n == players-1 {
			if err := db.Apply(batch...); err != nil {
				return err
			}
			batch = batch[:0]
		}
	}
	return nil
}

// storedName begins the name of every stored player.
const storedName = "Player "

func storedUser(n int) simulator.User {
	return simulator.NewUser(firstStored+n, fmt.Sprint(storedName, n))
}

// sharedEvery is how many stored players there are for each in the shared server.
const sharedEvery = 10

func inSharedServer(n int) bool { return n%sharedEvery == 0 }

func storedGame(random *rand.Rand, n int, over bool) store.Change {
	user := storedUser(n)
	id, name := store.ParseID(user.ID), user.Name
	score := min(engine.MaxLevel-1, int(8*random.ExpFloat64()))
	g := store.Game{
		Slot: store.Slot{Kind: match.Solo.Kind, ID: id}, Server: store.ParseID(simulator.SharedServer),
		State:   engine.Game{Level: score + 1, Players: []engine.Player{{Score: score}}},
		Seats:   []store.Seat{{Player: id, Name: name}},
		Expires: time.Now().Add(24 * time.Hour),
	}
	if !inSharedServer(n) {
		g.Server += store.ID(1 + random.IntN(20_000))
	}
	if random.IntN(10) == 0 {
		g.Slot.Kind, g.Day = match.Daily.Kind, engine.DayOf(time.Now())
	}
	credit := store.Credit{Player: id, Played: true, Server: g.Server, Name: name, Score: score, Day: g.Day}
	credits := []store.Credit{credit}
	if inSharedServer(n) {
		credits = append(credits, store.Credit{Player: id, Score: random.IntN(score + 1), Day: engine.DayOf(time.Now()) - 1})
	}
	return store.Change{Game: g, Over: over, Credits: credits}
}

// advance puts a user's unfinished solo game at a level.
func advance(db *store.Store, user simulator.User, level int) error {
	g, found, err := db.Game(store.Slot{ID: store.ParseID(user.ID)})
	if !found {
		return errors.Join(err, errors.New("the game was not saved"))
	}
	g.State.Level, g.State.Players[0].Score = level, level-1
	return db.Apply(store.Change{Game: g})
}
