package app

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/png"
	"maps"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"simon/internal/discord"
	"simon/internal/discord/discordtest"
	"simon/internal/simulator"
)

// emojiStage syncs emojis named our_0 and so on, and counts what that takes.
type emojiStage struct {
	*discordtest.Stage
	want     []Emoji
	drawn    int
	requests map[string]int // by method
}

func onEmojiStage(t *testing.T, options simulator.Options, emojis int, test func(*emojiStage)) {
	t.Helper()
	discordtest.Run(t, options, func(base *discordtest.Stage) {
		s := &emojiStage{Stage: base, requests: map[string]int{}}
		for i := range emojis {
			s.want = append(s.want, Emoji{Name: fmt.Sprint("our_", i), PNG: func() []byte {
				s.drawn++
				return emojiFile(i)
			}})
		}
		s.fail("", simulator.Fault{}, 0)
		test(s)
	})
}

func emojiFile(i int) []byte {
	var file bytes.Buffer
	_ = png.Encode(&file, image.NewGray(image.Rect(0, 0, 1+i, 1)))
	return file.Bytes()
}

const always = 1 << 30

// fail gives the fault to the first requests with that method.
func (s *emojiStage) fail(method string, fault simulator.Fault, first int) {
	s.Sim.SetAPIFaults(func(asked, _ string) simulator.Fault {
		s.requests[asked]++
		if asked == method && s.requests[asked] <= first {
			return fault
		}
		return simulator.Fault{}
	})
}

func (s *emojiStage) sync(ctx context.Context) (map[string]string, error) {
	app := New(s.Client)
	app.SetID(simulator.App)
	emojis, err := app.ListEmojis(ctx)
	if err != nil {
		return nil, err
	}
	return emojis.Sync(ctx, s.want, func(name string) bool { return strings.HasPrefix(name, "our_") })
}

// mustSync checks that the app ends with what was wanted, under the IDs returned, and the others.
func (s *emojiStage) mustSync(others ...string) (took time.Duration) {
	s.Helper()
	start := time.Now()
	ids, err := s.sync(s.Context())
	if err != nil {
		s.Fatal(err)
	}
	owned := map[string]string{}
	for _, emoji := range s.Sim.Emojis() {
		owned[emoji.Name] = emoji.ID
	}
	for _, name := range others {
		if owned[name] == "" {
			s.Errorf("%s was removed", name)
		}
		delete(owned, name)
	}
	if len(ids) != len(s.want) || !maps.Equal(ids, owned) {
		s.Errorf("got %v, while the app has %v", ids, owned)
	}
	return time.Since(start)
}

func TestEmojisAreUploadedOnceAndWithinTheRateLimit(t *testing.T) {
	onEmojiStage(t, simulator.Options{}, 48, func(s *emojiStage) {
		s.Sim.AddEmoji("our_7")
		s.mustSync()
		s.mustSync()
		want := map[string]int{http.MethodGet: 2, http.MethodPost: 47}
		if !maps.Equal(s.requests, want) || s.drawn != 47 || s.Sim.Stats().RateLimited > 0 {
			s.Errorf("requests %v, %d drawn, %d rate limited", s.requests, s.drawn, s.Sim.Stats().RateLimited)
		}
		ids, _ := s.sync(s.Context())
		if file, _ := s.Sim.EmojiImage(ids["our_9"]); !bytes.Equal(file, emojiFile(9)) {
			s.Error("our_9 has another image")
		}
	})
}

func TestALongWaitToUploadIsCalledAWait(t *testing.T) {
	onEmojiStage(t, simulator.Options{EmojiLimit: simulator.Limit{Requests: 5, Window: time.Hour}}, 12, func(s *emojiStage) {
		s.mustSync()
		if log := s.Logged(); strings.Count(log, "waiting until Discord takes the next emoji") != 2 || strings.Contains(log, "WARN") {
			s.Errorf("log:\n%s", log)
		}
	})
}

func TestOnlyOurOutdatedEmojisAreRemoved(t *testing.T) {
	onEmojiStage(t, simulator.Options{}, 3, func(s *emojiStage) {
		s.Sim.AddEmoji("party_parrot")
		for i := range 48 {
			s.Sim.AddEmoji(fmt.Sprint("our_old_", i))
		}
		s.mustSync("party_parrot")
		if limited := s.Sim.Stats().RateLimited; limited > 0 {
			s.Errorf("%d requests were rate limited", limited)
		}
	})
}

