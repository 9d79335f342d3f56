package words

import (
	"fmt"
	"strings"
	"testing"

	"fivesix/internal/engine"
)

// pasted writes each row as its word and then any details, with a dot for each blank row.
func pasted(t *testing.T, text string) string {
	t.Helper()
	rows, _, err := ReadPaste(text)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	var written []string
	for _, row := range rows {
		for len(written) < row.Position {
			written = append(written, ".")
		}
		written = append(written, strings.TrimRight(strings.Join([]string{row.Word, row.Clue, row.Note, row.Link, row.Date}, "|"), "|"))
	}
	return strings.Join(written, " ")
}

func TestPastes(t *testing.T) {
	for want, texts := range map[string][]string{
		"cat dog friend": {
			"cat, dog, friend", "cat dog  friend\n", "cat\r\ndog\r\nfriend\r\n", "cat\tdog\tfriend", "cat,dog,friend", "1.\tcat\n2.\tdog\n3.\tfriend",
			"\ufeffWord\ncat\ndog\nfriend", "Daily\ncat\ndog\nfriend", "Spellings:\ncat\ndog\nfriend", "cat, dog\nfriend", "1\tcat\n2\tdog\n3\tfriend",
			"Draft\tcat\nReady\tdog\nDraft\tfriend", "cat\tDraft\ndog\tReady\nfriend\tDraft", "Monday\tcat\nTuesday\tdog\nWednesday\tfriend",
			"This week's words: cat, dog, friend", "Spellings - cat, dog, friend", "Pets: cat, dog\nfriend", "Draft\tcat\nReady\tdog\nDone\tfriend", "lunes\tcat\nmartes\tdog\nmiércoles\tfriend",
			"Status,Daily,Note\nDraft,cat,\nReady,dog,\nDone,friend,",
		},
		"cat|a pet dog|it barks, a lot": {
			"cat\ta pet\ndog\tit barks, a lot", "cat - a pet\ndog – it barks, a lot", "1. cat: a pet\n2. dog = it barks, a lot", "cat, a pet\ndog, it barks, a lot",
			"Clue,Word\na pet,cat\n\"it barks, a lot\",dog", "Mot;Indice\ncat;a pet\ndog;it barks, a lot", "cat,a pet\ndog,\"it barks, a lot\"",
			"word, clue\ncat, a pet\ndog, \"it barks, a lot\"", "cat\t\"a\npet\"\ndog\tit barks, a lot",
		},
		// A list's own words are shown to its author in this form, to be changed.
		"big|large, huge cat|🐱 dog|the #1 pet four|2+2 seven|7": {"big - large, huge\ncat - 🐱\ndog - the #1 pet # to check\nfour - 2+2\nseven - 7"},
		"cat|a pet,mostly dog|it barks,bites":                   {"cat - a pet,mostly\ndog - it barks,bites"},
		"cat|Small, and purrs. dog|Big, and barks.":             {"cat - Small, and purrs.\ndog - Big, and barks."},
		"cat|a pet dog|it barks x-ray": {
			"cat- a pet\ndog -it barks\nx-ray", "cat—a pet\ndog—it barks\nx-ray", "1. **cat** – a pet\n2. dog (n.): it barks\n3. x-ray",
			"Wort;Hinweis\ncat;a pet\ndog;it barks\nx-ray;",
		},
		"cat|a\tpet dog|it barks": {"Word,Clue\ncat,a\tpet\ndog,it barks"},
		"cat|pet dog|animal":      {"cat\tpet\ndog\tanimal", "cat,pet\ndog,animal"},
		"cat|a pet":               {"cat\ta pet", "cat - a pet"},
		"Work Worm Word World":    {"Work\nWorm\nWord\nWorld", "Work,Worm,Word,World", "Work,\nWorm,\nWord,\nWorld,"},
		"word work world":         {"word\nwork\nworld", "word, work, world"},
		"a b c d e f":             {"a\tb\tc\nd\te\tf"},
		"crane . . ice cream ok":  {"crane\n\n\nice cream\nok", "1\tcrane\n2\t\n3\t\n4\tice cream\n5\tok"},
		`crane|a "tall" bird|On page 3|https://example.com/a?b=1,2|Fri 1 Jan slate||||2027-01-02`: {
			"Date\tWord\tClue\tNote\tLink\nFri 1 Jan\tcrane\ta \"tall\" bird\tOn page 3\thttps://example.com/a?b=1,2\n2027-01-02\tslate",
			"Fri 1 Jan\tcrane\ta \"tall\" bird\tOn page 3\thttps://example.com/a?b=1,2\n2027-01-02\tslate\t\t\t",
		},
	} {
		for _, text := range texts {
			if got := pasted(t, text); got != want {
				t.Errorf("%q was read as %s, want %s", text, got, want)
			}
		}
	}
}

func TestADraftSaysWhatItSkipsAndWhy(t *testing.T) {
	builtIn, _ := BuiltIn()
	rows, _, _ := ReadPaste("ox, Wednesday, I, café, ice cream, don't, OX, bitch, слово, antidisestablishment, b4, caf\ufffd, characteristics")
	built, err := Draft{Code: "x", Base: builtIn.Find("en"), Rows: rows}.Build()
	if got := fmt.Sprint(built.Entries); err != nil || got != "[{OX ox } {WEDNESDAY Wednesday } {CAFE café } {CHARACTERISTICS characteristics }]" {
		t.Errorf("the entries are %s, %v", got, err)
	}
	const want = "[{I too_short 1} {ice cream has_space 1} {don't has_punctuation 1} {OX duplicate 1} {bitch blocked 1} {слово other_letter 1} " +
		"{antidisestablishment too_long 1} {b4 not_a_word 1} {caf\ufffd garbled 1}]"
	if got := fmt.Sprint(built.Skipped); got != want {
		t.Errorf("it skipped %s", got)
	}
}

func TestAClueNeverSpellsItsWord(t *testing.T) {
	builtIn, _ := BuiltIn()
	for _, test := range []struct{ code, secret, clue, want string }{
		{"en", "FRIEND", "My Friend has friends, and is “friendly”.", "My ____ has ____s, and is “____ly”."},
		{"en", "CAT", "A cat can catch a bobcat.", "A ____ can catch a bobcat."},
		{"en", "CAFE", "Le café", "Le ____"},
		{"fr", "COEUR", "Mon cœur", "Mon ____"},
		{"es", "CANA", "Una caña, una cana", "Una caña, una ____"},
	} {
		if got := builtIn.Find(test.code).Conceal(test.clue, engine.DecodeWord(test.secret)); got != test.want {
			t.Errorf("%q became %q, want %q", test.clue, got, test.want)
		}
	}
}

func FuzzPaste(f *testing.F) {
	f.Add("Date\tWord\tClue\n1/2\tcat\t\"a\npet\"\n\ndog - it barks")
	f.Add("1. cat, a pet\n2. dog, it barks")
	builtIn, _ := BuiltIn()
	f.Fuzz(func(t *testing.T, text string) {
		rows, _, _ := ReadPaste(text)
		built, _ := Draft{Code: "x", Base: builtIn.Find("fr"), Rows: rows}.Build()
		if len(built.Entries)+len(built.Skipped) > len(rows) {
			t.Errorf("%d rows gave %v and %v", len(rows), built.Entries, built.Skipped)
		}
		for _, entry := range built.Entries {
			if !built.Language.IsAnswer(entry.Word) || strings.ContainsAny(entry.Spelling, "\t\n") {
				t.Errorf("the entry %q cannot be played or stored", entry)
			}
		}
	})
}
