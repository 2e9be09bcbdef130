package main

import (
	"strings"
	"testing"
	"time"

	"simon/bot/words"
	"simon/internal/simulator"
)

func (w *world) speaker(name, locale string) player {
	p := w.player(name)
	p.User.Locale = locale
	return p
}

func TestAMessageSpeaksTheLanguageOfWhoeverCausedIt(t *testing.T) {
	play(t, func(w *world) {
		for locale, want := range map[string]string{
			"en-US": "Watch the colours", "fr": "Regarde les couleurs", "de": "Schau dir die Farben an", "es-ES": "Mira los colores",
			"es-419": "Mira los colores", "pt-BR": "Observe as cores", "ru": "Смотри на цвета", "ja": "色をよく見て",
			"tlh": "Watch the colours",
		} {
			contains(w, w.speaker("Ada", locale).ask("help"), want, "</daily:")
		}

		lea, kenji := w.speaker("Léa", "fr").at(2), w.speaker("Kenji", "ja")
		w.hint(kenji.pressOn(lea.Board, "🟩"), "ほかの人のゲーム", "</simon:")
		lea.sees("Niveau 2", "À toi 0/2")
	})
}

func TestASharedBoardSpeaksItsHostsLanguageAndHintsTheirReaders(t *testing.T) {
	play(t, func(w *world) {
		host, guest, third := w.speaker("Jonas", "de").start("party"), w.speaker("Ira", "ru"), w.speaker("Bia", "pt-BR")
		for _, p := range []player{guest, third} {
			p.Follow(host.Board)
			p.tap("Dabei")
		}
		w.hint(guest.tap("Start"), "только хост")
		host.tap("Start")
		box := guest.watch().tap("Tippen")
		contains(w, box.Modal().Title, "Введи ответ")
		w.hint(guest.submit(box, digits([]string{otherThan(guest.Solution()...)})), "ты выбываешь")
		host.sees("Ihr seid dran", "Ira · raus")

		late := third.watch().pressOn(host.Board, "Hängt?")
		host.watch().press(host.Solution()...)
		w.within(time.Minute, "the party ends", func() bool { return strings.Contains(host.Board.Now().Content, "Jonas gewinnt") })
		time.Sleep(time.Second)
		w.hint(late, "O tempo para responder acabou")
	})
}

func TestABoardKeepsItsLanguageThroughARestart(t *testing.T) {
	play(t, func(w *world) {
		p := w.speaker("Bia", "pt-BR").at(3)
		w.restart()
		p.User.Locale = "ja"
		p.tap("Travou?")
		p.clear(3).watch().sees("Nível 4", "Sua vez 0/4")
		p.tap("Parar")
		p.sees("Acabou", "Pontos 3")

		p.Follow(p.Board)
		if again := p.tap("Jogar de novo"); len(again.Posted()) > 0 {
			p.Follow(again.Posted()[0])
		}
		p.sees("レベル1")
	})
}

func TestTypeTakesThePlayersOwnNamesForTheColours(t *testing.T) {
	play(t, func(w *world) {
		for locale, names := range map[string][4]string{
			"fr": {"v", "r", "j", "b"}, "de": {"grun", "Rot", "GELB", "blau"}, "es-419": {"verde", "rojo", "amarillo", "azul"},
			"pt-BR": {"verde", "vermelho", "amarelo", "azul"}, "ru": {"зеленый", "к", "ж", "синий"}, "ja": {"みどり", "赤", "黄色", "あお"},
		} {
			language, p := words.For(locale), w.speaker("Ada", locale).at(4)
			box := p.tap(language.Say("button.type"))
			contains(w, box.Modal().Fields[0].Description, "3 "+language.Say("colour.yellow"))
			p.submit(box, "pink")
			p.sees("pink", language.Say("button.type"))
			p.submit(box, spelt(p.Solution(), "", names[0], names[1], names[2], names[3]))
			p.sees(language.Say("board.level", 5))
		}
	})
}

func TestAGuestMayTypeTheBoardsNamesForTheColours(t *testing.T) {
	play(t, func(w *world) {
		host, guest := w.speaker("Ada", "de").start("party"), w.speaker("Bob", "ja")
		guest.Follow(host.Board)
		guest.tap("Dabei")
		host.tap("Start")
		guest.submit(guest.watch().tap("Tippen"), spelt(guest.Solution(), "", "Grün", "Rot", "Gelb", "Blau"))
		guest.sees("Bob · 1/1")
	})
}

func TestCommandsAreDescribedInEachLanguage(t *testing.T) {
	play(t, func(w *world) {
		var check func(name, english string, translations map[string]string, options []simulator.Option)
		check = func(name, english string, translations map[string]string, options []simulator.Option) {
			described := map[*words.Language]bool{words.For("en"): true}
			for locale, text := range translations {
				described[words.For(locale)] = text != english
			}
			for _, language := range words.All() {
				if !described[language] {
					w.Errorf("%s is not described in %s", name, language.Tag)
				}
			}
			if translations["es-ES"] != translations["es-419"] {
				w.Errorf("%s is described as %q", name, translations)
			}
			for _, o := range options {
				check(name+" "+o.Name, o.Description, o.DescriptionLocalizations, o.Options)
			}
		}
		help := map[string]string{}
		for _, c := range w.sim.Commands() {
			check(c.Name, c.Description, c.DescriptionLocalizations, c.Options)
			if len(c.NameLocalizations) > 0 {
				w.Errorf("%s has other names: %q", c.Name, c.NameLocalizations)
			}
			if c.Name == "help" {
				help = c.DescriptionLocalizations
			}
		}
		contains(w, help["es-419"]+help["ja"], "Cómo se juega", "遊び方")
	})
}
