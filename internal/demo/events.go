package demo

import "simon/internal/simulator"

// event is what the page is told. One of its fields is set.
type event struct {
	Hello   *hello   `json:"hello,omitempty"`
	People  []member `json:"people,omitempty"`
	Board   *board   `json:"board,omitempty"`
	Message *message `json:"message,omitempty"`
	Removed string   `json:"removed,omitempty"` // a message's ID
	Outcome *outcome `json:"outcome,omitempty"`
}

type hello struct {
	You      identity   `json:"you"`
	YourID   string     `json:"yourId"`
	People   []member   `json:"people"`
	Commands []command  `json:"commands"`
	Language string     `json:"language"` // in which the bot answers you
	Board    string     `json:"board"`
	Messages []*message `json:"messages,omitempty"`
}

// board names a person's new board.
type board struct {
	ID     string `json:"id"`     // empty if they have none
	Chosen bool   `json:"chosen"` // their own press has led to it
}

type message struct {
	ID       string          `json:"id"`
	Cause    string          `json:"cause"` // the name of whom it answers
	Command  string          `json:"command"`
	Origin   string          `json:"origin"`
	Reply    bool            `json:"reply"`    // to something that you have just done
	Yours    bool            `json:"yours"`    // you asked for it, or have a seat in it
	Notified []string        `json:"notified"` // people's IDs
	Private  bool            `json:"private"`
	Loading  bool            `json:"loading"`
	Posted   int64           `json:"posted"`
	Changed  int64           `json:"changed"`
	Language string          `json:"language"`
	Content  string          `json:"content"`
	Rows     []simulator.Row `json:"rows"`
}

// outcome answers a request.
type outcome struct {
	Ref   int              `json:"ref"`
	Done  bool             `json:"done"` // false where Discord shows "This interaction failed"
	Modal *simulator.Modal `json:"modal,omitempty"`
	Lost  bool             `json:"lost"` // the submitted modal dates from before a restart
}
