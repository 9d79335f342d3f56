package main

import (
	"strings"
	"testing"
)

const someRace = "8e2d6b41-7c05-4f93-a1b8-d40c5e97f2a6"

// pastedLinks have ID for a race's id, and map to their site, or to nothing if they are no link.
var pastedLinks = map[string]string{
	"http://localhost:8080/?race=ID":                             "http://localhost:8080",
	"http://[::1]:8080?race=ID":                                  "http://[::1]:8080",
	"https://a.example/games/word/?race=ID":                      "https://a.example/games/word",
	"https://a.example/games/index.html?race=ID#top":             "https://a.example/games",
	` "https://a.example/?race=ID" `:                             "https://a.example",
	"‘https://a.example/?race=ID’":                               "https://a.example",
	"https://a.example/?utm_source=chat&race=ID&fbclid=x":        "https://a.example",
	"https://a.example/?trace=1&amp;race=ID":                     "https://a.example",
	`https://a.example/\?race\=ID`:                               "https://a.example",
	"<https://a.example/?race=ID|Race me>":                       "https://a.example",
	"[https://b.example](https://a.example/?race=ID)":            "https://a.example",
	"Race me at https://b.example:\nhttps://a.example/?race=ID.": "https://a.example",

	"ID":                                 "",
	"https://a.example/":                 "",
	"https://a.example/?race=8e2d6b41-7": "",
	"https://a.example/?trace=ID":        "",
	"https://a.example/#?race=ID":        "",
	"https:///?race=ID":                  "",
	"ftp://a.example/?race=ID":           "",
}

func TestARacesLinkIsFoundInWhatWasPasted(t *testing.T) {
	for text, want := range pastedLinks {
		site, id, err := parseRaceLink(strings.ReplaceAll(text, "ID", strings.ToUpper(someRace)))
		if site != want || (err == nil) != (want != "") || err == nil && id != someRace {
			t.Errorf("%q gave %q, %q, %v; want %q", text, site, id, err, want)
		}
	}
}

// FuzzRaceLink checks that what is found in a text makes a link that reads the same again.
func FuzzRaceLink(f *testing.F) {
	for text := range pastedLinks {
		f.Add(strings.ReplaceAll(text, "ID", someRace))
	}
	f.Fuzz(func(t *testing.T, text string) {
		if site, id, err := parseRaceLink(text); err == nil {
			if siteAgain, idAgain, err := parseRaceLink(site + "/?race=" + id); siteAgain != site || idAgain != id {
				t.Errorf("%q was read as %q and %q, and those as %q, %q, %v", text, site, id, siteAgain, idAgain, err)
			}
		}
	})
}
