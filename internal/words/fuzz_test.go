package words

import (
	"strings"
	"testing"
	"testing/fstest"
)

// FuzzLanguage checks that a folder is refused by name, or else makes a language
// in which every answer, and every word that can be typed, is on the keyboard.
func FuzzLanguage(f *testing.F) {
	f.Add("crane\r\nMoist, 'candy' # note\n", "", "{}", "CrAnE", uint8(0))
	f.Add("señor\n", "árose", `{"folds":{"á":"A"},"openers":["señor"]}`, "sen\u0303or", uint8(0))
	f.Add("abcab", "", `{"alphabet":["A","B","C"],"keyboard_rows":["AB","C"]}`, "cab", uint8(0))
	f.Add("\xff\xfec\x00r\x00a\x00n\x00e\x00", "ışığı;λόγος", `{"name":"x"}`, "İ", uint8(0))
	f.Add("Week 1\n1. cœur 12\n• Éclat (3)", "coeur\tan organ\tnoun", `{"fold_accents":true,"expansions":{"œ":"OE"}}`, "sœur", uint8(0))
	f.Add("Title\nNotes;Word\n\"a;b\";tiger", "zebra,1", `{"extends":"fr","alphabet":"Ñ","daily_lengths":[4]}`, "señor", uint8(1))
	f.Add(`{"a":1,"words":["წიგნი",{"word":"שולחן"},null]}`, `[]`, `{"skip_capitalised":true}`, "ᲬᲘᲒᲜᲘ", uint8(2))
	f.Add("2\ntiger/SM po:noun\n\tnote\na\\/b", "0", `{}`, "tiger", uint8(3))
	f.Add("ljubav,džepni", "koljen", `{"letters":["LJ","NJ","DŽ"]}`, "ǉubav", uint8(0))
	f.Add("नमस्ते,किताब", "क्षत्रिय", `{}`, "नमस्\u200dते", uint8(0))
	f.Add("สวัสดี,น้ำแข็ง", "ขอบคุณ", `{}`, "นํ้าเเข็ง", uint8(0))
	f.Add("과자,닭", "사랑", `{}`, "ㄱㅗㅏㅈㅏ", uint8(0))
	builtIn, _ := BuiltIn()
	f.Fuzz(func(t *testing.T, answers, others, settings, typed string, format uint8) {
		extension := extensions[int(format)%len(extensions)]
		report, err := load(fstest.MapFS{
			"xx/" + answersFile + extension: {Data: []byte(answers)},
			"xx/" + allowedFile + extension: {Data: []byte(others)},
			"xx/" + definitionsFile:         {Data: []byte(others)},
			"xx/" + commonFile:              {Data: []byte(others)},
			"xx/" + unfitFile:               {Data: []byte(typed)},
			"xx/" + settingsFile:            {Data: []byte(settings)},
		}, "xx", builtIn, anyLength)
		language := report.Language
		if err != nil {
			if !strings.HasPrefix(err.Error(), "xx") {
				t.Fatalf("the error does not say where: %v", err)
			}
			return
		}
		keys := strings.Join(language.KeyboardRows(), "")
		check := func(shown string, length int) {
			again, err := language.ParseWord(shown, length)
			if err != nil || again.String() != shown || language.CountLetters(shown) != length || strings.Trim(shown, keys) != "" {
				t.Fatalf("%q is typed back as %q, %v, on the keys %q", shown, again, err, keys)
			}
		}
		for _, length := range language.Lengths() {
			for _, answer := range language.Answers(length) {
				check(answer.String(), length)
				if again, err := ForGame(nil, answer).ParseWord(answer.String(), length); err != nil || again != answer {
					t.Fatalf("once its list is gone, %q is typed back as %q, %v", answer, again, err)
				}
			}
			if word, err := language.ParseWord(typed, length); err == nil {
				check(word.String(), length)
			}
		}
	})
}
