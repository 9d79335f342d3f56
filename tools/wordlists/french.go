package main

import "strings"

var french = romance{
	dictionary: frenchWords, frequency: frenchFrequency,
	cussFile: "fr.js", naughtyFile: "fr.json",
	fold: foldFrench, baseForm: frenchBaseForm,
}

var ligatures = strings.NewReplacer("œ", "oe", "æ", "ae")

func foldFrench(word string) string { return ligatures.Replace(stripAccents(word)) }

// frenchBaseForm accepts infinitives, adjectives in -eux, and words with a
// plural that are not used as a feminine, a participle or a person of a verb.
func frenchBaseForm(word string, v vocabulary) bool {
	switch {
	case v.hasForm(word, "er", "era"), v.hasForm(word, "er", "ez"), v.hasForm(word, "ir", "ira"),
		v.hasForm(word, "re", "ra") && !v.has(word+"s"), v.hasForm(word, "eux", "euse"):
		return true
	case v.hasForm(word, "é", "er"), v.hasForm(word, "ée", "er"), v.usesForm(word, "i", "ir", 3),
		v.usesForm(word, "ie", "ir", 3), v.usesForm(word, "u", "re", 3), v.usesForm(word, "u", "ir", 3): // participles
		return false
	case v.usesForm(word, "e", "er", 2), v.usesForm(word, "e", "ent", 5): // presents
		return false
	case v.usesForm(word, "a", "", 3), v.hasForm(word, "ra", "rai"): // futures
		return false
	case v.usesForm(word, "e", "", 1): // feminines
		return false
	default:
		return v.has(word+"s") || v.hasForm(word, "u", "ux") || v.hasForm(word, "al", "aux") || v.hasForm(word, "ail", "aux")
	}
}
