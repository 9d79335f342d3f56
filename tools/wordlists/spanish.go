package main

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

var spanish = romance{
	dictionary: spanishWords, hunspell: spanishHunspell, frequency: spanishFrequency,
	cussFile: "es.js", naughtyFile: "es.json",
	fold: foldSpanish, baseForm: spanishBaseForm, inflect: inflectSpanish, derive: deriveSpanish,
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

// pronouns may be attached to an infinitive, a gerund or an imperative.
const pronouns = "me te se lo la le nos os los las les melo mela melos melas telo tela telos telas selo sela selos selas noslo nosla"

// shortImperatives are irregular, so Hunspell's dictionary has them apart from their verbs.
const shortImperatives = "da dad de den di haz pon sal se ten ve ven vamo"

// deriveSpanish returns what Hunspell's dictionary has for only some words: every
// pronoun on a common infinitive, and the other pronoun forms and the diminutives
// that subtitles use.
func deriveSpanish(words families, byFrequency []string) (derived []string) {
	used, common := setOf(byFrequency...), setOf(byFrequency[:min(romanceRank, len(byFrequency))]...)
	var candidates []string
	for host := range strings.FieldsSeq(shortImperatives) {
		candidates = append(candidates, attach(host, pronouns)...)
	}
	for headword, forms := range words {
		stem, isVerb := strings.CutSuffix(headword, "r")
		isVerb = isVerb && slices.ContainsFunc(forms, func(form string) bool { return strings.HasSuffix(form, "ndo") })
		if !isVerb {
			if common[headword] {
				candidates = append(candidates, spanishDiminutives(headword)...)
			}
			continue
		}
		if common[headword] {
			derived = append(derived, attach(headword, pronouns)...)
		}
		for _, form := range append(forms, stem+"d") {
			if endsInAny(form, "aednr") || strings.HasSuffix(form, "ndo") {
				candidates = append(candidates, attach(form, pronouns)...)
			}
		}
	}
	return append(derived, slices.DeleteFunc(candidates, func(word string) bool { return !used[word] })...)
}

// respelt keeps the sound of a stem's last consonant before E or I.
var respelt = strings.NewReplacer("ce", "que", "ci", "qui", "ge", "gue", "gi", "gui", "ze", "ce", "zi", "ci")

// attachSpanish is attach for a stem that came before A or O.
func attachSpanish(stem, endings string) (words []string) {
	if stem == "" {
		return nil
	}
	last := len(stem) - 1
	for _, tail := range attach(stem[last:], endings) {
		words = append(words, stem[:last]+respelt.Replace(tail[:2])+tail[2:])
	}
	return words
}

// spanishStem removes the vowel that ends a noun or an adjective.
func spanishStem(word string) string {
	if endsInAny(word, "aeo") {
		return word[:len(word)-1]
	}
	return word
}

func spanishDiminutives(word string) []string {
	return attachSpanish(spanishStem(word), "ito ita itos itas")
}

// inflectSpanish conjugates what looks like an infinitive, with its pronouns, and
// gives anything else its genders, numbers, diminutives and augmentatives.
func inflectSpanish(word string) []string {
	var forms []string
	if stem, found := strings.CutSuffix(word, "ar"); found {
		forms = attachSpanish(stem, "ar o as a amos ais an e es emos eis en aste aron asteis aba abas aban abais "+
			"are aras ara aran aren ares aria arias arian ase ases asen ad aos ando ado ada ados adas ador adora on ona ones")
	} else if strings.HasSuffix(word, "er") || strings.HasSuffix(word, "ir") {
		forms = append(attach(word, "e as a an ia ias ian"), word)
		forms = append(forms, attach(word[:len(word)-2], "o es e emos imos eis is en a as amos ais an i iste io ieron "+
			"ia ias ian iais iera iese ed id iendo ido ida idos idas")...)
	} else {
		forms = append(attach(word, "s es"), spanishDiminutives(word)...)
		return append(forms, attachSpanish(spanishStem(word), "o a os as illo illa illos illas azo aza azos azas on ona ones onas ote ota otes otas")...)
	}
	for _, form := range forms {
		forms = append(forms, attach(form, pronouns)...)
	}
	return forms
}

func endsInAny(word, letters string) bool { return strings.TrimRight(word, letters) != word }
