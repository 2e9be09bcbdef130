package simulator

import (
	"net/http"
	"testing"
	"testing/synctest"

	"github.com/gorilla/websocket"
)

// loginReply is what the gateway sends in answer to an identify or a resume.
type loginReply struct {
	Op   int    `json:"op"`
	Type string `json:"t"`
}

func TestOnlyTheResumeURLResumes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		sim, network := New(Options{}), NewNetwork()
		server := &http.Server{Handler: sim}
		go func() { _ = server.Serve(network) }()
		defer func() { _ = server.Close() }()
		logIn := func(address, payload string, reply any) {
			ws, _, err := (&websocket.Dialer{NetDialContext: network.Dial}).Dial(address+"?v=10", nil) //nolint:bodyclose // gorilla needs no Close
			if err != nil {
				t.Fatal(err)
			}
			defer func() { _ = ws.Close() }()
			_, _, _ = ws.ReadMessage() // Hello
			_ = ws.WriteMessage(websocket.TextMessage, []byte(payload))
			if err := ws.ReadJSON(reply); err != nil {
				t.Fatal(err)
			}
		}

		const first = "ws://127.0.0.1/socket/"
		var ready struct {
			Data struct {
				Session string `json:"session_id"`
				URL     string `json:"resume_gateway_url"`
			} `json:"d"`
		}
		logIn(first, `{"op":2,"d":{"token":"`+Token+`","intents":0}}`, &ready)
		resume := `{"op":6,"d":{"token":"` + Token + `","session_id":"` + ready.Data.Session + `","seq":1}}`
		var elsewhere, there loginReply
		logIn(first, resume, &elsewhere)
		logIn(ready.Data.URL, resume, &there)
		if elsewhere.Op != 9 || there.Type != "RESUMED" || len(sim.Stats().Violations) != 1 {
			t.Errorf("elsewhere %+v, there %+v; %+v", elsewhere, there, sim.Stats())
		}
	})
}
