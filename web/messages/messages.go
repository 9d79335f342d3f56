// Package messages holds the page's text, a file for each language, and reads the few sentences that the server writes itself.
package messages

import (
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"strings"
	"sync"
)

//go:embed *.json
var files embed.FS

// Text is the "server" part of a language's file. Its sentences may hold {site}, and a daily's title {number}.
type Text struct {
	Language string `json:"-"`
	Preview  struct {
		Today, Daily, Challenge, Race         string
		AboutDaily, AboutChallenge, AboutRace string
		Picture                               string
	}
	NotFound struct{ Title, Advice, Play string }
	Busy     struct{ Title, Body string }
}

// byCode has a key in lower case for each file, which is read at first use.
var byCode = sync.OnceValue(func() map[string]func() Text {
	names, _ := fs.Glob(files, "*.json") // fails only on a malformed pattern
	texts := map[string]func() Text{}
	for _, name := range names {
		code := strings.TrimSuffix(name, ".json")
		texts[strings.ToLower(code)] = sync.OnceValue(func() Text { return read(code) })
	}
	return texts
})

// read keeps English for any sentence that the file lacks. It panics on a malformed file, which the page's build refuses.
func read(code string) Text {
	file := struct{ Server Text }{Text{Language: code}}
	for _, name := range []string{"en.json", code + ".json"} {
		data, _ := files.ReadFile(name) // it is embedded
		if err := json.Unmarshal(data, &file); err != nil {
			panic(fmt.Errorf("web/messages/%s: %w", name, err))
		}
	}
	return file.Server
}

// For returns the text of the first of these languages that has one, or else English. "pt_BR" matches pt-BR, and failing that pt.
func For(languages ...string) Text {
	for _, language := range languages {
		tag := strings.ReplaceAll(strings.ToLower(language), "_", "-")
		base, _, _ := strings.Cut(tag, "-")
		for _, code := range []string{tag, base} {
			if text, found := byCode()[code]; found {
				return text()
			}
		}
	}
	return byCode()["en"]()
}
