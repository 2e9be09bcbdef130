package discord_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"simon/internal/discord"
	"simon/internal/discord/discordtest"
	"simon/internal/loop"
	"simon/internal/simulator"
)

// counter is a Subject that shows a number and an emoji, and keeps what its board tells it.
type counter struct {
	*discordtest.Stage
	loop    *loop.Loop
	board   *discord.Board
	message *simulator.Message

	number, viewed int
	emoji          string
	held           bool
	confirmed      []int
	events         []string
}

// onBoard runs test with a board that has yet to be posted.
func onBoard(t *testing.T, options discord.BoardOptions, test func(*counter)) {
	t.Helper()
	discordtest.Run(t, simulator.Options{Latency: simulator.Typical}, func(s *discordtest.Stage) {
		connect(s)
		c := &counter{Stage: s, loop: new(loop.Group).New(func(task func()) { task() })}
		c.emoji = "<:tile:" + s.Sim.AddEmoji("tile").ID + ">"
		c.board = s.Client.NewBoard(c.loop, c, options)
		test(c)
	})
}

func (c *counter) Ready() bool { return !c.held }

func (c *counter) View() discord.Message {
	c.viewed = c.number
	button := discordgo.Button{Label: "Go", Style: discordgo.PrimaryButton, CustomID: "go"}
	return discord.Message{Content: fmt.Sprint(c.number, " ", c.emoji), Buttons: discord.NewButtons(discord.Row{button})}
}

func (c *counter) Confirmed(discord.Trip, time.Duration) { c.confirmed = append(c.confirmed, c.viewed) }
func (c *counter) StrayFrame()                           { c.events = append(c.events, "stray") }
func (c *counter) Stripped()                             { c.events = append(c.events, "stripped") }
func (c *counter) MadePrivate()                          { c.events = append(c.events, "private") }
func (c *counter) Lost(loss discord.Loss)                { c.events = append(c.events, fmt.Sprintf("%+v", loss)) }

// do runs task on the loop and flushes the board, and then lets some time pass.
func (c *counter) do(wait time.Duration, task func()) {
	done := make(chan struct{})
	c.loop.Post(func() {
		defer close(done)
		task()
		c.board.Flush()
	})
	<-done
	time.Sleep(wait)
}

func (c *counter) count(wait time.Duration) {
	c.do(wait, func() {
		c.number++
		c.board.Changed()
	})
}

// post returns the message that the board was sent in.
func (c *counter) post() *simulator.Message {
	sent, in := command(c.Stage)
	c.do(2*time.Second, func() { c.board.Post(in, func(bool) {}) })
	if c.message == nil {
		c.message = sent.Posted()[0]
	}
	return sent.Posted()[0]
}

// press is answered with the next number.
func (c *counter) press() *simulator.Interaction {
	sent := c.Sim.Press(someone, c.message, "go")
	in := arrival(c.Stage)
	c.do(2*time.Second, func() {
		c.number++
		c.board.Changed()
		c.board.Update(in, func(bool) {})
	})
	return sent
}

func numbersOn(m *simulator.Message) (numbers []int) {
	for _, f := range m.Frames() {
		numbers = append(numbers, simulator.NumberAfter("#"+f.Content, "#"))
	}
	return numbers
}

func (c *counter) wantShown(m *simulator.Message, want ...int) {
	c.Helper()
	if got := numbersOn(m); !slices.Equal(got, want) {
		c.Errorf("it showed %v, want %v", got, want)
	}
}

func (c *counter) wantEvents(want ...string) {
	c.Helper()
	var got []string
	c.do(0, func() { got = slices.Compact(slices.Clone(c.events)) })
	if !slices.Equal(got, want) {
		c.Errorf("events %q, want %q", got, want)
	}
}

func (c *counter) failNextEdit(fault simulator.Fault) {
	c.Sim.SetFaults(func(r simulator.Request) (next simulator.Fault) {
		if !r.Answer {
			next, fault = fault, next
		}
		return next
	})
}

func TestABoardWritesTheNewestViewWithinTheLimitAndNeverGoesBack(t *testing.T) {
	onBoard(t, discord.BoardOptions{}, func(c *counter) {
		c.post()
		for range 200 {
			c.count(50 * time.Millisecond)
		}
		time.Sleep(time.Second)
		shown := numbersOn(c.message)
		c.do(0, func() {
			if !slices.IsSorted(shown) || !slices.Contains(shown, 200) || len(shown) < 20 || !slices.Equal(shown, c.confirmed) || !c.board.Idle() {
				c.Errorf("shown %v; confirmed %v", shown, c.confirmed)
			}
		})
		if limited := c.Sim.Stats().RateLimited; limited > 0 {
			c.Errorf("%d edits were rate limited", limited)
		}
		c.wantEvents()
	})
}

func TestAViewThatIsNotReadyIsHeldBackButItsPressIsAnswered(t *testing.T) {
	onBoard(t, discord.BoardOptions{}, func(c *counter) {
		c.post()
		c.do(0, func() { c.held = true })
		if !c.press().Answered() {
			c.Error("the press failed")
		}
		c.wantShown(c.message, 0)
		c.do(time.Second, func() { c.held = false })
		c.wantShown(c.message, 0, 1)
	})
}

