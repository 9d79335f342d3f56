package main

import (
	"errors"
	"strings"
)

// SCOWL levels, and the frequency rank up to which a word counts as common.
const (
	familiarLevel = 35
	possibleLevel = 50
	guessLevel    = 80
	commonRank    = 20000
)

const standardLength = 5

// proposeEnglish takes guesses in every spelling, and answers in American spelling.
func proposeEnglish(src sources) (lists, error) {
	allowed, err := src.scowl(guessLevel, "english", "american", "british", "british_z", "canadian", "australian",
		"variant_1", "variant_2", "variant_3", "british_variant_1", "british_variant_2")
	if err != nil {
		return lists{}, err
	}
	familiar, familiarErr := src.scowl(familiarLevel, "english", "american")
	possible, possibleErr := src.scowl(possibleLevel, "english", "american")
	english, grammarErr := src.wordnet()
	dictionary, dictionaryErr := englishWords.words(src.npmCache, "index.json")
	byFrequency, frequencyErr := englishFrequency.words(src.npmCache, "src/commonWords.json")
	offensive, offensiveErr := src.offensive("index.js", "en.json")
	if err := errors.Join(familiarErr, possibleErr, grammarErr, dictionaryErr, frequencyErr, offensiveErr); err != nil {
		return lists{}, err
	}

	allowed.add(dictionary...)
	common := setOf(byFrequency[:min(commonRank, len(byFrequency))]...)
	answers := set{}
	for word := range possible {
		known := familiar[word] && common[word]
		inflected := english.inflected(word, possible)
		if len(word) == standardLength {
			// Most games draw from these, so they cast a wider net and lean on the corrections.
			known = familiar[word] || common[word]
		} else {
			inflected = inflected || suffixed(word, possible)
		}
		if known && !inflected && !offensive[word] {
			answers.add(word)
		}
	}
	return lists{answers: answers, allowed: allowed}, nil
}

// grammar holds English base forms by part of speech, and irregular inflections.
type grammar struct{ nouns, verbs, adjectives, irregularNouns, irregularVerbs set }

// inflected reports whether word is only a plural, a third person or a past
// tense. "Abyss", "speed" and "found" are not: they are base forms too.
func (g grammar) inflected(word string, dictionary set) bool {
	hasStem := func(suffix, ending string) bool {
		stem, found := strings.CutSuffix(word, suffix)
		return found && dictionary[stem+ending]
	}
	switch {
	case g.verbs[word], strings.HasSuffix(word, "ss"):
		return false
	case hasStem("s", ""), hasStem("es", ""), hasStem("ies", "y"):
		return true
	case hasStem("ed", ""), hasStem("ed", "e"), hasStem("ied", "y"):
		return true
	default:
		irregular := g.irregularNouns[word] || g.irregularVerbs[word]
		return irregular && !g.nouns[word] && !g.adjectives[word]
	}
}

// suffixed reports whether word is another word plus -ed or -ing. WordNet lists
// many of these ("stopped", "running") as adjectives or nouns, so inflected
// lets them through. The few real words that match ("morning") are corrections.
func suffixed(word string, dictionary set) bool {
	const shortestStem = 3 // "king" and "shed" have no suffix
	for _, suffix := range []string{"ed", "ing"} {
		stem, found := strings.CutSuffix(word, suffix)
		if !found || len(stem) < shortestStem {
			continue
		}
		last := len(stem) - 1
		doubled := stem[last] == stem[last-1] && dictionary[stem[:last]]
		if doubled || dictionary[stem] || dictionary[stem+"e"] {
			return true
		}
	}
	return false
}
