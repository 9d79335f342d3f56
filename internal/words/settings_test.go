package words

import (
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing"

	"fivesix/internal/engine"
)

func TestSettingsSettleTheDoubts(t *testing.T) {
	for _, test := range []struct {
		words, settings, answers string
		spellings                map[string]string
	}{
		{"Aaron,PARIS,apple,Table,table", `{"skip_capitalised": true}`, "APPLE TABLE", nil},
		{"Aaron,apple", `{"skip_capitalised": false}`, "AARON APPLE", nil},
		{"λόγος,ήλιος", `{"fold_accents": true}`, "ΗΛΙΟΣ ΛΟΓΟΣ", map[string]string{"ΛΟΓΟΣ": "ΛΟΓΟΣ", "λογός": "ΛΟΓΟΣ", "πρωΐα": "ΠΡΩΙΑ"}},
		{"λόγος", `{"fold_accents": false}`, "ΛΌΓΟΣ", map[string]string{"ΛΟΓΟΣ": "ΛΟΓΟΣ"}},
		{"кни\u0301га,район,ёлочка", `{"fold_accents": true}`, "КНИГА РАЙОН ЕЛОЧКА", map[string]string{"сло\u0301во": "СЛОВО"}},
		{"שֻׁלְחָן,שולחן", `{"fold_accents": true}`, "שלחן שולחן", nil},
		{"señor,árbol,tiếng", `{"fold_accents": true, "alphabet": "ABEÊGILNÑORST"}`, "ARBOL SEÑOR TIÊNG", map[string]string{"SÈÑÕR": "SEÑOR"}},
		{"ılgın,dinî", `{"fold_accents": true}`, "DİNİ ILGIN", map[string]string{"BİLGİ": "BİLGİ", "millî": "MİLLİ"}},
		{"cœur,table,Œuvre", `{"expansions": {"œ": "oe"}, "skip_capitalised": true}`, "COEUR TABLE", map[string]string{"SŒUR": "SOEUR", "cœurs": ""}},
		{"café,naïve", `{"extends": "en", "fold_accents": true}`, "CAFE NAIVE", nil},
	} {
		report := files{"x/answers.txt": test.words, "x/language.json": test.settings}.report(t)
		if got := answersOf(report.Language); got != test.answers {
			t.Errorf("%s with %s was read as %s, want %s", test.words, test.settings, got, test.answers)
		}
		wantSpelling(t, report.Language, test.spellings)
		wantFindings(t, test.words, report)
	}
	if language := (files{"x/answers.txt": "Aaron,apple", "x/language.json": `{"skip_capitalised": true}`}).load(t); !language.Accepts(engine.DecodeWord("AARON")) {
		t.Error("a name cannot be guessed")
	}
}

func TestAWordOutsideTheAlphabetIsSkipped(t *testing.T) {
	for _, settings := range []string{`{"alphabet": "ABCEF"}`, `{"keyboard_rows": ["ABC", "EF"]}`} {
		report := files{"x/answers.txt": "cabba\ncafé\nzebra", "x/language.json": settings}.report(t)
		wantFindings(t, settings, report, `skipped 1…fold_accents…line 2`, `skipped 1…"alphabet"…line 3`)
	}
}

func TestExtends(t *testing.T) {
	french := shippedLanguage(t, "fr")
	rude := french.Answers(6)[0]
	class := files{
		"x/answers.txt": "cœur\nzzyzx\nmañana", "x/blocked.txt": rude.String(), "x/definitions.tsv": "coeur\tl'organe",
		"x/language.json": `{"extends": "FR", "alphabet": "Ñ"}`,
	}.load(t)
	if got := fmt.Sprint(class.Name, " ", answersOf(class), " ", class.KeyboardRows()); got != "x COEUR ZZYZX MAÑANA [AZERTYUIOP QSDFGHJKLM WXCVBN Ñ]" {
		t.Errorf("got %s", got)
	}
	wantSpelling(t, class, map[string]string{"école": "ECOLE", "sœur": "SOEUR"})
	if !class.Accepts(engine.DecodeWord("ECOLE")) || len(class.Guesses(5)) != len(french.Guesses(5))+len(slices.DeleteFunc(slices.Clone(class.Answers(5)), french.Accepts)) {
		t.Error("it does not have the French guesses and its own")
	}
	if !class.Blocked(rude) || french.Blocked(rude) || class.Senses(engine.DecodeWord("COEUR"))[0].Text != "l'organe" {
		t.Error("its own blocked words and definitions are not its own")
	}

	english := shippedLanguage(t, "en")
	dropped := english.Answers(5)[0]
	milder := files{"EN/language.json": `{"extends": "en"}`, "EN/blocked.txt": dropped.String()}.load(t)
	if milder.Code != "en" || milder.Name != "English" || !slices.Equal(milder.Answers(5), english.Answers(5)[1:]) {
		t.Errorf("%s (%s) has %d answers", milder.Code, milder.Name, len(milder.Answers(5)))
	}
	for _, word := range english.Guesses(5) {
		if word != dropped && (milder.Blocked(word) != english.Blocked(word) || !slices.Equal(milder.Senses(word), english.Senses(word))) {
			t.Fatalf("%s is not blocked or defined as it is in English", word)
		}
	}
}

