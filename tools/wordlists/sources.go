package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// sources says where the packages behind the lists are.
type sources struct{ npmCache, scowlDir, wordnetDir string }

// offensive joins both lists of offensive words, which name their files differently.
func (s sources) offensive(cussFile, naughtyFile string) (set, error) {
	script, err := cuss.file(s.npmCache, cussFile)
	if err != nil {
		return nil, err
	}
	naughty, err := naughtyWords.words(s.npmCache, naughtyFile)
	if err != nil {
		return nil, err
	}
	return setOf(append(naughty, parseCuss(script)...)...), nil
}

// names returns the given names and surnames of all three languages, without accents.
func (s sources) names() (set, error) {
	names := set{}
	for _, p := range []npmPackage{englishFrequency, spanishFrequency, frenchFrequency} {
		for _, file := range []string{"src/firstnames.json", "src/lastnames.json"} {
			words, err := p.words(s.npmCache, file)
			if err != nil {
				return nil, err
			}
			for _, name := range words {
				names.add(stripAccents(strings.ToLower(name)))
			}
		}
	}
	return names, nil
}

// scowl reads one kind of words ("words", or "upper" for those with a capital) in
// the given spellings up to a level, where 10 holds the commonest and 95 the rarest.
func (s sources) scowl(kind string, maxLevel int, spellings ...string) (set, error) {
	const hint = "install Debian's scowl, or set -scowl"
	files, err := os.ReadDir(s.scowlDir)
	if err != nil {
		return nil, fmt.Errorf("cannot read SCOWL (%s): %w", hint, err)
	}
	words := set{}
	for _, file := range files {
		spelling, suffix, _ := strings.Cut(file.Name(), "-"+kind+".")
		level, err := strconv.Atoi(suffix)
		if err != nil || level > maxLevel || !slices.Contains(spellings, spelling) {
			continue
		}
		text, err := os.ReadFile(filepath.Join(s.scowlDir, file.Name()))
		if err != nil {
			return nil, err
		}
		words.add(strings.Fields(string(text))...)
	}
	if len(words) == 0 {
		return nil, fmt.Errorf("no SCOWL word files in %s (%s)", s.scowlDir, hint)
	}
	return words, nil
}

// wordnet reads the base forms and irregular inflections that WordNet knows.
func (s sources) wordnet() (grammar, error) {
	nouns, nounErr := s.wordnetHeadwords("index.noun")
	verbs, verbErr := s.wordnetHeadwords("index.verb")
	adjectives, adjectiveErr := s.wordnetHeadwords("index.adj")
	irregularNouns, pluralErr := s.wordnetHeadwords("noun.exc")
	if err := errors.Join(nounErr, verbErr, adjectiveErr, pluralErr); err != nil {
		return grammar{}, err
	}
	irregularVerbs, err := s.wordnetHeadwords("verb.exc")
	return grammar{nouns, verbs, adjectives, irregularNouns, irregularVerbs}, err
}

// wordnetHeadwords returns the first word of each record.
func (s sources) wordnetHeadwords(name string) (set, error) {
	records, err := s.wordnetRecords(name)
	words := set{}
	for _, fields := range records {
		words.add(fields[0])
	}
	return words, err
}
