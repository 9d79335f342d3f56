package main

import (
	"errors"
	"strings"
)

// SCOWL levels, and the frequency rank that makes a less familiar word an answer.
const (
	familiarLevel = 35
	possibleLevel = 50
	guessLevel    = 80
	commonRank    = 20000
)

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
		if (familiar[word] || common[word]) && !offensive[word] && !english.inflected(word, possible) {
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
