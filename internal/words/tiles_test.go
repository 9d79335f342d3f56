package words

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"fivesix/internal/engine"
)

var (
	croatian = files{"hr/answers.txt": "ljubav\ndžep\nkonj", "hr/language.json": `{"letters": ["lj", "NJ", "DŽ"], "fold_accents": false}`}
	hindi    = files{"hi/answers.txt": "किताब\nनमस्ते\nराष्ट्र\nसफ\u093cेद"}
	korean   = files{"ko/answers.txt": "사랑\n과자\n닭\n꽃"}
)

func tilesOf(word engine.Word) string {
	tiles := make([]string, word.Len())
	for place := range tiles {
		tiles[place] = word[place].String()
	}
	return strings.Join(tiles, " ")
}

func TestTiles(t *testing.T) {
	for _, test := range []struct {
		files files
		tiles map[string]string // empty for a refusal
	}{
		{croatian, map[string]string{"ljubav": "LJ U B A V", "Ljubav": "LJ U B A V", "dz\u030cep": "DŽ E P", "dzep": "D Z E P", "lljj": "L LJ J"}},
		{files{"hu/answers.txt": "dzsem", "hu/language.json": `{"letters": ["DZ", "ZS", "DZS", "LY"], "alphabet": "A D E L M S Z", "keyboard_rows": ["ADELMSZ LY"]}`},
			map[string]string{"dzsem": "DZS E M", "edzes": "E DZ E S", "mely": "M E LY"}},
		{hindi, map[string]string{
			"किताब": "कि ता ब", "नमस्ते": "न म स्ते", "राष्ट्र": "रा ष्ट्र", "स\u095eेद": "स फ\u093cे द", "घोड़": "घो ड़",
			"नमस्\u200dते": "न म स्ते", "नमस्\u200cते": "न म स्ते",
			"ाकब": "", "क्षमा": "", // no word of the list has that conjunct
		}},
		{files{"th/answers.txt": "น้ำแข็ง"}, map[string]string{"น้ำแข็ง": "น้ำ แ ข็ ง", "กินดี": "กิ น ดี"}},
		{korean, map[string]string{
			"사랑": "ㅅ ㅏ ㄹ ㅏ ㅇ", "ㅅㅏㄹㅏㅇ": "ㅅ ㅏ ㄹ ㅏ ㅇ", "\u1109\u1161\u1105\u1161\u11bc": "ㅅ ㅏ ㄹ ㅏ ㅇ",
			"과자": "ㄱ ㅗ ㅏ ㅈ ㅏ", "ㄱㅘㅈㅏ": "ㄱ ㅗ ㅏ ㅈ ㅏ", "닭": "ㄷ ㅏ ㄹ ㄱ", "꽃": "ㄲ ㅗ ㅊ",
		}},
		{files{"x/answers.txt": "사랑", "x/language.json": `{"alphabet": "사랑"}`}, map[string]string{"사랑": "사 랑"}},
	} {
		report := test.files.report(t)
		wantFindings(t, test.files, report)
		for text, want := range test.tiles {
			word, err := report.Language.ParseAnyLength(text)
			if got := tilesOf(word); got != want || engine.DecodeWord(string(word.AppendEncoded(nil))) != word {
				t.Errorf("%s is %q (%v), want %q", text, got, err, want)
			}
		}
	}
}

func TestThaiThatLooksTheSameIsTheSameWord(t *testing.T) {
	for odd, standard := range map[string]string{
		"ท\u0e4d\u0e32งาน": "ทำงาน", "น\u0e4d\u0e49\u0e32ตาล": "น้ำตาล", "น\u0e49\u0e4d\u0e32ตาล": "น้ำตาล",
		"น\u0e33\u0e49ตาล": "น้ำตาล", "เพ\u0e48\u0e37อน": "เพื่อน", "\u0e40\u0e40มว": "แมว",
	} {
		for listed, typed := range map[string]string{odd: standard, standard: odd} {
			language := files{"th/answers.txt": listed}.load(t)
			if word, err := language.ParseAnyLength(typed); word.String() != standard || !language.IsAnswer(word) {
				t.Errorf("%+q in a list of %+q is %q, %v", typed, listed, tilesOf(word), err)
			}
		}
	}
}

