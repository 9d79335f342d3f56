package words

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// answersOf lists every length's answers.
func answersOf(language *Language) string {
	return strings.Trim(fmt.Sprint(slices.Concat(language.answers().byLength[:]...)), "[]")
}

// wantFindings checks that there is a finding for each pattern, in which … stands
// for anything, and no other.
func wantFindings(t *testing.T, about any, report Report, patterns ...string) {
	t.Helper()
	matches := func(finding *Finding, pattern string) bool {
		rest := finding.String()
		for part := range strings.SplitSeq(pattern, "…") {
			var found bool
			if _, rest, found = strings.Cut(rest, part); !found {
				return false
			}
		}
		return true
	}
	if !slices.EqualFunc(report.Findings, patterns, matches) {
		t.Errorf("%q: the findings are %q, want %q", about, report.Findings, patterns)
	}
}

func TestFilesThatLeaveNoDoubt(t *testing.T) {
	for name, texts := range map[string][]string{
		"answers.txt": {
			"1. tiger\n2. zebra", "1) tiger\n(2) zebra", "1.\ttiger\n2.\tzebra", "1 - tiger\n2: zebra", "1.tiger\n1.2 zebra", "1,tiger\n2,zebra",
			"a) tiger\nb. zebra", "iv. tiger\nV.\tzebra", "1.\u00a0\u00a0tiger\n٢. zebra", "1. tiger\t2. zebra", "- [ ] tiger\n- [x] zebra",
			"- tiger\n* zebra", "•\ttiger\n\uF0B7\tzebra", "•tiger\n– zebra", "☐ tiger\n✔️ zebra", "tiger\n- zebra", "1. Tiger\n2. Zebra",
			"tiger 120\nzebra\t45", "tiger,120\nzebra;45", "tiger: 1,200\nzebra (45)", "tiger 0.5 3%\nzebra=1.2e-5", "    120 tiger\n     45 zebra",
			"1. tiger - 120\n2. zebra(45)", "ti\u00adger\vzebra\f", "“tiger”، ‘zebra’", "tiger\n\nzebra\n\ntiger", "# Week 12\n\ntiger\nTiger\nzebra",
			"-tiger\n-zebra", " –tiger # large\n–zebra", "1-tiger\n2-zebra", "1 -tiger\n2 -zebra", "1. tiger.\n2. zebra.", "-tiger.\n-zebra.",
			"# 2 words\n#2026 spring term\ntiger #1 cat\nzebra",
		},
		"Answers.CSV": {
			"word\ntiger\nzebra", "Notes;Word\nlarge;tiger\nplain;zebra", "\uFEFFWords,Notes\r\ntiger,\"large, \"\"striped\"\"\ncat\"\r\n,\r\nzebra,",
			"notes, if any\tword\nbig, fierce\ttiger\n\tzebra", "sep=;\n\"No.\";\"WORD\"\n1;tiger\n2;zebra", "#,word\n1,tiger\n2,zebra",
			"tiger\nzebra", ",tiger,\n,zebra,", "tiger;1,5\nzebra;2", ",,\n, word ,\n, 1. tiger ,\n, 2. zebra ,",
			"word,notes\ntiger,a 6\" claw\nzebra,\"a, b\"", "notes,word\n6\" claw,tiger\n\n2\" hoof,zebra", "word\ntiger 120\n2. zebra (45)", "tiger 120\nzebra 45",
		},
		"answers.json": {
			`["tiger","zebra"]`, "\uFEFF[\n  \" Tiger \",\n  \"Zebr\\u0061\"\n]\n", `{"words": ["tiger", "zebra"]}`, `{"Answers": ["tiger", "zebra"]}`,
			`[{"word": "tiger", "count": 120}, {"Word": "zebra"}]`,
		},
		"answers.dic": {"2\ntiger/SM\nzebra/SM", "2\n\tA licence.\n# A note.\n/ Another.\ntiger po:noun\nzebra/12,34\t7", "#LID 1033\r\ntiger\r\nzebra\r\n"},
	} {
		for _, text := range texts {
			report := files{"x/" + name: text}.report(t)
			if got := answersOf(report.Language); got != "TIGER ZEBRA" {
				t.Errorf("%s: %q was read as %s", name, text, got)
			}
			wantFindings(t, text, report)
		}
	}
}

