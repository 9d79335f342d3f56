package main

import (
	"errors"
	"slices"
	"strings"
)

// SCOWL levels, and the frequency rank up to which a word counts as common.
const (
	familiarLevel    = 35
	possibleLevel    = 50
	capitalisedLevel = 60
	guessLevel       = 80
	commonRank       = 20000
)

const standardLength = 5

// proposeEnglish takes guesses in every spelling, and answers in American spelling.
func proposeEnglish(src sources) (proposal, error) {
	allowed, err := src.scowl("words", guessLevel, "english", "american", "british", "british_z", "canadian", "australian",
		"variant_1", "variant_2", "variant_3", "british_variant_1", "british_variant_2")
	if err != nil {
		return proposal{}, err
	}
	familiar, familiarErr := src.scowl("words", familiarLevel, "english", "american")
	possible, possibleErr := src.scowl("words", possibleLevel, "english", "american")
	capitalised, capitalisedErr := src.scowl("upper", capitalisedLevel, "english", "american", "british")
	meanings, lexiconErr := src.lexicon()
	english, grammarErr := src.wordnet()
	dictionary, dictionaryErr := englishWords.words(src.npmCache, "index.json")
	byFrequency, frequencyErr := englishFrequency.words(src.npmCache, "src/commonWords.json")
	offensive, offensiveErr := src.offensive("index.js", "en.json")
	err = errors.Join(familiarErr, possibleErr, capitalisedErr, lexiconErr, grammarErr, dictionaryErr, frequencyErr, offensiveErr)
	if err != nil {
		return proposal{}, err
	}

	allowed.add(dictionary...)
	allowed.add(capitalisedWords(capitalised, meanings)...)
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
	return proposal{
		answers: answers, allowed: allowed, offensive: offensive,
		byFrequency: byFrequency, lexicon: meanings, inflect: inflectEnglish,
	}, nil
}

// These are numbers of WordNet's lexicographer files.
const (
	adjectives           = "00"
	relationalAdjectives = "01"
	animals              = "05"
	beliefs              = "09"
	communication        = "10"
	foods                = "13"
	people               = "18"
	times                = "28"
)

var wordCategories = setOf(adjectives, relationalAdjectives, beliefs, communication, foods, people, times)

// capitalisedWords returns, in lower case, the words that take a capital and yet
// name no one person or place: months, days, languages, nationalities, faiths.
func capitalisedWords(capitalised set, meanings lexicon) (words []string) {
	for written := range capitalised {
		word := strings.ToLower(written)
		isWord := func(s sense) bool {
			return !s.instance && wordCategories[s.category] && slices.Contains(s.synonyms, written)
		}
		// WordNet also has "Mozart" for his music. "Sunday" is a surname, but a day first.
		senses := meanings[word]
		isName := slices.ContainsFunc(senses, func(s sense) bool { return s.instance && s.category == people }) &&
			senses[0].category != times
		if slices.ContainsFunc(senses, isWord) && !isName {
			words = append(words, word)
			if capitalised[written+"s"] {
				words = append(words, word+"s")
			}
		}
	}
	return words
}

// inflectEnglish adds the endings of plurals, verbs, adjectives and pet names.
func inflectEnglish(word string) []string {
	const endings = "ed er ers est ing ings y ey eys ie ies ier iest ily ish"
	forms := attach(word, "s es ly")
	switch last := word[len(word)-1:]; last {
	case "e":
		return append(forms, attach(strings.TrimSuffix(word, "e"), endings)...)
	case "y":
		return append(forms, attach(strings.TrimSuffix(word, "y"), "ie ies ied ier iest ily ying yish yism")...)
	default:
		return slices.Concat(forms, attach(word, endings), attach(word+last, endings))
	}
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
	const minStemLen = 3 // "king" and "shed" have no suffix
	for _, suffix := range []string{"ed", "ing"} {
		stem, found := strings.CutSuffix(word, suffix)
		if !found || len(stem) < minStemLen {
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
