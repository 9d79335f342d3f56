package main

import (
	"strings"

	"golang.org/x/text/unicode/norm"
)

var spanish = romance{
	dictionary: spanishWords, frequency: spanishFrequency,
	cussFile: "es.js", naughtyFile: "es.json",
	fold: foldSpanish, baseForm: spanishBaseForm,
}

// foldSpanish removes accents but keeps ñ, which is a letter of its own.
func foldSpanish(word string) string {
	parts := strings.Split(norm.NFC.String(word), "ñ")
	for i, part := range parts {
		parts[i] = stripAccents(part)
	}
	return strings.Join(parts, "ñ")
}

// spanishBaseForm accepts infinitives, and words with a plural that are not
// used as a feminine, a participle or a person of a verb.
func spanishBaseForm(word string, v vocabulary) bool {
	switch {
	case v.hasForm(word, "r", "ndo"), v.hasForm(word, "er", "iendo"), v.hasForm(word, "ir", "iendo"):
		return true
	case endsInAny(word, "sáéíó"): // plurals, preterites and futures
		return false
	case v.usesForm(word, "a", "o", 2): // feminines
		return false
	case v.hasForm(word, "ado", "ar"), v.usesForm(word, "ido", "er", 3), v.usesForm(word, "ido", "ir", 3): // participles
		return false
	case v.usesForm(word, "", "n", 8), v.usesForm(word, "a", "ar", 2), v.usesForm(word, "e", "ar", 1): // presents
		return false
	case v.usesForm(word, "ía", "er", 1), v.usesForm(word, "ía", "", 1), v.hasForm(word, "aba", "ar"): // imperfects, conditionals
		return false
	case endsInAny(word, "aeiou"):
		return v.has(word + "s")
	default:
		verbPlural := v.hasForm(word, "an", "as") || v.hasForm(word, "en", "es")
		return !verbPlural && (v.has(word+"es") || v.hasForm(word, "z", "ces"))
	}
}

func endsInAny(word, letters string) bool { return strings.TrimRight(word, letters) != word }