func TestNothingDoubtfulPassesInSilence(t *testing.T) {
	const both = "TIGER ZEBRA"
	for _, test := range []struct {
		name, text, answers string
		findings            []string
	}{
		{"txt", "Week 12 spelling\n\n1. tiger\n2. zebra", both, []string{`skipped 1…title…(line 1 "Week 12 spelling")`}},
		{"txt", "Animals\n- tiger\nWeek 2\n- zebra", both, []string{`skipped 2…title…(line 1 "Animals", line 3 "Week 2")`}},
		{"txt", "animals\n1. tiger\n2. zebra\n3. Tiger\nZebra", both + " ANIMALS", []string{`heading…line 1`}},
		{"txt", "Week 12\ntiger\nzebra", both, []string{`title…line 1`}},
		{"txt", "word\tcount\ntiger\t120\nzebra\t45", both, []string{`title…line 1`, `table…line 1`}},
		{"txt", "Animals:\n=====\ntiger\nzebra\n17", both, []string{`skipped 3…not a letter…line 1…line 2…line 5`}},
		{"txt", "week 12\ntiger\nzebra", "WEEK " + both, []string{`number was dropped…line 1`}},
		{"txt", "word\ntiger\nzebra", "WORD " + both, []string{`heading…line 1`}},
		{"txt", "Word\ntiger\nzebra", both, []string{`skipped 1…title…line 1`}},
		{"csv", "Work\nWorm\nWord\nWorld", "WORD WORK WORM WORLD", nil},
		{"txt", "ANIMALS\n\nTIGER\nZEBRA", both + " ANIMALS", []string{`heading…line 1`}},
		{"txt", "words,notes\ntiger,large", "TIGER", nil},
		{"txt", "tiger\tlarge\nzebra\tplain", "LARGE PLAIN " + both, []string{`table…line 1`}},
		{"txt", "tiger\tlarge", "LARGE TIGER", []string{`table…line 1`}},
		{"txt", "#1 tiger\n#2. zebra\nhorse", "HORSE", []string{`skipped 2…comment…line 1 "#1 tiger", line 2`}},
		{"txt", "Animals\n-tiger\n-zebra", both, []string{`title…line 1`}},
		{"txt", "tiger\n-ness", "TIGER", []string{`hyphen…line 2`}},
		{"txt", "1. tiger\n2. approx.\n3. zebra", both, []string{`full stop…line 2`}},
		{"csv", "word\nweek 12\ntiger\nzebra", "WEEK " + both, []string{`number was dropped…line 2`}},
		{"txt", "tiger\nlion - a large, hairy", "LION TIGER", nil},
		{"txt", "gatos\nlivro\nde vez em quando", "GATOS LIVRO", []string{`skipped 1…space…line 3`}},
		{"txt", "tiger\n-tion\n3-sided\nzebra", both, []string{`hyphen…line 2`, `digit…line 3`}},
		{"txt", "tiger\nhorse/SM\n[\"camel\"]\nzebra", both, []string{`.dic…line 2`, `.json…line 3`}},
		{"txt", "tiger\na\nmisunderstandings\n𐐀𐐁𐐂𐐃𐐄\nिकताब\nzebra", both, []string{`only one letter…line 2`, `more than 15…line 3`, `Plane…line 4`, `vowel sign…line 5`}},
		{"txt", "Aaron\nParis\napple", "AARON APPLE PARIS", []string{`skip_capitalised…line 1 "Aaron", line 2 "Paris"`}},
		{"txt", "λόγος\nήλιος", "ΉΛΙΟΣ ΛΌΓΟΣ", []string{`ΉΌ…fold_accents…line 1…line 2`}},
		{"txt", "слово\nкни\u0301га", "СЛОВО", []string{`stress mark…fold_accents…line 2`}},
		{"txt", "tiger\nzebrа\nﬁnish\ncœur\nmᵐᵉs", "CŒUR MᵐᵉS TIGER ZEBRА ﬁNISH", []string{`another script…line 2…line 3…line 4…line 5`}},
		{"csv", "Week 12;\n;\nWord;Notes\ntiger;large\n;stray\nWord;Notes\nzebra;plain;horse\nWeek 2;", both,
			[]string{`above the heading…line 1`, `nothing in the column…line 5`, `repeats the heading…line 6`, `right of…line 7 "horse"`, `space…line 8`}},
		{"csv", "word,notes\ntiger,\"two\nlines\"\nsea lion,\nzebra,", both, []string{`space…line 4`}},
		{"csv", "WORD,COUNT\nTIGER,1\nZEBRA,2\nTOTAL,3", "TIGER TOTAL ZEBRA", []string{`a total…line 4`}},
		{"csv", "term\ntiger\nzebra", "TERM " + both, []string{`heading…line 1`}},
		{"csv", "Animal,Notes\nTiger,large\nZebra,plain", both, nil},
		{"csv", "tiger\nword\nzebra", "WORD " + both, nil},
		{"json", "{\"title\": \"Zoo\",\n\"words\": [\"tiger\",\nnull, 7, [\"horse\"],\n\"sea lion\", \"zebra\"]}", both,
			[]string{`beside "words"…line 1 "title"`, `skipped 3…line 3 "null"`, `space…line 4`}},
		{"dic", "3\ntiger/S\nand\\/or/S\nzebra", both, []string{`skipped 1…line 3`}},
	} {
		report := files{"x/answers." + test.name: test.text}.report(t)
		if got := answersOf(report.Language); got != test.answers {
			t.Errorf("%q was read as %s, want %s", test.text, got, test.answers)
		}
		wantFindings(t, test.text, report, test.findings...)
	}
}

