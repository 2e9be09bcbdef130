// Package demo shows the simulator's channel as a web page. It knows Discord, and nothing of the game.
package demo

import (
	"context"
	"embed"
	"io/fs"
	"net"
	"net/http"
	"strings"
	"time"
)

//go:embed page
var files embed.FS

const emojiWait = 20 * time.Second

const contentPolicy = "default-src 'self'; frame-ancestors 'none'; base-uri 'none'; form-action 'none'"

// ServeHTTP serves the page and its socket, to this origin only.
func (c *Channel) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if !c.isOwnHost(r) || !isOwnOrigin(r) {
		http.Error(w, "The demo answers only its own page, at the address that it printed.", http.StatusForbidden)
		return
	}
	if r.URL.Path == "/socket" {
		c.serveTab(w, r)
		return
	}
	w.Header().Set("Content-Security-Policy", contentPolicy)
	w.Header().Set("X-Content-Type-Options", "nosniff")
	if name, isEmoji := strings.CutPrefix(r.URL.Path, "/emojis/"); isEmoji {
		c.serveEmoji(w, r, name)
		return
	}
	page, _ := fs.Sub(files, "page") // fails only for a malformed name
	http.FileServerFS(page).ServeHTTP(w, r)
}

// serveEmoji waits a while for one that is missing: after a restart, a board is back before the bot has uploaded its emojis again.
func (c *Channel) serveEmoji(w http.ResponseWriter, r *http.Request, name string) {
	ctx, cancel := context.WithTimeout(r.Context(), emojiWait)
	defer cancel()
	for ; ctx.Err() == nil; time.Sleep(100 * time.Millisecond) {
		for _, emoji := range c.Discord.Emojis() {
			if emoji.Name == name {
				image, _ := c.Discord.EmojiImage(emoji.ID)
				w.Header().Set("Cache-Control", "max-age=3600")
				_, _ = w.Write(image)
				return
			}
		}
	}
	http.NotFound(w, r)
}

// isOwnHost refuses a name that a stranger's DNS may have pointed here.
func (c *Channel) isOwnHost(r *http.Request) bool {
	name := hostName(r.Host)
	local, _ := r.Context().Value(http.LocalAddrContextKey).(net.Addr)
	return name == "localhost" || net.ParseIP(name).IsLoopback() ||
		name != "" && name == hostName(c.listen) || local != nil && name == hostName(local.String())
}

func hostName(address string) string {
	if name, _, err := net.SplitHostPort(address); err == nil {
		address = name
	}
	return strings.ToLower(strings.Trim(address, "[]"))
}

// isOwnOrigin lets another site link to the page, and nothing more.
func isOwnOrigin(r *http.Request) bool {
	origin, site := r.Header.Get("Origin"), r.Header.Get("Sec-Fetch-Site")
	return (origin == "" || origin == "http://"+r.Host) &&
		(site != "cross-site" && site != "same-site" || r.Header.Get("Sec-Fetch-Mode") == "navigate")
}
