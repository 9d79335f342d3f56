package main

import (
	"slices"
	"testing"
)

func TestGlossaryKeepsTheCommonestPoliteSenses(t *testing.T) {
	meanings, err := sources{wordnetDir: folderWith(t, map[string]string{
		"cntlist.rev": "crane%1:05:00:: 1 2\ncrane%2:29:00:: 1 9\n",
		"index.noun":  "  1 The licence\ncrane n 8 0 8 1 01 02 03 04 05 06 07 08\n",
		"data.noun": `01 05 n 01 crane 0 000 | a wading bird; "a crane flew by"
02 18 n 01 Crane 0 001 @i 09 n 0000 | a writer
03 18 n 01 crane 0 001 ;u 06717170 n 0000 | a tall person
04 04 n 01 crane 0 000 | a sexual act
05 04 n 01 crane 0 000 | a kind of frog
06 04 n 02 crane 0 frog 0 000 | a hopper
07 04 n 01 crane 0 000 | a hidden thing
08 06 n 01 crane 0 000 | a machine that lifts
`,
		"index.verb": "crane v 1 0 1 1 01\n", "data.verb": "01 29 v 01 crane 0 000 | stretch the neck\n",
		"index.adj": "", "data.adj": "", "index.adv": "", "data.adv": "",
	})}.lexicon()
	if err != nil {
		t.Fatal(err)
	}
	g := glossary{lexicon: meanings, rude: setOf("frog"), hidden: []string{"crane: a hidden"}}
	want := []string{"crane\tstretch the neck\tverb", "crane\ta wading bird\tnoun"}
	if got := g.lines(setOf("crane", "mochi")); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}

	// With the verb hidden, the second place goes to the only polite sense that is left.
	g.hidden = append(g.hidden, "crane: stretch")
	want = []string{"crane\ta wading bird\tnoun", "crane\ta machine that lifts\tnoun"}
	if got := g.lines(setOf("crane")); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestGlossaryKeepsEverydayThings(t *testing.T) {
	meaning := func(gloss, partOfSpeech, category string, rank, count int) sense {
		return sense{gloss: gloss, partOfSpeech: partOfSpeech, category: category, rank: rank, count: count, synonyms: []string{"seal"}}
	}
	wax, stamp := meaning("wax", "noun", "27", 1, 0), meaning("stamp", "noun", "06", 2, 0)
	animal, food := meaning("animal", "noun", animals, 9, 0), meaning("food", "noun", foods, 3, 0)
	hunt, coat := meaning("hunt", "verb", "33", 1, 0), meaning("coat", "verb", "35", 2, 0)
	shut, fix, decide := meaning("shut", "verb", "35", 1, 9), meaning("fix", "verb", "35", 2, 8), meaning("decide", "verb", "31", 3, 7)
	rareName := animal
	rareName.synonyms = []string{"pinniped", "seal"}

	for name, c := range map[string]struct{ senses, want []sense }{
		"an animal displaces the third sense":     {[]sense{animal, shut, fix, decide}, []sense{shut, fix, animal}},
		"a food follows two other nouns":          {[]sense{wax, stamp, food}, []sense{wax, stamp, food}},
		"a rare name for an animal is left out":   {[]sense{wax, stamp, rareName}, []sense{wax, stamp}},
		"a second noun beats an unused verb":      {[]sense{wax, stamp, hunt}, []sense{wax, stamp}},
		"a word that is mainly a verb keeps that": {[]sense{wax, stamp, hunt, coat}, []sense{wax, hunt}},
	} {
		got := glossary{lexicon: lexicon{"seal": c.senses}}.senses("seal")
		if !slices.EqualFunc(got, c.want, func(a, b sense) bool { return a.gloss == b.gloss }) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestShorten(t *testing.T) {
	const long = "a clause that is long enough to fill most of the room that a gloss has to itself"
	for gloss, want := range map[string]string{
		"dwell; live; ":                    "dwell; live",
		"a mark, as in ":                   "a mark",
		"followed by `of'":                 "followed by 'of'",
		long + "; another; and one more":   long + "; another",
		long + " (one thing; and another)": long + " (one thing; and another)",
	} {
		if got := shorten(gloss); got != want {
			t.Errorf("shorten(%q) = %q, want %q", gloss, got, want)
		}
	}
}

func TestCapitalisedWordsLeaveOutNames(t *testing.T) {
	meanings := lexicon{
		"april":  {{category: times, synonyms: []string{"April"}}},
		"czech":  {{category: people, synonyms: []string{"Czech"}}},
		"mozart": {{category: people, instance: true}, {category: communication, synonyms: []string{"Mozart"}}},
		"paris":  {{category: "15", instance: true, synonyms: []string{"Paris"}}},
	}
	wantWords(t, setOf(capitalisedWords(setOf("April", "Czech", "Czechs", "Mozart", "Paris"), meanings)...), "april", "czech", "czechs")
}