func TestFilesThatAreNotRead(t *testing.T) {
	report := files{
		"x/answers.txt": "tiger", "x/answers.csv": "zebra", "x/allowed.xlsx": "",
		"x/README.txt": "", "x/.DS_Store": "", "x/~$allowed.xlsx": "", "x/answers.aff": "",
	}.report(t)
	if got := answersOf(report.Language); got != "TIGER" {
		t.Errorf("the answers are %s", got)
	}
	wantFindings(t, "strays", report, "x/allowed.xlsx: this file is not read", "x/answers.csv: this file is not read…answers.txt")
}

func TestAFindingCountsWhatItDoesNotQuote(t *testing.T) {
	report := files{"x/answers.txt": "tiger\n" + strings.Repeat(strings.Repeat("long", 1000)+"\n", 300)}.report(t)
	wantFindings(t, "long words", report, "skipped 300 entries…line 21…and 280 more)")
	if finding := report.Findings[0]; len(finding.Quotes) != maxQuotes || len(finding.String()) > 1500 {
		t.Errorf("it has %d quotes, and %d bytes", len(finding.Quotes), len(finding.String()))
	}
}

func TestDefinitions(t *testing.T) {
	report := files{
		"x/answers.txt": "tiger\nzebra\nword", "x/blocked.txt": "zebra\nox",
		"x/definitions.tsv": "Word\tMeaning\n# A note.\nTiger\t\"a \"\"big\"\" cat\"\tnoun\r\ntiger\t\"fierce\" or \"bold\"\n\nzebra\ta horse\n" +
			"horse a steed\na\ta bull\ntiger\t" + strings.Repeat("x", maxSenseLen+1),
	}.report(t)
	for text, want := range map[string][]Sense{"tiger": {{"noun", `a "big" cat`}, {"", `"fierce" or "bold"`}}, "zebra": nil, "word": nil} {
		if word, _ := report.Language.ParseAnyLength(text); !slices.Equal(report.Language.Senses(word), want) {
			t.Errorf("%s means %q, want %q", text, report.Language.Senses(word), want)
		}
	}
	wantFindings(t, "definitions", report, `blocked…line 2 "zebra"`, "no meaning…line 7", "cannot be played…line 8", "limit…line 9")
}