func TestLengthsOnOffer(t *testing.T) {
	for _, test := range []struct{ words, settings, want string }{
		{"because,friend,said", `{}`, "[4 6 7] [4 6 7]"},
		{"because,friend,said,their", `{}`, "[4 5 6 7] [4 5 6 7]"},
		{"because,friend,said," + strings.Join(wholeLanguage(t), ","), `{}`, "[5] [5]"},
		{"because,friend,said," + strings.Join(wholeLanguage(t), ","), `{"daily_lengths": [6, 4]}`, "[4 5 6] [4 6]"},
		{"because,friend,said,their", `{"daily_lengths": [6, 4, 6]}`, "[4 5 6] [4 6]"},
		{"because,friend", `{"daily_lengths": [5, 6]}`, "[6 7] [6]"},
		{"because,their", `{"daily_lengths": [4]}`, "[5 7] [5 7]"},
	} {
		language := files{"x/answers.txt": test.words, "x/language.json": test.settings}.load(t)
		if got := fmt.Sprint(language.AllowedLengths(onlyFive), language.DailyLengths); got != test.want {
			t.Errorf("%s with %s offers and has dailies of %s, want %s", test.words, test.settings, got, test.want)
		}
	}
}

func TestAGameIsWonFromTheKeyboardOfANewList(t *testing.T) {
	for _, test := range []struct{ secret, words, settings, keys string }{
		{"BECAUSE", "know", `{}`, "BECAUSE"},
		{"СЛОВО", "книга", `{}`, "СЛОВО"},
		{"GRÖßE", "tiger", `{}`, "GROSE"},
		{"ΛΌΓΟΣ", "λόγος", `{"fold_accents": true}`, "ΛΟΓΟΣ"},
		{"ᲬᲘᲒᲜᲘ", "წიგნი", `{}`, "წიგნი"},
	} {
		catalog := LanguageSet{files{"x/answers.txt": test.words, "x/language.json": test.settings}.load(t)}
		secret, rules := engine.DecodeWord(test.secret), engine.StandardRules()
		rules.WordLength = secret.Len()
		game, _ := engine.New(rules, secret)
		language := ForGame(catalog[0], secret)
		keyboard := strings.Join(catalog[0].KeyboardRows(), "")
		// The list no longer says which words the secret could be, so any may be tried.
		game, err := game.Guess(strings.Repeat(string([]rune(keyboard)[0]), secret.Len()), language)
		if err == nil {
			game, err = game.Guess(test.keys, language)
		}
		if err != nil || game.Status() != engine.Win || strings.Trim(test.keys, keyboard) != "" {
			t.Errorf("%s on the keys %s: %v, %v", test.secret, keyboard, game.Status(), err)
		}
	}
}

func TestFoldedLettersAreNamed(t *testing.T) {
	report := files{"x/answers.txt": "señor,Árbol,ángel", "x/allowed.txt": "", "x/language.json": `{"fold_accents": true}`}.report(t)
	if len(report.Tips) != 1 || !strings.HasPrefix(report.Tips[0], "ÁÑ count as plain letters") {
		t.Errorf("the tips are %q", report.Tips)
	}
}

func TestTheShippedListsLeaveNoDoubt(t *testing.T) {
	lists, _ := fs.Sub(embedded, "lists")
	_, reports, err := LanguageSet{}.LoadDir(lists, anyLength)
	if err != nil {
		t.Fatal(err)
	}
	for _, report := range reports {
		wantFindings(t, report.Language.Code, report)
	}
}
