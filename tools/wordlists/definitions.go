package main

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

const (
	maxSenses = 3
	// A gloss longer than this many bytes is cut at a semicolon, if it has one.
	shortGloss = 90
	// A sense that the tagged texts never use is shown only to make up this many.
	minSenses = 2
)

// impoliteUsages are WordNet 3.0's labels for obscenity, ethnic slur, disparagement and slang.
var impoliteUsages = setOf("07124340", "06718862", "06717170", "07157273")

// adultGloss finds senses that WordNet leaves unlabelled, and that are sexual,
// insulting or about taking drugs.
var adultGloss = regexp.MustCompile(`(?i)sexual|\b(erotic|intercourse|copulat|genital|prostitut|promiscu|porno|` +
	`masturbat|testic|scrot|castrat|seduc|lascivious|lecher|licentious|libidin|adulter(y|er|ess|ous)|amorous|brothel|` +
	`striptease|buttock|excrement|defecat|urinat|obscen|vulgar|derogatory|disparaging|pejorative|slang|street name|` +
	`offensive (term|name|word)|term of (abuse|disparagement)|marijuana|cocaine|heroin\b|narcotic|hallucinogen|` +
	`(illicit|illegal|recreational) drug|suicide|racial group|virgin\b|mistress|sensuality|deformed|` +
	`(unattractive|ugly|unpleasant|attractive|malicious)[a-z ]* (woman|girl))`)

var glossWord = regexp.MustCompile(`[a-z]+`)

// A glossary chooses the senses that are shown after a game.
type glossary struct {
	lexicon lexicon
	rude    set
	// hidden holds the lines of hide.txt: a word, a colon, a space and the first words of a gloss.
	hidden []string
}

// lines returns the lines of definitions.tsv for the words.
func (g glossary) lines(words set) (lines []string) {
	for _, word := range words.sorted() {
		for _, s := range g.senses(word) {
			lines = append(lines, fmt.Sprintf("%s\t%s\t%s", word, shorten(s.gloss), s.partOfSpeech))
		}
	}
	return lines
}

// senses returns the commonest polite senses of word, with the animal or the food that it names.
func (g glossary) senses(word string) (chosen []sense) {
	candidates := slices.DeleteFunc(slices.Clone(g.lexicon[word]), func(s sense) bool {
		// A sense of the word with a capital is a name or an abbreviation.
		return !slices.Contains(s.synonyms, word) || !g.polite(word, s)
	})
	sortByUse(candidates)
	concrete := animalOrFood(word, candidates)
	room := maxSenses
	if concrete >= 0 {
		room--
	}
	for i, s := range candidates {
		wanted := len(chosen) < minSenses || s.count > 0
		if i == concrete {
			chosen = append(chosen, s)
		} else if wanted && room > 0 {
			chosen = append(chosen, s)
			room--
		}
	}
	return chosen
}

// sortByUse puts the commonest senses first. Among those with no count, a verb
// follows the second noun, if the word has more senses as a noun.
func sortByUse(senses []sense) {
	sensesAs := map[string]int{}
	for _, s := range senses {
		sensesAs[s.partOfSpeech]++
	}
	place := func(s sense) int {
		if s.partOfSpeech == "verb" && s.count == 0 && sensesAs["noun"] > sensesAs["verb"] {
			return s.rank + 1
		}
		return s.rank
	}
	slices.SortStableFunc(senses, func(a, b sense) int { return cmp.Or(b.count-a.count, place(a)-place(b)) })
}

// animalOrFood returns the index of the first animal among the senses, or else of the
// first food, or else -1. The tagged texts seldom use these, yet a child thinks of them first.
func animalOrFood(word string, senses []sense) int {
	for _, category := range []string{animals, foods} {
		// A sense that WordNet lists under another word is mostly a rare name for the thing.
		named := func(s sense) bool { return s.category == category && (s.synonyms[0] == word || s.rank == 1) }
		if i := slices.IndexFunc(senses, named); i >= 0 {
			return i
		}
	}
	return -1
}

func (g glossary) polite(word string, s sense) bool {
	hides := func(line string) bool { return s.isNamedBy(line, word) }
	// A rude synonym betrays a slang sense, but the main sense may have one by chance, as ROOSTER does.
	slangy := s.rank > 1 && g.rude.hasAny(s.synonyms)
	return !slangy && !impoliteUsages.hasAny(s.usages) && !adultGloss.MatchString(s.gloss) &&
		!g.rude.hasAny(glossWord.FindAllString(strings.ToLower(s.gloss), -1)) && !slices.ContainsFunc(g.hidden, hides)
}

// isNamedBy reports whether a line of hide.txt means this sense of word.
func (s sense) isNamedBy(line, word string) bool { return strings.HasPrefix(word+": "+s.gloss, line) }

// has reports whether a line of hide.txt names any sense.
func (l lexicon) has(line string) bool {
	word, _, _ := strings.Cut(line, ":")
	return slices.ContainsFunc(l[word], func(s sense) bool { return s.isNamedBy(line, word) })
}

// exampleLeadIn is what remains at the end of a gloss whose examples are gone.
var exampleLeadIn = regexp.MustCompile(`([ ;:,(]|\be\.g\.|\bas in( the (phrase|expression))?)+$`)

// shorten keeps the first clause of a gloss, and as many more as fit.
func shorten(gloss string) string {
	gloss = exampleLeadIn.ReplaceAllString(gloss, "")
	for i := len(gloss) - 1; i > 0 && len(gloss) > shortGloss; i-- {
		if gloss[i] == ';' && strings.Count(gloss[:i], "(") == strings.Count(gloss[:i], ")") {
			gloss = gloss[:i]
		}
	}
	return strings.ReplaceAll(strings.TrimSpace(gloss), "`", "'")
}