func TestDefinitionsWithLineBreaks(t *testing.T) {
	report := files{
		"x/answers.txt":     "tiger\nzebra\nhorse\ncamel",
		"x/definitions.tsv": "tiger\t\"a big cat,\n# 1 in Asia\"\tnoun\r\nzebra\t\"a horse\r\nhorse\tover 58\"\r\na\ta bull\r\ncamel\t\"ship\" of the desert",
	}.report(t)
	for text, want := range map[string]Sense{
		"tiger": {"noun", "a big cat, # 1 in Asia"}, "zebra": {"", `"a horse`}, "horse": {"", `over 58"`}, "camel": {"", `"ship" of the desert`},
	} {
		if word, _ := report.Language.ParseAnyLength(text); !slices.Equal(report.Language.Senses(word), []Sense{want}) {
			t.Errorf("%s means %q, want %q", text, report.Language.Senses(word), want)
		}
	}
	wantFindings(t, "definitions", report, "cannot be played…line 5")
}

func TestAnUnclosedQuoteSwallowsNoWords(t *testing.T) {
	for _, rows := range []string{
		"tiger,\"large\nzebra,plain", "tiger,\"large\nzebra,\"plain\"\nhorse,", "tiger,6\" claw,\"large\nzebra,plain", "tiger,\"big\" cat\nzebra,plain",
	} {
		folder := files{"x/answers.csv": "word,notes\n\n" + rows}.folder()
		if _, _, err := (LanguageSet{}).LoadDir(folder, anyLength); err == nil || !strings.Contains(err.Error(), "line 3: not valid CSV") {
			t.Errorf("%q gave %v", rows, err)
		}
	}
}

func TestAListBorrowsBlockedWordsUnlessItHasItsOwn(t *testing.T) {
	for _, test := range []struct {
		files    files
		answers  string
		findings []string
	}{
		{files{"en/answers.txt": "tiger\nbitch\nsalope"}, "TIGER SALOPE", []string{`blocked…(line 2 "bitch")`}},
		{files{"x/answers.txt": "tiger\nzebra\nbitch\nsalope"}, "TIGER ZEBRA SALOPE", []string{`blocked…line 3`, `"extends": "fr"…(line 4 "salope")`}},
		{files{"x/answers.txt": "fleur\nchien\nsalope"}, "CHIEN FLEUR", []string{`blocked…line 3`}},
		{files{"en/answers.txt": "tiger\nbitch", "en/blocked.txt": ""}, "BITCH TIGER", nil},
		{files{"x/answers.txt": "tiger\nsalope", "x/language.json": `{"extends": "en"}`}, "TIGER SALOPE", nil},
	} {
		report := test.files.report(t)
		wantFindings(t, test.files, report, test.findings...)
		if got := answersOf(report.Language); got != test.answers {
			t.Errorf("%q: the answers are %s, want %s", test.files, got, test.answers)
		}
	}
}

func TestNotes(t *testing.T) {
	for _, test := range []struct{ answers, settings, want string }{
		{"Fruit\nApple\nLemon\nMango", ``, `names and titles are played like any other word. If the first, line 1 "Fruit",`},
		{"Fruit\nApple", `, "skip_capitalised": false`, ""},
		{"APPLE\nLEMON", ``, ""},
		{"said, friend", `, "daily_lengths": [4, 5, 6, 7]`, ""},
		{"said, friend", `, "daily_lengths": [5, 7]`, `No answer has a length in "daily_lengths"`},
	} {
		report := files{"x/answers.txt": test.answers, "x/language.json": `{"extends": "en"` + test.settings + `}`}.report(t)
		if got := strings.Join(report.Tips, "\n"); !strings.Contains(got, test.want) || test.want == "" && got != "" {
			t.Errorf("%q: the notes are %q, want %q", test, got, test.want)
		}
	}
}