func TestAFailedRemovalOfAnEmojiIsNoError(t *testing.T) {
	for fault, limit := range map[simulator.Fault]time.Duration{
		{Status: http.StatusForbidden}:                              0,
		{Status: http.StatusInternalServerError}:                    removalTime,
		{Status: http.StatusTooManyRequests, RetryAfter: time.Hour}: removalTime,
	} {
		onEmojiStage(t, simulator.Options{}, 3, func(s *emojiStage) {
			s.Sim.AddEmoji("our_old")
			s.Sim.AddEmoji("our_older")
			s.fail(http.MethodDelete, fault, always)
			took := s.mustSync("our_old", "our_older")
			if took > limit || !strings.Contains(s.Logged(), "cannot remove") {
				s.Errorf("%+v: took %v, and logged %q", fault, took, s.Logged())
			}
		})
	}
}

func TestAFailedUploadIsRepeatedOnlyIfItTookNoEffect(t *testing.T) {
	for fault, uploads := range map[simulator.Fault]int{
		{Drop: true}:                    2,
		{Drop: true, TakesEffect: true}: 1,
		{Status: http.StatusBadGateway, HTML: true, TakesEffect: true}: 1,
		{Linger: 20 * time.Second}:                                     1,
		{Status: http.StatusTooManyRequests, RetryAfter: time.Hour}:    2,
	} {
		onEmojiStage(t, simulator.Options{}, 1, func(s *emojiStage) {
			s.fail(http.MethodPost, fault, 1)
			took := s.mustSync()
			if s.requests[http.MethodPost] != uploads || s.drawn != 1 || took < fault.RetryAfter {
				s.Errorf("%+v: requests %v, %d drawn, in %v", fault, s.requests, s.drawn, took)
			}
		})
	}
}

func TestAnEmojiWhoseNameWasTakenMeanwhileIsUsed(t *testing.T) {
	onEmojiStage(t, simulator.Options{}, 1, func(s *emojiStage) {
		s.want[0].PNG = func() []byte {
			s.Sim.AddEmoji("our_0")
			return emojiFile(0)
		}
		s.mustSync()
	})
}

func TestEmojisOutlastPassingFaults(t *testing.T) {
	for seed := range uint64(8) {
		onEmojiStage(t, simulator.Options{Latency: simulator.Typical, Seed: seed}, 12, func(s *emojiStage) {
			s.Sim.AddEmoji("our_old")
			s.Sim.AddEmoji("party_parrot")
			random := rand.New(rand.NewPCG(seed, 0))
			s.Sim.SetAPIFaults(func(string, string) simulator.Fault {
				if random.IntN(2) == 0 {
					return simulator.AnyFault(random)
				}
				return simulator.Fault{}
			})
			s.mustSync("party_parrot")
		})
	}
}

func TestRefusedEmojisFailAtOnceAndRemoveNothing(t *testing.T) {
	for want, refuse := range map[string]func(*emojiStage){
		"upload the emoji our_0: Discord answered HTTP 400, code 30008": func(*emojiStage) {},
		"list the app's emojis: Discord answered HTTP 403": func(s *emojiStage) {
			s.fail(http.MethodGet, simulator.Fault{Status: http.StatusForbidden}, always)
		},
		discord.ErrBadToken.Error(): func(s *emojiStage) { s.Client.Session.Token = "Bot wrong" },
	} {
		onEmojiStage(t, simulator.Options{RefuseEmojis: true}, 3, func(s *emojiStage) {
			before := []simulator.Emoji{s.Sim.AddEmoji("our_old")}
			refuse(s)
			start := time.Now()
			ids, err := s.sync(s.Context())
			if ids != nil || err == nil || !strings.Contains(err.Error(), want) || time.Since(start) > 0 {
				s.Errorf("got %v and %v after %v; want %q", ids, err, time.Since(start), want)
			}
			if !slices.Equal(s.Sim.Emojis(), before) || s.requests[http.MethodPost] > 1 {
				s.Errorf("the app has %v after %v", s.Sim.Emojis(), s.requests)
			}
		})
	}
}

func TestUploadsBackOffInAnOutageAndEndWithTheirContext(t *testing.T) {
	onEmojiStage(t, simulator.Options{}, 3, func(s *emojiStage) {
		s.fail(http.MethodPost, simulator.Fault{Status: http.StatusServiceUnavailable}, always)
		ctx, cancel := context.WithTimeout(s.Context(), 10*time.Minute)
		defer cancel()
		start := time.Now()
		_, err := s.sync(ctx)
		uploads := s.requests[http.MethodPost]
		if !errors.Is(err, context.DeadlineExceeded) || time.Since(start) != 10*time.Minute || uploads > 30 {
			s.Errorf("%v after %v and %d uploads", err, time.Since(start), uploads)
		}
	})
}
