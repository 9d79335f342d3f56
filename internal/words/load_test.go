package words

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/text/encoding/unicode"

	"fivesix/internal/engine"
)

type files map[string]string

func anyLength(int) bool { return true }

func onlyFive(length int) bool { return length == 5 }

func (f files) folder() fstest.MapFS {
	folder := fstest.MapFS{}
	for name, text := range f {
		folder[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return folder
}

func (f files) report(t *testing.T) Report {
	t.Helper()
	_, reports, err := LanguageSet{}.LoadDir(f.folder(), anyLength)
	if err != nil {
		t.Fatalf("%q: %v", f, err)
	}
	return reports[0]
}

func (f files) load(t *testing.T) *Language {
	t.Helper()
	return f.report(t).Language
}

func TestListsAsPeopleSaveThem(t *testing.T) {
	little, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("käfig\r\ngröße\r\n")
	big, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String("käfig\ngröße")
	for _, text := range []string{
		"käfig\ngröße\n", "KÄFIG\r\nGRÖẞE", "Größe\rKäfig\r", "\uFEFFkäfig\n\uFEFFgröße", little, big,
		"ka\u0308fig\ngro\u0308ße", "\n\n  käfig\u00a0\n\t\n größe\u200b\nKäfig\n", "# Tiere, 2 Stück\nkäfig # eins\ngröße",
		"käfig, größe,\n", `"käfig";"größe"`, "käfig\tgröße", "'käfig', 'größe'",
	} {
		if got := fmt.Sprint(files{"tiere/answers.txt": text}.load(t).Answers(5)); got != "[GRÖßE KÄFIG]" {
			t.Errorf("%q was read as %s", text, got)
		}
	}
}

func TestAlphabets(t *testing.T) {
	const plain, dotted = "ABCDEFGHI JKLMNOPQR STUVWXYZ", "ABCDEFGHI İJKLMNOPQ RSTUVWXYZ"
	turkish := map[string]string{"bilgi": "BİLGİ", "BİLGİ": "BİLGİ", "BI\u0307LGI\u0307": "BİLGİ", "BILGI": "BILGI", "ılgıl": "ILGIL"}
	for _, test := range []struct {
		files     files
		keyboard  string
		spellings map[string]string
	}{
		{files{"tiere/answers.txt": "käfig,größe"}, "AÄBCDEFGHI JKLMNOÖPQR STUVWXYZß", map[string]string{"GRÖẞE": "GRÖßE", "kafig": "KAFIG", "kéfig": ""}},
		{files{"ru/answers.txt": "слово,ёлочка,район"}, "АБВГДЕЁЖЗИЙ КЛМНОПРСТУФ ХЦЧШЩЪЫЬЭЮЯ", map[string]string{"Слово": "СЛОВО", "раи\u0306он": "РАЙОН", "slovo": ""}},
		{files{"el/answers.txt": "ΛΟΓΟΣ"}, "ΑΒΓΔΕΖΗΘ ΙΚΛΜΝΞΟΠ ΡΣΤΥΦΧΨΩ", map[string]string{"λογος": "ΛΟΓΟΣ"}},
		{files{"tr/answers.txt": "bilgi,BILGI"}, dotted, turkish},
		{files{"mine/answers.txt": "bilgi,ılgı"}, dotted, turkish},
		{files{"mine/answers.txt": "bilgi", "mine/language.json": `{"alphabet": "BGIİL", "folds": {"i": "İ", "ı": "I"}}`}, "BGIİL", turkish},
		{files{"x/answers.txt": "İzmir" + strings.Repeat(",miami", 30)}, dotted, map[string]string{"miami": "MIAMI"}},
		{files{"es/answers.txt": "árbol"}, "QWERTYUIOP ASDFGHJKLÑ ZXCVBNM", map[string]string{"árbol": "ARBOL"}},
		{files{"x/answers.txt": "école", "x/language.json": `{"folds": {"É": "e"}}`}, plain, map[string]string{"école": "ECOLE", "ecole": "ECOLE"}},
		{files{"x/answers.txt": "cabba", "x/language.json": `{"alphabet": ["c", "b", "a"]}`}, "CBA", map[string]string{"abcab": "ABCAB"}},
		{files{"x/answers.txt": "cabba", "x/language.json": `{"keyboard_rows": ["z c", ["A", "B"]]}`}, "ZC AB", map[string]string{"zzzzz": "ZZZZZ"}},
		{files{"x/answers.txt": "abcdefg,hijklmn,opqrstu,vwxyz"}, plain, nil},
		{files{"ka/answers.txt": "წიგნი"}, "აბგდევზთიკლ მნოპჟრსტუფქ ღყშჩცძწჭხჯჰ", map[string]string{"წიგნი": "წიგნი", "ᲬᲘᲒᲜᲘ": "წიგნი"}},
		{files{"x/answers.txt": "љубав"}, "ЂЈЉЊЋЏАБВГ ДЕЖЗИКЛМНО ПРСТУФХЦЧШ", nil},
		{files{"x/answers.txt": "ありがとう"}, "あうがとり", nil},
	} {
		language := test.files.load(t)
		if got := strings.Join(language.KeyboardRows(), " "); got != test.keyboard {
			t.Errorf("%q: the keyboard is %s, want %s", test.files, got, test.keyboard)
		}
		wantSpelling(t, language, test.spellings)
	}
}

// wholeLanguage is enough five-letter words for a list not to count as a class's.
func wholeLanguage(t *testing.T) (answers []string) {
	for _, word := range shippedLanguage(t, "en").Answers(5)[:wholeLanguageFrom] {
		answers = append(answers, strings.ToLower(word.String()))
	}
	return answers
}

func TestLengthsThatNoGameHasAreReported(t *testing.T) {
	folder := files{"x/answers.txt": "tiger\nbadger\n" + strings.Join(wholeLanguage(t), "\n"), "x/Allowed.TXT": "zebra\nlion", "x/blocked.txt": "", ".git/config": "", "notes.txt": ""}.folder()
	catalog, reports, err := LanguageSet{}.LoadDir(folder, onlyFive)
	if err != nil || !catalog[0].Accepts(engine.DecodeWord("ZEBRA")) {
		t.Fatalf("got %v, %v", catalog, err)
	}
	wantFindings(t, "lengths", reports[0], `x/answers.txt: skipped 1…--allow-variants…line 2 "badger"`, `x/allowed.txt: skipped 1…no answer has…line 2 "lion"`)
}

func TestAFolderReplacesTheLanguageOfItsName(t *testing.T) {
	shipped, _ := BuiltIn()
	catalog, _, err := shipped.LoadDir(files{"EN/answers.txt": "tiger"}.folder(), anyLength)
	if err != nil || fmt.Sprint(catalog.Codes()) != fmt.Sprint(shipped.Codes()) || len(catalog.Find("en").Answers(5)) != 1 || len(shipped.Find("en").Answers(5)) == 1 {
		t.Errorf("got %v, %v", catalog, err)
	}
}

func TestWhatStopsTheStart(t *testing.T) {
	var characters string
	for r := '一'; r < '一'+100; r++ {
		characters += strings.Repeat(string(r), 5) + "\n"
	}
	settings := func(json string) files { return files{"x/answers.txt": "cabba", "x/language.json": json} }
	for want, folder := range map[string]files{
		"x/answers.txt: line 2: this is not UTF-8":               {"x/answers.txt": "tiger\r\nse\xf1or"},
		"x/answers.txt: line 1: this has NUL bytes":              {"x/answers.txt": "t\x00i\x00g\x00"},
		"the folder has only Week 12.csv, language.json":         {"x/Week 12.csv": "tiger", "x/language.json": `{"extends": "en"}`},
		"the folder has only answers.xlsx, language.json":        {"x/answers.xlsx": "", "x/language.json": `{"extends": "en"}`},
		"x/answers.csv: line 1: two columns":                     {"x/answers.csv": "word,word\ntiger,zebra"},
		"x/allowed.csv: line 3: not valid CSV":                   {"x/answers.txt": "tiger", "x/allowed.csv": "word\nzebra\n\"horse\ncamel"},
		"x/answers.json: line 2: not valid JSON":                 {"x/answers.json": "[\"tiger\",\nzebra]"},
		"x/answers.json: line 1: not valid JSON: unexpected EOF": {"x/answers.json": `["tiger"`},
		"x/answers.json: line 2: not valid JSON: there is more":  {"x/answers.json": "[\"tiger\"]\n[\"zebra\"]"},
		"x/answers.json: line 1: the file must be an array":      {"x/answers.json": `{"tiger": 120}`},
		`its own line, or commas (line 1 "tiger zebra")`:         {"x/answers.txt": "tiger zebra"},
		`"skip_capitalised" leaving out every word`:              {"x/answers.txt": "TIGER", "x/language.json": `{"skip_capitalised": true}`},
		"the folder has only answers.xlsx":                       {"x/answers.xlsx": ""},
		"extends must be one of de, en, es, fr":                  settings(`{"extends": "English"}`),
		"daily_lengths must be":                                  settings(`{"daily_lengths": [1]}`),
		"fold_accents must be true or false":                     settings(`{"fold_accents": "true"}`),
		"use straight quotes":                                    settings(`{“extends”: “en”}`),
		"from one letter to 2 or 3":                              settings(`{"expansions": {"": "OE"}}`),
		"expands into OE, so the alphabet must":                  settings(`{"alphabet": "ABC", "expansions": {"œ": "OE"}}`),
		`letters has "L"`:                                        settings(`{"letters": ["L"]}`),
		"letters has DŽ, so none":                                settings(`{"letters": ["DŽ"], "folds": {"ž": "Z"}}`),
		"Basic Multilingual Plane":                               {"x/answers.txt": "𐐀𐐁𐐂𐐃𐐄"},
		"x: the alphabet has 100 letters":                        {"x/answers.txt": characters},
		"x/answers.txt: no word can be played":                   {"x/answers.txt": "# none yet\na"},
		"x/answers.txt: file does not exist":                     {"x/Answers.txt.txt": "tiger"},
		"answers.txt must be in a subfolder":                     {"answers.txt": "tiger"},
		"it has no subfolder":                                    {"words.txt": "tiger"},
		`"my words": a folder's name`:                            {"my words/answers.txt": "tiger"},
		"X and x are the same code":                              {"x/answers.txt": "tiger", "X/answers.txt": "tiger"},
		"x/language.json: line 2: not valid JSON":                settings("{\n'name': 1}"),
		`x/language.json: line 2: "keyboard" is unknown`:         settings("{\n\"keyboard\": []}"),
		"x/language.json: line 1: alphabet must be a string":     settings(`{"alphabet": 26}`),
		"from one letter to one letter":                          settings(`{"folds": {"œ": "OE"}}`),
		"C is in the alphabet, but folds into A":                 settings(`{"alphabet": "ABC", "folds": {"C": "A"}}`),
		"folds into E, which is not a letter":                    settings(`{"alphabet": "ABC", "folds": {"é": "E"}}`),
		"keyboard_rows lacks C":                                  settings(`{"alphabet": "ABC", "keyboard_rows": ["AB"]}`),
		"keyboard_rows has A twice":                              settings(`{"keyboard_rows": ["ABC", "A"]}`),
		`the opener "abbac" is not in`:                           settings(`{"openers": ["cabba", "abbac"]}`),
	} {
		if _, _, err := (LanguageSet{}).LoadDir(folder.folder(), anyLength); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAHugeFileIsRefusedUnread(t *testing.T) {
	folder := t.TempDir()
	if err := os.CopyFS(folder, files{"x/answers.txt": ""}.folder()); err != nil {
		t.Fatal(err)
	}
	if err := os.Truncate(filepath.Join(folder, "x", "answers.txt"), maxFileBytes+1); err != nil {
		t.Fatal(err)
	}
	if _, _, err := (LanguageSet{}).LoadDir(os.DirFS(folder), anyLength); err == nil || !strings.Contains(err.Error(), "over 256 MiB") {
		t.Errorf("got %v", err)
	}
}

func BenchmarkLoad500000Words(b *testing.B) {
	random, letters := rand.New(rand.NewPCG(5, 6)), []rune("abcdefghijklmnñopqrstuvwxyzÄÖÜ")
	var text strings.Builder
	for range 500000 {
		for range 4 + random.IntN(4) {
			text.WriteRune(letters[random.IntN(len(letters))])
		}
		text.WriteString("\r\n")
	}
	folder := files{"x/answers.txt": text.String()}.folder()
	for b.Loop() {
		if _, _, err := (LanguageSet{}).LoadDir(folder, anyLength); err != nil {
			b.Fatal(err)
		}
	}
}
