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
)

type files map[string]string

func anyLength(int) bool { return true }

func (f files) folder() fstest.MapFS {
	folder := fstest.MapFS{}
	for name, text := range f {
		folder[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return folder
}

func (f files) load(t *testing.T) *Language {
	t.Helper()
	catalog, _, err := Catalog{}.With(f.folder(), anyLength)
	if err != nil {
		t.Fatalf("%q: %v", f, err)
	}
	return catalog[0]
}

func TestListsAsPeopleSaveThem(t *testing.T) {
	little, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("käfig\r\ngröße\r\n")
	big, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String("käfig\ngröße")
	for _, text := range []string{
		"käfig\ngröße\n", "KÄFIG\r\nGRÖẞE", "Größe\rKäfig\r", "\uFEFFkäfig\n\uFEFFgröße", little, big,
		"ka\u0308fig\ngro\u0308ße", "\n\n  käfig\u00a0\n\t\n größe\u200b\nKäfig\n", "# Tiere, 2 Stück\nkäfig # eins\ngröße",
		"käfig, größe,\n", `"käfig";"größe"`, "käfig\tgröße", "'käfig', 'größe'",
	} {
		if got := fmt.Sprint(files{"de/answers.txt": text}.load(t).Answers(5)); got != "[GRÖßE KÄFIG]" {
			t.Errorf("%q was read as %s", text, got)
		}
	}
}

func TestAlphabets(t *testing.T) {
	turkish := map[string]string{"bilgi": "BİLGİ", "BİLGİ": "BİLGİ", "BI\u0307LGI\u0307": "BİLGİ", "BILGI": "BILGI", "ılgıl": "ILGIL"}
	for _, test := range []struct {
		files     files
		keyboard  string
		spellings map[string]string
	}{
		{files{"de/answers.txt": "käfig,größe"}, "ÄEFGIKÖRß", map[string]string{"GRÖẞE": "GRÖßE", "kafig": ""}},
		{files{"ru/answers.txt": "слово,ёлочка,район"}, "АВЁЙКЛНОРСЧ", map[string]string{"Слово": "СЛОВО", "раи\u0306он": "РАЙОН", "slovo": ""}},
		{files{"el/answers.txt": "ΛΟΓΟΣ"}, "ΓΛΟΣ", map[string]string{"λογος": "ΛΟΓΟΣ"}},
		{files{"tr/answers.txt": "bilgi,BILGI"}, "BGIİL", turkish},
		{files{"mine/answers.txt": "bilgi,ılgı"}, "BGIİL", turkish},
		{files{"mine/answers.txt": "bilgi", "mine/language.json": `{"alphabet": "BGIİL", "folds": {"i": "İ", "ı": "I"}}`}, "BGIİL", turkish},
		{files{"x/answers.txt": "İzmir" + strings.Repeat(",miami", 30)}, "AIİMRZ", map[string]string{"miami": "MIAMI"}},
		{files{"es/answers.txt": "árbol"}, "QWERTYUIOP ASDFGHJKLÑ ZXCVBNM", map[string]string{"árbol": "ARBOL"}},
		{files{"x/answers.txt": "école", "x/language.json": `{"folds": {"É": "e"}}`}, "CELO", map[string]string{"école": "ECOLE", "ecole": "ECOLE"}},
		{files{"x/answers.txt": "cabba", "x/language.json": `{"alphabet": ["c", "b", "a"]}`}, "CBA", map[string]string{"abcab": "ABCAB"}},
		{files{"x/answers.txt": "cabba", "x/language.json": `{"keyboard_rows": ["z c", ["A", "B"]]}`}, "ZC AB", map[string]string{"zzzzz": "ZZZZZ"}},
		{files{"x/answers.txt": "abcdefg,hijklmn,opqrstu,vwxyz"}, "ABCDEFGHI JKLMNOPQR STUVWXYZ", nil},
	} {
		language := test.files.load(t)
		if got := strings.Join(language.KeyboardRows, " "); got != test.keyboard {
			t.Errorf("%q: the keyboard is %s, want %s", test.files, got, test.keyboard)
		}
		wantSpelling(t, language, test.spellings)
	}
}

func TestUnplayableWordsAreCountedOnce(t *testing.T) {
	folder := files{"x/answers.txt": "cat,tiger,badger,crocodile", "x/Allowed.TXT": "don't,x-ray,zebra,lion", ".git/config": "", "notes.txt": ""}.folder()
	for count, onOffer := range map[int]func(int) bool{5: anyLength, 6: func(length int) bool { return length == 5 }} {
		catalog, warnings, err := Catalog{}.With(folder, onOffer)
		if err != nil || len(warnings) != 1 || !strings.HasPrefix(warnings[0], fmt.Sprintf("x: skipped %d of", count)) {
			t.Fatalf("got %q, %v; want a count of %d", warnings, err, count)
		}
		for _, text := range []string{"tiger", "zebra"} {
			if word, _ := catalog[0].Spell(text, 5); !catalog[0].Accepts(word) {
				t.Errorf("%s is not accepted", text)
			}
		}
	}
}

func TestAFolderReplacesTheLanguageOfItsName(t *testing.T) {
	shipped, _ := Shipped()
	catalog, _, err := shipped.With(files{"en/answers.txt": "tiger"}.folder(), anyLength)
	if err != nil || len(catalog) != 3 || len(catalog.Find("en").Answers(5)) != 1 || len(shipped.Find("en").Answers(5)) == 1 {
		t.Errorf("got %v, %v", catalog, err)
	}
}

func TestWhatStopsTheStart(t *testing.T) {
	var syllables string
	for r := '가'; r < '가'+70; r++ {
		syllables += strings.Repeat(string(r), 5) + "\n"
	}
	settings := func(json string) files { return files{"x/answers.txt": "cabba", "x/language.json": json} }
	for want, folder := range map[string]files{
		"x/answers.txt: line 2: this is not UTF-8":      {"x/answers.txt": "tiger\r\nse\xf1or"},
		"x/answers.txt: line 1: this has NUL bytes":     {"x/answers.txt": "t\x00i\x00g\x00"},
		`x/allowed.txt: line 3: "sea lion" has a space`: {"x/answers.txt": "tiger", "x/allowed.txt": "\n\nsea lion"},
		`x/answers.txt: line 1: in "12", '1' is not a`:  {"x/answers.txt": "tiger,12"},
		"right to left":                                      {"x/answers.txt": "שלומי"},
		"cannot be laid out as tiles":                        {"x/answers.txt": "किताब"},
		"Basic Multilingual Plane":                           {"x/answers.txt": "𐐀𐐁𐐂𐐃𐐄"},
		"x: the alphabet has 70 letters":                     {"x/answers.txt": syllables},
		"x/answers.txt: no word can be played":               {"x/answers.txt": "# none yet\ncat"},
		"x/answers.txt: file does not exist":                 {"x/Answers.txt.txt": "tiger"},
		"answers.txt must be in a subfolder":                 {"answers.txt": "tiger"},
		"it has no subfolder":                                {"words.txt": "tiger"},
		`"my words": a folder's name`:                        {"my words/answers.txt": "tiger"},
		"X and x are the same code":                          {"x/answers.txt": "tiger", "X/answers.txt": "tiger"},
		`x/answers.txt: line 1: in "cabba", character 1`:     settings(`{"alphabet": "AB"}`),
		"x/language.json: line 2: not valid JSON":            settings("{\n'name': 1}"),
		`x/language.json: line 2: "keyboard" is unknown`:     settings("{\n\"keyboard\": []}"),
		"x/language.json: line 1: alphabet must be a string": settings(`{"alphabet": 26}`),
		"from one letter to one letter":                      settings(`{"folds": {"œ": "OE"}}`),
		"C is in the alphabet, but folds into A":             settings(`{"alphabet": "ABC", "folds": {"C": "A"}}`),
		"folds into E, which is not a letter":                settings(`{"alphabet": "ABC", "folds": {"é": "E"}}`),
		"keyboard_rows lacks C":                              settings(`{"keyboard_rows": ["AB"]}`),
		"keyboard_rows has A twice":                          settings(`{"keyboard_rows": ["ABC", "A"]}`),
		`the opener "abbac" is not in`:                       settings(`{"openers": ["cabba", "abbac"]}`),
	} {
		if _, _, err := (Catalog{}).With(folder.folder(), anyLength); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestAHugeFileIsRefusedUnread(t *testing.T) {
	folder := t.TempDir()
	if err := os.CopyFS(folder, files{"x/answers.txt": ""}.folder()); err != nil {
		t.Fatal(err)
	}
	if err := os.Truncate(filepath.Join(folder, "x", answersFile), largestFile+1); err != nil {
		t.Fatal(err)
	}
	if _, _, err := (Catalog{}).With(os.DirFS(folder), anyLength); err == nil || !strings.Contains(err.Error(), "over 256 MiB") {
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
		if _, _, err := (Catalog{}).With(folder, anyLength); err != nil {
			b.Fatal(err)
		}
	}
}
