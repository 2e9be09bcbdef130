package simulator

import "time"

// Disruption is something that happens to the gateway's open connections. Any
// value from 1000 up closes them with that code.
type Disruption int

// The disruptions that have no close code.
const (
	DropSocket        Disruption = iota
	AskToReconnect               // op 7
	InvalidateSession            // op 9, false
	InvalidateSocket             // op 9, true
	AskForHeartbeat              // op 1
	StopAcks                     // events still flow
	GoSilent                     // nothing flows
)

// Greeting is how the gateway misbehaves towards a new connection.
type Greeting int

// The greetings. The zero Greeting is the proper one.
const (
	ReconnectBeforeHello Greeting = iota + 1
	ReconnectAtLogin              // op 7 answers the identify or resume
	AckBeforeReady
	SayNothing
)

// DelayReady makes READY come d after each identify from now on, as in an
// outage. Heartbeats are acknowledged meanwhile.
func (s *Simulator) DelayReady(d time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.readyDelay = d
}

// Disrupt hits every open connection, and sets the greetings of the next ones.
func (s *Simulator) Disrupt(d Disruption, next ...Greeting) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.greetings = next
	for l := range s.links {
		switch d {
		case AskForHeartbeat:
			l.say(`{"op":1,"d":null}`)
			continue
		case StopAcks:
			l.noAcks = true
			continue
		case GoSilent:
			l.silent = true
			continue
		case DropSocket:
			_ = l.conn.NetConn().Close()
		case AskToReconnect:
			l.say(opReconnect)
		case InvalidateSession:
			l.say(opInvalidSession)
		case InvalidateSocket:
			l.say(`{"op":9,"d":true}`)
		default:
			l.close(int(d))
		}
		l.detach(d == InvalidateSession || d == 4007 || d == 4009)
	}
}