func TestEveryKoreanSyllableCanBeTyped(t *testing.T) {
	language := korean.load(t)
	for syllable := '가'; isSyllable(syllable); syllable++ {
		if _, err := language.ParseAnyLength(string(syllable)); err != nil {
			t.Fatalf("%c: %v", syllable, err)
		}
	}
}

func TestKeysFitAPhoneAndGiveNoWordAway(t *testing.T) {
	for _, test := range []struct {
		files, other files
		has          string
	}{
		{croatian, files{"hr/answers.txt": "žaba", "hr/language.json": croatian["hr/language.json"]}, "L LJ M"},
		{hindi, files{"x/answers.txt": "कमल"}, "ि ी"},
		{korean, files{"x/answers.txt": "나무"}, "ㅂ ㅈ ㄷ"},
		{files{"th/answers.txt": "น้ำแข็ง"}, files{"x/answers.txt": "แมว"}, "ก ข"},
	} {
		keys := test.files.load(t).Keys
		isWide := func(row []string) bool { return len(row) > mostKeysInRow }
		if shown := fmt.Sprint(keys); len(keys) > 6 || slices.ContainsFunc(keys, isWide) || !strings.Contains(shown, test.has) || shown != fmt.Sprint(test.other.load(t).Keys) {
			t.Errorf("%q has the keys %v, and %q has %v", test.files, keys, test.other, test.other.load(t).Keys)
		}
	}
}

func TestADigraphThatIsNotDeclaredIsReported(t *testing.T) {
	wantFindings(t, "by code", files{"hr/answers.txt": "voda\nljubav"}.report(t), `"letters": ["DŽ", "LJ", "NJ"]…line 2`)
	wantFindings(t, "by alphabet", files{"x/answers.txt": "ljubav", "x/language.json": `{"alphabet": "A B J L LJ U V"}`}.report(t), `"letters": ["LJ"]…line 1`)
	wantFindings(t, "by letters", files{"class4/answers.txt": "kuća\nškola\nljubav", "class4/language.json": `{"fold_accents": false}`}.report(t), `"letters": ["DŽ", "LJ", "NJ"]…line 3`)
	wantFindings(t, "as one code point", files{"hr/answers.txt": "voda\n\u01c9ubav", "hr/language.json": croatian["hr/language.json"]}.report(t), "a ligature…line 2")
	wantFindings(t, "declined", files{"hr/answers.txt": "ljubav", "hr/language.json": `{"letters": []}`}.report(t))
}

func TestAPlayersListBringsNoNewClusters(t *testing.T) {
	built, err := Draft{Base: hindi.load(t), Private: true, Rows: []Row{{Word: "स्तेन"}, {Word: "क्षमा"}}}.Build()
	if err != nil || len(built.Entries) != 1 || len(built.Skipped) != 1 || built.Skipped[0].Entry != "क्षमा" {
		t.Errorf("got %+v, %v", built, err)
	}
}

func TestAGameOfAnotherSpellingCanBeWon(t *testing.T) {
	for _, test := range []struct {
		now                 *Language
		stored, typed, keys string
	}{
		{croatian.load(t), "LJUBAV", "ljubav", "K L M"},
		{croatian.load(t), "[LJ]UBAV", "ljubav", ""},
		{korean.load(t), "사랑", "사랑", "[[과 꽃 닭 랑 사 자]]"},
		{files{"hr/answers.txt": "ljubav"}.load(t), "[LJ]UBAV", "ljubav", ""},
		{nil, "न म [स्ते]", "नमस्ते", ""},
		{nil, "ㅅㅏㄹㅏㅇ", "사랑", ""},
	} {
		secret := engine.DecodeWord(strings.ReplaceAll(test.stored, " ", ""))
		if typed, err := ForGame(test.now, secret).ParseWord(test.typed, secret.Len()); typed != secret {
			t.Errorf("%s was read as %q, %v", test.typed, tilesOf(typed), err)
		}
		if test.now != nil {
			if keys := test.now.KeysFor(secret); (keys == nil) != (test.keys == "") || !strings.Contains(fmt.Sprint(keys), test.keys) {
				t.Errorf("%s has the keys %v", test.stored, keys)
			}
		}
	}
}
