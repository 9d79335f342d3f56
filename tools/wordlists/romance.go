package main

import (
	"errors"
	"maps"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// romanceRank is how many of the commonest words in subtitles may be answers.
const romanceRank = 11000

// A romance recipe serves Spanish and French. Answers come from a plain list of
// words, so a word's kind is inferred from which of its other forms exist and are used.
type romance struct {
	dictionary, hunspell, frequency npmPackage
	cussFile, naughtyFile           string
	fold                            func(string) string
	baseForm                        func(word string, v vocabulary) bool
	// inflect gives a folded word the regular endings, which serve for slang that Hunspell lacks.
	inflect func(word string) []string
	// derive, if set, returns everyday forms that neither dictionary has.
	derive func(words families, byFrequency []string) []string
}

func (r romance) propose(src sources) (proposal, error) {
	dictionary, dictionaryErr := r.dictionary.words(src.npmCache, "index.json")
	spelt, hunspellErr := src.hunspell(r.hunspell)
	byFrequency, frequencyErr := r.frequency.words(src.npmCache, "src/commonWords.json")
	rude, offensiveErr := src.offensive(r.cussFile, r.naughtyFile)
	if err := errors.Join(dictionaryErr, hunspellErr, frequencyErr, offensiveErr); err != nil {
		return proposal{}, err
	}

	v := newVocabulary(dictionary, byFrequency, r.fold)
	offensive := set{}
	for word := range rude {
		offensive.add(r.fold(word))
	}
	answers := set{}
	for _, word := range byFrequency[:min(romanceRank, len(byFrequency))] {
		if v.has(word) && !offensive[r.fold(word)] && r.baseForm(word, v) {
			answers.add(r.fold(word))
		}
	}

	allowed, folded, frequent := maps.Clone(v.folded), families{}, r.foldAll(byFrequency)
	for headword, forms := range spelt {
		forms = r.foldAll(forms)
		folded[r.fold(headword)] = append(folded[r.fold(headword)], forms...)
		allowed.add(forms...)
	}
	if r.derive != nil {
		allowed.add(r.derive(folded, frequent)...)
	}
	inflect := func(word string) []string { return append(r.inflect(word), folded[word]...) }
	return proposal{answers: answers, allowed: allowed, offensive: offensive, byFrequency: frequent, inflect: inflect}, nil
}

func (r romance) foldAll(words []string) []string {
	folded := make([]string, len(words))
	for i, word := range words {
		folded[i] = r.fold(word)
	}
	return folded
}

// A vocabulary knows which words exist, whatever their accents, and how common each spelling is.
type vocabulary struct {
	folded set
	rank   map[string]int
	fold   func(string) string
}

func newVocabulary(dictionary, byFrequency []string, fold func(string) string) vocabulary {
	v := vocabulary{folded: set{}, rank: map[string]int{}, fold: fold}
	for _, word := range dictionary {
		v.folded.add(fold(word))
	}
	for i, word := range byFrequency {
		v.rank[word] = i + 1
	}
	return v
}

func (v vocabulary) has(word string) bool { return v.folded[v.fold(word)] }

// hasForm reports whether word ends in suffix and exists with ending in its place.
func (v vocabulary) hasForm(word, suffix, ending string) bool {
	stem, found := strings.CutSuffix(word, suffix)
	return found && v.has(stem+ending)
}

// usesForm is hasForm for a form whose rank is at most the given multiple of the
// word's. Nearly every noun is spelt like some rare verb, which must not count.
func (v vocabulary) usesForm(word, suffix, ending string, multiple int) bool {
	stem, found := strings.CutSuffix(word, suffix)
	rank := v.rank[stem+ending]
	return found && rank > 0 && rank <= multiple*v.rank[word] && v.has(stem+ending)
}

func stripAccents(word string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return r
	}, norm.NFD.String(word))
}
