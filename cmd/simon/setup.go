package main

import (
	"context"
	"fmt"
	"io"
	"sync"

	"simon/bot"
	"simon/internal/discord/app"
	"simon/internal/settings"
)

// setUp gives the app its commands and its emojis, once the gateway has said which app it is.
// It calls ready once people can play, and looks after the emojis until ctx ends.
func setUp(ctx context.Context, h host, simon *bot.Bot, application *app.App, s settings.Settings, ready func(app.Install)) error {
	select {
	case <-ctx.Done():
		return nil
	case id := <-simon.Gateway.App():
		application.SetID(id)
	}
	var uploading sync.WaitGroup
	defer uploading.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	if s.Board == settings.ConsoleBoard {
		uploading.Go(func() { simon.UploadConsole(ctx, application) })
	}
	install, err := application.Register(ctx, bot.Commands())
	if err != nil {
		return fmt.Errorf("registering the commands: %w", err)
	}
	simon.Link(install.CommandIDs, install.PrivacyPolicy)
	simon.Log.Info("connected to Discord", "version", version())
	ready(install)

	var watching sync.WaitGroup
	defer watching.Wait()
	watching.Go(func() { application.WatchEndpoint(ctx) })
	uploading.Wait()
	if h.afterStartUp != nil {
		h.afterStartUp()
	}
	simon.KeepConsole(ctx, application)
	return nil
}

func printLinks(w io.Writer, install app.Install) {
	note := ""
	if !install.UserEnabled {
		note = " (first tick User Install under Installation in the portal, and restart the bot)"
	}
	_, _ = fmt.Fprintf(w, "Add Simon to a server: %s\nAdd Simon to your account%s: %s\n", install.ServerLink, note, install.UserLink)
}
