package http

import (
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/calendar"
	"fivesix/internal/catalog"
	"fivesix/web/messages"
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
	general := preview{Title: site.Name, Description: site.Description, PictureText: messages.For("en").Preview.Picture}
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

	text := messages.For(language.Code).Preview
	card := func(title, description string, plain url.Values) preview {
		return preview{Title: strings.ReplaceAll(title, "{site}", site.Name), Description: description, PictureText: text.Picture, URL: site.URL + "/?" + plain.Encode()}
	}
	switch {
	case query.Get("race") != "":
		if id, err := uuid.Parse(query.Get("race")); err == nil {
			return card(text.Race, text.AboutRace, url.Values{"race": {id.String()}})
		}
	case query.Get("puzzle") != "":
		if id, err := uuid.Parse(query.Get("puzzle")); err == nil {
			return card(text.Challenge, text.AboutChallenge, url.Values{"puzzle": {id.String()}})
		}
	case query.Get("date") != "":
		date, err := time.Parse(time.DateOnly, query.Get("date"))
		if day := calendar.DayOf(date); err == nil && p.catalog.Dailies.Playable(day, p.clock.Now()) {
			plain := url.Values{"date": {day.String()}, "language": {language.Code}}
			return card(strings.ReplaceAll(text.Daily, "{number}", strconv.Itoa(p.catalog.Dailies.Number(day))), text.AboutDaily, plain)
		}
	case query.Get("language") != "":
		// Today's number depends on the reader's time zone.
		return card(text.Today, text.AboutDaily, url.Values{"language": {language.Code}})
	}
	return general
}
