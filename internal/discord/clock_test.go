package discord

import (
	"log/slog"
	"math/rand/v2"
	"net/http"
	"strconv"
	"testing"
	"testing/synctest"
	"time"
)

const day = 24 * time.Hour

// onClock runs test with a client on a host whose clock shows a date that an ID can hold.
func onClock(t *testing.T, test func(*testing.T, *Client)) {
	synctest.Test(t, func(t *testing.T) {
		time.Sleep(time.Until(time.Date(2027, 1, 2, 12, 0, 0, 0, time.UTC)))
		test(t, &Client{clock: newClock(slog.New(slog.DiscardHandler))})
	})
}

// hearDate is a response whose Date is offset from the host's clock.
func (c *Client) hearDate(offset time.Duration) {
	now := time.Now()
	c.clock.noteDate(http.Header{"Date": {now.Add(offset).UTC().Format(http.TimeFormat)}}, Trip{now, now})
}

// hearStamp is an interaction that was delay on its way from a Discord whose clock is offset from the host's.
func (c *Client) hearStamp(offset, delay time.Duration) *Interaction {
	const discordEpoch = 1420070400000
	id := strconv.FormatInt((time.Now().Add(offset-delay).UnixMilli()-discordEpoch)<<22, 10)
	i, _ := c.Receive([]byte(`{"type":2,"token":"t","user":{},"id":"`+id+`"}`), 0)
	return i
}

func (c *Client) want(t *testing.T, offset time.Duration, confirmed bool) {
	t.Helper()
	is := false
	select {
	case <-c.DateConfirmed():
		is = true
	default:
	}
	if got := time.Until(c.Now()); got != offset || is != confirmed {
		t.Errorf("offset %v, confirmed %v; want %v, %v", got, is, offset, confirmed)
	}
}

func TestADateHeaderServesOnlyUntilTheDateIsConfirmed(t *testing.T) {
	onClock(t, func(t *testing.T, c *Client) {
		c.want(t, 0, false)
		c.hearDate(365 * day)
		c.want(t, 365*day, false)
		c.hearDate(-2 * time.Second)
		c.want(t, 0, true)
		c.hearDate(time.Hour)
		c.want(t, 0, true)
	})
}

func TestTheFirstStampOverridesAllElse(t *testing.T) {
	for _, header := range []time.Duration{0, time.Hour, -30 * day} {
		onClock(t, func(t *testing.T, c *Client) {
			c.hearDate(header)
			c.hearStamp(-time.Minute, 0)
			c.hearDate(header)
			c.want(t, -time.Minute, true)
		})
	}
}

func TestNothingMovesATimeline(t *testing.T) {
	onClock(t, func(t *testing.T, c *Client) {
		line := c.Timeline()
		began := line.Now()
		c.hearDate(-time.Hour)
		c.hearStamp(day, 0)
		time.Sleep(time.Second)
		if passed := line.Now().Sub(began); passed != time.Second || !line.Local(line.Now()).Equal(time.Now()) {
			t.Errorf("%v passed", passed)
		}
	})
}

func TestAPressIsPlacedByItsStampHoweverLateItComes(t *testing.T) {
	const quickest = 50 * time.Millisecond
	for _, hostGains := range []float64{0, 50e-6, -50e-6} {
		onClock(t, func(t *testing.T, c *Client) {
			random, began := rand.New(rand.NewPCG(1, 0)), time.Now()
			upTo := func(d time.Duration) time.Duration { return time.Duration(random.Int64N(int64(d))) }
			for range 200 {
				time.Sleep(upTo(day))
				offset := time.Hour - time.Duration(hostGains*float64(time.Since(began)))
				c.hearStamp(offset, quickest)
				time.Sleep(upTo(time.Minute))
				delay := quickest + upTo(3*time.Minute)
				late := c.hearStamp(offset, delay)
				if wrong := late.Acted.Sub(time.Now().Add(-delay)); wrong.Abs() > quickest+10*time.Millisecond {
					t.Fatalf("a host that gains %v placed it %v off", hostGains, wrong)
				}
			}
		})
	}
}

func TestAnAcceptedAnswerUndoesAStampFromTheFuture(t *testing.T) {
	onClock(t, func(t *testing.T, c *Client) {
		c.hearStamp(day, 0)
		c.clock.noteAccepted(c.hearStamp(0, 0))
		c.want(t, 0, true)
	})
}
