package http

import (
	"fmt"
	"net/url"
	"strings"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/calendar"
	"fivesix/internal/catalog"
)

// preview is the card that a chat app shows for a link to the page. Those apps run no script,
// so the server writes its tags into the HTML.
type preview struct {
	Title, Description, PictureText string
	// URL is the link in its plain form. If it is empty, an app keeps the link as it was sent.
	URL     string
	Picture picture
}

// previewer makes a card from the link alone. It has no store, so it can neither
// give a word away nor draw one.
type previewer struct {
	catalog catalog.Catalog
	clock   calendar.Clock
}

// of reads the query in the order that the page does. A game, or anything that
// the page could not open, gets the front page's words.
func (p previewer) of(site Site, query url.Values) preview {
	general := preview{Title: site.Name, Description: site.Description, PictureText: previewTexts["en"].picture}
	if len(query) == 0 {
		general.URL = site.URL + "/"
		return general
	}
	language := p.catalog.Default()
	if code := query.Get("language"); code != "" {
		language = p.catalog.Library.Offered().Find(code)
	}
	if language == nil || query.Get("game") != "" {
		return general
	}

	text := previewTextFor(language.Code)
	card := func(title, description string, plain url.Values) preview {
		return preview{Title: title, Description: description, PictureText: text.picture, URL: site.URL + "/?" + plain.Encode()}
	}
	switch {
	case query.Get("race") != "":
		if id, err := uuid.Parse(query.Get("race")); err == nil {
			return card(fmt.Sprintf(text.race, site.Name), text.aboutRace, url.Values{"race": {id.String()}})
		}
	case query.Get("puzzle") != "":
		if id, err := uuid.Parse(query.Get("puzzle")); err == nil {
			return card(fmt.Sprintf(text.challenge, site.Name), text.aboutChallenge, url.Values{"puzzle": {id.String()}})
		}
	case query.Get("date") != "":
		date, err := time.Parse(time.DateOnly, query.Get("date"))
		if day := calendar.DayOf(date); err == nil && p.catalog.Dailies.Playable(day, p.clock.Now()) {
			plain := url.Values{"date": {day.String()}, "language": {language.Code}}
			return card(fmt.Sprintf(text.daily, site.Name, p.catalog.Dailies.Number(day)), text.aboutDaily, plain)
		}
	case query.Get("language") != "":
		// Today's number depends on the reader's time zone.
		return card(fmt.Sprintf(text.today, site.Name), text.aboutDaily, url.Values{"language": {language.Code}})
	}
	return general
}

// previewText is a card's words in one language. The titles take the site's name.
type previewText struct {
	today, daily, challenge, race         string
	aboutDaily, aboutChallenge, aboutRace string
	picture                               string
}

// previewTexts has the languages that the page's own text has.
var previewTexts = map[string]previewText{
	"en": {
		today:          "%s: today’s word",
		daily:          "%s: daily word #%d",
		challenge:      "%s: a challenge for you",
		race:           "%s: join the race",
		aboutDaily:     "One word a day, the same for everyone. Can you find it?",
		aboutChallenge: "Someone has hidden a word for you. Can you find it?",
		aboutRace:      "One word for everyone, at the same time. Who will find it first?",
		picture:        "The logo above a row of empty tiles",
	},
	"es": {
		today:          "%s: la palabra de hoy",
		daily:          "%s: palabra del día n.º %d",
		challenge:      "%s: un reto para ti",
		race:           "%s: únete a la carrera",
		aboutDaily:     "Una palabra al día, la misma para todo el mundo. ¿La adivinas?",
		aboutChallenge: "Alguien ha escondido una palabra para ti. ¿La adivinas?",
		aboutRace:      "La misma palabra para todos, al mismo tiempo. ¿Quién la adivinará primero?",
		picture:        "El logotipo sobre una fila de casillas vacías",
	},
	"fr": {
		today:          "%s\u00a0: le mot du jour",
		daily:          "%s\u00a0: mot du jour nº\u00a0%d",
		challenge:      "%s\u00a0: un défi pour vous",
		race:           "%s\u00a0: rejoignez la course",
		aboutDaily:     "Un mot par jour, le même pour tout le monde. Saurez-vous le trouver\u00a0?",
		aboutChallenge: "Quelqu’un a caché un mot pour vous. Saurez-vous le trouver\u00a0?",
		aboutRace:      "Le même mot pour tout le monde, en même temps. Qui le trouvera en premier\u00a0?",
		picture:        "Le logo au-dessus d’une rangée de cases vides",
	},
}

// previewTextFor takes a list's code, such as "es" or "es-MX", and falls back on English.
func previewTextFor(code string) previewText {
	base, _, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(code), "_", "-"), "-")
	if text, found := previewTexts[base]; found {
		return text
	}
	return previewTexts["en"]
}
