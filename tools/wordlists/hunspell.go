package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// maxSuffixes is how many suffixes Hunspell lets a word take.
const maxSuffixes = 2

type affixRule struct {
	strip, add, flags string
	condition         *regexp.Regexp
}

// affixes are a Hunspell affix file. Hunspell's own unmunch cannot read these dictionaries' flags.
type affixes struct {
	prefixes, suffixes map[string][]affixRule // by flag
	flagLength         int
	// needAffix marks a stem that is no word by itself.
	needAffix string
	// excluded has the flags of a misspelling, a symbol such as "kcal", and a mere part of compounds.
	excluded set
}

// parseAffixes takes prefixes only if asked, since in some languages they mostly make elisions and units of measure.
func parseAffixes(text string, withPrefixes bool) (affixes, error) {
	a := affixes{prefixes: map[string][]affixRule{}, suffixes: map[string][]affixRule{}, flagLength: 1, excluded: set{}}
	for line := range strings.Lines(text) {
		fields := strings.Fields(line)
		switch {
		case len(fields) < 2:
		case fields[0] == "FLAG" && fields[1] == "long":
			a.flagLength = 2
		case fields[0] == "FLAG" && fields[1] == "num", fields[0] == "AF", fields[0] == "SET" && fields[1] != "UTF-8":
			return affixes{}, fmt.Errorf("cannot read a Hunspell dictionary with %q", strings.TrimSpace(line))
		case fields[0] == "NEEDAFFIX":
			a.needAffix = fields[1]
		case fields[0] == "FORBIDDENWORD", fields[0] == "KEEPCASE", fields[0] == "ONLYINCOMPOUND":
			a.excluded.add(fields[1])
		case len(fields) >= 5 && (fields[0] == "SFX" || fields[0] == "PFX" && withPrefixes):
			rules, pattern := a.suffixes, fields[4]+"$"
			if fields[0] == "PFX" {
				rules, pattern = a.prefixes, "^"+fields[4]
			}
			condition, err := regexp.Compile(pattern)
			if err != nil {
				return affixes{}, fmt.Errorf("affix rule %q: %w", strings.TrimSpace(line), err)
			}
			add, flags, _ := strings.Cut(fields[3], "/")
			if !strings.ContainsAny(add, "-'") { // no tile has these, and Portuguese has thousands of such rules
				// A zero stands for no letters.
				rules[fields[1]] = append(rules[fields[1]], affixRule{strings.TrimPrefix(fields[2], "0"), strings.TrimPrefix(add, "0"), flags, condition})
			}
		}
	}
	return a, nil
}

// expand returns the forms of the dictionary's headwords, up to the length that longest gives each.
// A prefix makes a headword of its own.
func (a affixes) expand(wordFile string, longest func(headword string) int) families {
	words := families{}
	add := func(headword string, flags []string) {
		if forms := a.forms(headword, flags, maxSuffixes, longest(headword)); len(forms) > 0 {
			words[headword] = append(words[headword], forms...)
		}
	}
	_, entries, _ := strings.Cut(wordFile, "\n") // the first line is a count
	for line := range strings.Lines(entries) {
		entry, _, _ := strings.Cut(strings.TrimSpace(line), "\t")
		headword, flagText, _ := strings.Cut(entry, "/")
		if hasCapital(headword) {
			continue
		}
		flags := a.split(flagText)
		add(headword, flags)
		for _, flag := range flags {
			for _, rule := range a.prefixes[flag] {
				if stem, found := strings.CutPrefix(headword, rule.strip); found && rule.condition.MatchString(headword) {
					add(rule.add+stem, flags)
				}
			}
		}
	}
	return words
}

func (a affixes) split(flagText string) (flags []string) {
	for flag := range slices.Chunk([]rune(flagText), a.flagLength) {
		flags = append(flags, string(flag))
	}
	return flags
}

// forms returns word and what its flags make of it with up to depth suffixes.
func (a affixes) forms(word string, flags []string, depth, longest int) (forms []string) {
	if slices.ContainsFunc(flags, a.excluded.has) {
		return nil
	}
	if !slices.Contains(flags, a.needAffix) && utf8.RuneCountInString(word) <= longest {
		forms = append(forms, word)
	}
	if depth == 0 {
		return forms
	}
	for _, flag := range flags {
		for _, rule := range a.suffixes[flag] {
			stem, found := strings.CutSuffix(word, rule.strip)
			if !found || rule.flags == "" && utf8.RuneCountInString(stem)+utf8.RuneCountInString(rule.add) > longest {
				continue // before the condition, which is slow
			}
			if rule.condition.MatchString(word) {
				forms = append(forms, a.forms(stem+rule.add, a.split(rule.flags), depth-1, longest)...)
			}
		}
	}
	return forms
}