func TestWhatFollowsAFailedEdit(t *testing.T) {
	for name, want := range map[string]struct {
		fault  simulator.Fault
		shown  []int
		events []string
	}{
		"a passing fault":   {simulator.Fault{Status: http.StatusBadGateway}, []int{0, 1}, nil},
		"a deleted message": {simulator.Fault{Status: http.StatusNotFound, Code: 10008}, []int{0}, []string{"{Gone:true Blocked:false}", "{Gone:false Blocked:false}"}},
		"AutoMod":           {simulator.Fault{Status: http.StatusBadRequest, Code: 200000}, []int{0}, []string{"{Gone:true Blocked:true}", "{Gone:false Blocked:false}"}},
		"an expired token":  {simulator.Fault{Status: http.StatusUnauthorized, Code: 50027}, []int{0}, []string{"{Gone:false Blocked:false}"}},
	} {
		t.Run(name, func(t *testing.T) {
			onBoard(t, discord.BoardOptions{}, func(c *counter) {
				c.post()
				c.failNextEdit(want.fault)
				c.count(time.Minute)
				c.wantShown(c.message, want.shown...)
				c.wantEvents(want.events...)
			})
		})
	}
}

func TestAFrameThatLandsLateIsPaintedOver(t *testing.T) {
	onBoard(t, discord.BoardOptions{}, func(c *counter) {
		c.post()
		c.failNextEdit(simulator.Fault{Stall: 12 * time.Second})
		c.count(time.Second)
		c.count(time.Minute)
		if shown := numbersOn(c.message); !slices.Equal(slices.Compact(shown), []int{0, 2, 1, 2}) {
			c.Errorf("it showed %v", shown)
		}
		c.wantEvents("stray")
	})
}

func TestAPressBringsANewToken(t *testing.T) {
	onBoard(t, discord.BoardOptions{}, func(c *counter) {
		c.post()
		time.Sleep(15 * time.Minute)
		c.count(time.Second)
		c.wantEvents("{Gone:false Blocked:false}")
		c.press()
		c.count(time.Second)
		c.wantShown(c.message, 0, 2, 3)
	})
}

func TestABoardThatMovesLeavesAFarewell(t *testing.T) {
	onBoard(t, discord.BoardOptions{Farewell: discord.Message{Content: "99"}}, func(c *counter) {
		first, second := c.post(), c.post()
		c.count(time.Second)
		c.wantShown(first, 0, 99)
		c.wantShown(second, 0, 1)
	})
}

func TestStrippedEmojisAreNoticed(t *testing.T) {
	for name, write := range map[string]func(*counter){
		"in a new message": func(c *counter) { c.post() },
		"in an edit":       func(c *counter) { c.count(time.Second) },
		"in an answer":     func(c *counter) { c.press() },
	} {
		t.Run(name, func(t *testing.T) {
			onBoard(t, discord.BoardOptions{}, func(c *counter) {
				c.post()
				write(c)
				c.wantEvents()
				c.Sim.StripEmojis(simulator.Everywhere)
				time.Sleep(20 * time.Second)
				write(c)
				c.wantEvents("stripped")
			})
		})
	}
}

func TestABoardThatIsBeingEditedAsksForOneResponse(t *testing.T) {
	onBoard(t, discord.BoardOptions{Shared: true}, func(c *counter) {
		var asked []bool
		c.Intercept("/callback", func(w http.ResponseWriter, r *http.Request) {
			c.do(0, func() { asked = append(asked, strings.Contains(r.URL.RawQuery, "with_response")) })
			c.Sim.ServeHTTP(w, r)
		})
		c.post()
		for range 3 {
			c.count(10 * time.Second)
			c.press()
		}
		c.do(0, func() {
			if !slices.Equal(asked, []bool{true, false, false, false}) {
				c.Errorf("answers that asked: %v", asked)
			}
		})
	})
}

func TestASharedBoardThatIsMadePrivateIsToldAndCanSaySo(t *testing.T) {
	for name, held := range map[string]bool{"at once": false, "after thinking": true} {
		t.Run(name, func(t *testing.T) {
			onBoard(t, discord.BoardOptions{Shared: true}, func(c *counter) {
				c.Sim.ForcePrivate(simulator.Everywhere)
				c.held = held
				c.post()
				c.wantEvents("private")
				c.do(time.Second, func() { c.held = false })
				c.count(time.Second)
				if shown := numbersOn(c.message); !slices.Contains(shown, 1) {
					c.Errorf("it showed %v", shown)
				}
			})
		})
	}
}

func TestASharedBoardDoesNotMoveOutOfSight(t *testing.T) {
	for name, move := range map[string]func(*counter){
		"by an answer": func(c *counter) { c.post() },
		"by a follow-up": func(c *counter) {
			c.failNextEdit(simulator.Fault{Status: http.StatusTooManyRequests, Code: 30046})
			c.count(time.Minute)
		},
	} {
		t.Run(name, func(t *testing.T) {
			onBoard(t, discord.BoardOptions{Shared: true, Farewell: discord.Message{Content: "99"}}, func(c *counter) {
				c.post()
				var edition uint32
				c.do(0, func() { edition = c.board.Edition })
				c.Sim.ForcePrivate(simulator.Everywhere)
				move(c)
				c.press()
				c.count(time.Second)
				shown := numbersOn(c.message)
				c.do(0, func() {
					if slices.Contains(shown, 99) || !slices.Contains(shown, c.number) || c.board.Edition != edition || slices.Contains(c.events, "private") {
						c.Errorf("it showed %v; events %q; edition %d, was %d", shown, c.events, c.board.Edition, edition)
					}
				})
			})
		})
	}
}
