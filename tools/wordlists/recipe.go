package main

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
)

// A recipe is a language's recipe.yaml.
type recipe struct {
	// Shortest and Longest are the lengths of guesses, in tiles.
	Shortest, Longest int
	// Packages maps an npm package's NAME@VERSION to the SHA-256 of its archive.
	Packages map[string]string
	// Guesses are dictionaries.
	Guesses []source
	// Frequent lists the words of some large text, commonest first.
	Frequent []source
	// Familiar, if given, has the only words that may be common, the likeliest first.
	Familiar []source
	// Names are people's.
	Names []source
	// Rude are public lists of offensive words.
	Rude []source
	// Inflections serve for the words whose forms no dictionary gives, such as slang.
	Inflections inflections
}

// A source is a file of words. Its extension says how it is read.
type source struct {
	// File is PACKAGE/PATH for one in Packages, or a pattern of absolute paths for those that Debian installs.
	File string
	// Debian names the package that installs the files.
	Debian string
	// First takes only so many words of a list.
	First int
	// Prefixes applies a Hunspell dictionary's prefixes as well as its suffixes.
	Prefixes bool
	// RareUpTo saves space: a longer word is taken only if it, or another form of it, is frequent.
	RareUpTo int `yaml:"rare_up_to"`
	// Inflections add forms to a list that has only base forms. All are accepted, so the rules must be cautious.
	Inflections inflections
}

// An inflection gives each of Endings to each of Stems, for a word that fits Match.
// Both are separated by spaces, and a stem may use the groups of Match, as $1.
type inflection struct {
	Match          *regexp.Regexp
	Stems, Endings string
}

type inflections []inflection

func readRecipe(path string) (r recipe, _ error) {
	file, err := os.Open(path)
	if err != nil {
		return r, err
	}
	defer file.Close()
	decoder := yaml.NewDecoder(file)
	decoder.KnownFields(true)
	if err = decoder.Decode(&r); err == nil {
		err = r.check()
	}
	if err != nil {
		return r, fmt.Errorf("%s: %w", path, err)
	}
	return r, nil
}

func (r recipe) check() error {
	if r.Shortest < 1 || r.Longest < r.Shortest || len(r.Guesses) == 0 || len(r.Frequent) == 0 {
		return errors.New("a recipe needs shortest, longest, guesses and frequent")
	}
	rules := slices.Clone(r.Inflections)
	for _, s := range r.Guesses {
		rules = append(rules, s.Inflections...)
	}
	for _, rule := range rules {
		if rule.Match == nil || rule.Stems == "" || rule.Endings == "" {
			return errors.New("an inflection needs match, stems and endings")
		}
	}
	return nil
}

// apply returns the forms that the rules give a word, whether or not they exist.
func (rules inflections) apply(word string) (forms []string) {
	for _, rule := range rules {
		groups := rule.Match.FindStringSubmatchIndex(word)
		if groups == nil {
			continue
		}
		for stem := range strings.FieldsSeq(string(rule.Match.ExpandString(nil, rule.Stems, word, groups))) {
			for ending := range strings.FieldsSeq(rule.Endings) {
				forms = append(forms, stem+ending)
			}
		}
	}
	return forms
}
