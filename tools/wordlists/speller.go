package main

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/language/display"

	"fivesix/internal/words"
)

// A speller writes words as the game reads them, by its language.json.
type speller struct{ *words.Language }

// spell returns a word's tiles in lower case, or nothing if it fits on no board.
func (s speller) spell(text string) string {
	word, err := s.ParseAnyLength(text)
	if err != nil {
		return ""
	}
	return strings.ToLower(word.String())
}

// spellAll keeps the order, and passes over what fits on no board.
func (s speller) spellAll(texts []string) (spelt []string) {
	for _, text := range texts {
		if word := s.spell(text); word != "" {
			spelt = append(spelt, word)
		}
	}
	return spelt
}

// readWords reads a file that is kept by hand: words between white space, with # comments.
func (s speller) readWords(path string) (spelt []string, _ error) {
	text, err := os.ReadFile(path)
	problems := []error{err}
	for line := range strings.Lines(strings.TrimPrefix(string(text), "\uFEFF")) {
		line, _, _ = strings.Cut(line, "#")
		for written := range strings.FieldsSeq(line) {
			word := s.spell(written)
			if word == "" {
				problems = append(problems, fmt.Errorf("%s: %q is not %d to %d letters of the alphabet", path, written, words.MinWordLen, words.MaxWordLen))
			}
			spelt = append(spelt, word)
		}
	}
	return spelt, errors.Join(problems...)
}

// places returns the countries, continents and regions whose name in the language is one word.
func (s speller) places() []string {
	namer := display.Regions(language.Make(s.Code))
	if namer == nil {
		return nil
	}
	var names []string
	const areaCodes = 1000 // the United Nations give each three digits
	for code := range areaCodes {
		if region, err := language.EncodeM49(code); err == nil {
			names = append(names, namer.Name(region))
		}
	}
	return s.spellAll(names)
}
