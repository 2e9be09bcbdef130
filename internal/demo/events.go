package demo

import "simon/internal/simulator"

// event is what the page is told. One of its fields is set.
type event struct {
	Hello   *hello   `json:"hello,omitempty"`
	People  []member `json:"people,omitempty"`
	Boards  []string `json:"boards,omitempty"`
	Message *message `json:"message,omitempty"`
	Removed string   `json:"removed,omitempty"` // a message's ID
	Outcome *outcome `json:"outcome,omitempty"`
}

type hello struct {
	You      identity   `json:"you"`
	People   []member   `json:"people"`
	Commands []command  `json:"commands"`
	Boards   []string   `json:"boards,omitempty"`
	Messages []*message `json:"messages,omitempty"`
}

type message struct {
	ID      string          `json:"id"`
	Cause   string          `json:"cause"` // the name of whom it answers
	Command string          `json:"command"`
	Yours   bool            `json:"yours"`
	Private bool            `json:"private"`
	Loading bool            `json:"loading"`
	Live    bool            `json:"live"`
	Posted  int64           `json:"posted"`
	Content string          `json:"content"`
	Rows    []simulator.Row `json:"rows"`
}

// outcome answers a request.
type outcome struct {
	Ref   int              `json:"ref"`
	Done  bool             `json:"done"` // false where Discord shows "This interaction failed"
	Modal *simulator.Modal `json:"modal,omitempty"`
}
