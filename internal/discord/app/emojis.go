package app

import (
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/bwmarrin/discordgo"

	"simon/internal/discord"
)

const (
	// removalTime is the longest that outdated emojis may delay the use of new
	// ones. Those left over go at the next Sync.
	removalTime = time.Minute
	// longWait is a wait for the rate limit that the operator is told of.
	longWait = 10 * time.Second
)

// Emoji is an emoji that the app should own. PNG is called only if it is missing.
type Emoji struct {
	Name string
	PNG  func() []byte
}

// Emojis changes the app's emojis, one request at a time. Its methods
// outlast passing faults, and fail on a lasting refusal.
type Emojis struct {
	app      *App
	listed   []discordgo.Emoji
	next     time.Time // no change before this
	failures int       // changes in a row that met a passing fault
}

// ListEmojis returns the app's emojis as they are now.
func (a *App) ListEmojis(ctx context.Context) (*Emojis, error) {
	set := &Emojis{app: a}
	return set, set.list(ctx)
}

// Missing counts those of want that the app lacks.
func (set *Emojis) Missing(want []Emoji) (missing int) {
	for _, emoji := range want {
		if _, found := set.find(emoji.Name); !found {
			missing++
		}
	}
	return missing
}

// Sync uploads those of want that the app lacks, and returns the IDs of all by name.
// Once all are there it tries to remove the app's other emojis for which ours is true.
func (set *Emojis) Sync(ctx context.Context, want []Emoji, ours func(name string) bool) (ids map[string]string, err error) {
	ids = make(map[string]string, len(want))
	for _, emoji := range want {
		ids[emoji.Name], err = set.ensure(ctx, emoji)
		if err != nil {
			return nil, err
		}
	}
	ctx, cancel := context.WithTimeout(ctx, removalTime)
	defer cancel()
	for _, emoji := range set.listed {
		if ours(emoji.Name) && ids[emoji.Name] != emoji.ID {
			set.remove(ctx, emoji)
		}
	}
	return ids, nil
}

func (set *Emojis) list(ctx context.Context) error {
	var page struct {
		Items []discordgo.Emoji `json:"items"`
	}
	if err := set.app.request(ctx, persistent(), http.MethodGet, set.app.path("emojis"), nil, &page); err != nil {
		return fmt.Errorf("list the app's emojis: %w", err)
	}
	set.listed = page.Items
	return nil
}

func (set *Emojis) find(name string) (id string, found bool) {
	i := slices.IndexFunc(set.listed, func(emoji discordgo.Emoji) bool { return emoji.Name == name })
	if i < 0 {
		return "", false
	}
	return set.listed[i].ID, true
}

// ensure returns the emoji's ID, uploading it if need be.
func (set *Emojis) ensure(ctx context.Context, emoji Emoji) (string, error) {
	if id, found := set.find(emoji.Name); found {
		return id, nil
	}
	upload := discordgo.EmojiParams{
		Name:  emoji.Name,
		Image: "data:image/png;base64," + base64.StdEncoding.EncodeToString(emoji.PNG()),
	}
	for {
		var created discordgo.Emoji
		failure := set.change(ctx, http.MethodPost, "emojis", upload, &created)
		if failure == nil {
			return created.ID, nil
		}
		if passing(failure) != nil {
			if statusOf(failure) != http.StatusTooManyRequests {
				set.app.client.Log.Warn("cannot upload an emoji; trying again", "emoji", emoji.Name, "error", failure)
			}
			set.wait(ctx)
		}
		// The upload may have worked with its response lost, or have been
		// refused because an earlier one arrived late and took the name.
		if err := set.list(ctx); err != nil {
			return "", err
		}
		if id, found := set.find(emoji.Name); found {
			return id, nil
		}
		if passing(failure) == nil {
			return "", fmt.Errorf("upload the emoji %s: %w", emoji.Name, failure)
		}
	}
}

func (set *Emojis) remove(ctx context.Context, emoji discordgo.Emoji) {
	for {
		failure := set.change(ctx, http.MethodDelete, "emojis/"+emoji.ID, nil, nil)
		if failure == nil || statusOf(failure) == http.StatusNotFound || ctx.Err() != nil {
			return
		}
		set.app.client.Log.Warn("cannot remove an outdated emoji", "emoji", emoji.Name, "error", failure)
		if passing(failure) == nil {
			return
		}
	}
}

// change makes one attempt when it is due, and sets when the next one is.
func (set *Emojis) change(ctx context.Context, method, resource string, body, result any) error {
	set.wait(ctx)
	var call discord.Call
	err := set.app.request(ctx, &call, method, set.app.path(resource), body, result)
	wait := call.Limit.Wait()
	if fault := passing(err); fault != nil {
		set.failures++
		wait = max(wait, fault.RetryAfter, set.app.client.Backoff("emojis", set.failures, time.Second, time.Minute))
	} else {
		set.failures = 0
	}
	set.next = time.Now().Add(wait)
	return err
}

func (set *Emojis) wait(ctx context.Context) {
	wait := time.Until(set.next)
	if wait >= longWait && ctx.Err() == nil {
		set.app.client.Log.Info("waiting until Discord takes the next emoji", "wait", wait.Round(time.Second))
	}
	discord.Sleep(ctx, wait)
}

// passing returns err if the same request may succeed later, or else nil.
func passing(err error) *discord.Error {
	if failure, ok := errors.AsType[*discord.Error](err); ok && failure.Transient() {
		return failure
	}
	return nil
}

// statusOf returns the HTTP status of a refusal, or 0.
func statusOf(err error) int {
	if failure, ok := errors.AsType[*discord.Error](err); ok {
		return failure.Status
	}
	return 0
}
