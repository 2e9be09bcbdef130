package discord

import (
	"context"
	"encoding/base64"
	"fmt"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
)

// removalTime is the longest that outdated emojis may delay the use of new
// ones. Those left over go at the next SyncEmojis.
const removalTime = time.Minute

// Emoji is an emoji that the app should own. PNG is called only if it is missing.
type Emoji struct {
	Name string
	PNG  func() []byte
}

// SyncEmojis uploads those of want that the app lacks, and returns the IDs of
// all by name. It outlasts passing faults, and fails on a lasting refusal. Once
// all are there it tries to remove the app's other emojis for which ours is true.
func (c *Client) SyncEmojis(ctx context.Context, app string, want []Emoji, ours func(name string) bool) (ids map[string]string, err error) {
	set := &emojiSet{client: c, path: "/applications/" + app + "/emojis"}
	if err := set.list(ctx); err != nil {
		return nil, err
	}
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

// emojiSet changes an app's emojis, one request at a time.
type emojiSet struct {
	client   *Client
	path     string
	listed   []discordgo.Emoji
	next     time.Time // no request before this
	failures int       // changes in a row that met a passing fault
}

func (set *emojiSet) list(ctx context.Context) error {
	var page struct {
		Items []discordgo.Emoji `json:"items"`
	}
	if err := set.client.persist(ctx, apiCall(http.MethodGet, set.path, nil, &page)); err != nil {
		return fmt.Errorf("list the app's emojis: %w", err)
	}
	set.listed = page.Items
	return nil
}

func (set *emojiSet) find(name string) (id string, found bool) {
	for _, emoji := range set.listed {
		if emoji.Name == name {
			return emoji.ID, true
		}
	}
	return "", false
}

// ensure returns the emoji's ID, uploading it if need be.
func (set *emojiSet) ensure(ctx context.Context, emoji Emoji) (string, error) {
	if id, found := set.find(emoji.Name); found {
		return id, nil
	}
	upload := discordgo.EmojiParams{
		Name:  emoji.Name,
		Image: "data:image/png;base64," + base64.StdEncoding.EncodeToString(emoji.PNG()),
	}
	for {
		var created discordgo.Emoji
		failure := set.change(ctx, apiCall(http.MethodPost, set.path, upload, &created))
		if failure == nil {
			return created.ID, nil
		}
		if failure.transient() {
			sleep(ctx, time.Until(set.next))
		}
		// The upload may have worked with its response lost, or have been
		// refused because an earlier one arrived late and took the name.
		if err := set.list(ctx); err != nil {
			return "", err
		}
		if id, found := set.find(emoji.Name); found {
			return id, nil
		}
		if !failure.transient() {
			return "", fmt.Errorf("upload the emoji %s: %w", emoji.Name, failure)
		}
		set.client.Log.Warn("cannot upload an emoji; trying again", "emoji", emoji.Name, "error", failure)
	}
}

func (set *emojiSet) remove(ctx context.Context, emoji discordgo.Emoji) {
	for {
		failure := set.change(ctx, apiCall(http.MethodDelete, set.path+"/"+emoji.ID, nil, nil))
		if failure == nil || failure.Status == http.StatusNotFound || ctx.Err() != nil {
			return
		}
		set.client.Log.Warn("cannot remove an outdated emoji", "emoji", emoji.Name, "error", failure)
		if !failure.transient() {
			return
		}
	}
}

// change makes one attempt when it is due, and sets when the next request is.
func (set *emojiSet) change(ctx context.Context, call func(*discordgo.Session) error) *Error {
	sleep(ctx, time.Until(set.next))
	limit, failure := set.client.attempt(ctx, keptForAnswers, call)
	var wait time.Duration
	if failure != nil && failure.transient() {
		set.failures++
		wait = max(failure.RetryAfter, set.client.backoff("emojis", set.failures, time.Second, time.Minute))
	} else {
		set.failures = 0
	}
	if limit.remaining == 0 {
		wait = max(wait, limit.resetAfter)
	}
	set.next = time.Now().Add(wait)
	return failure
}
