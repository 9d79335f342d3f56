package main

import "strings"

var french = romance{
	dictionary: frenchWords, hunspell: frenchHunspell, frequency: frenchFrequency,
	cussFile: "fr.js", naughtyFile: "fr.json",
	fold: foldFrench, baseForm: frenchBaseForm, inflect: inflectFrench,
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

// inflectFrench conjugates what looks like an infinitive in -er, and gives any
// word its feminine, its plural and its diminutive.
func inflectFrench(word string) []string {
	last := word[len(word)-1:]
	forms := attach(word, "s x e es "+last+"e "+last+"es")
	if stem, found := strings.CutSuffix(word, "er"); found {
		forms = append(forms, attach(stem, "e es ons ez ent ais ait ions iez aient ai as a at ames ates erent asse "+
			"erai eras era erons erez eront erais erait ant ee ees eur eurs euse euses age ages")...)
	}
	for _, masculine := range []string{"eur", "eux"} {
		if stem, found := strings.CutSuffix(word, masculine); found {
			forms = append(forms, attach(stem, "euse euses")...)
		}
	}
	return append(forms, attach(strings.TrimSuffix(word, "e"), "ette ettes")...)
}
