package words

import (
	"strings"
	"testing"
	"testing/fstest"
	"unicode/utf8"
)

// FuzzLanguage checks that a folder is refused by name, or else makes a language
// in which every answer, and every word that can be typed, is on the keyboard.
func FuzzLanguage(f *testing.F) {
	f.Add("crane\r\nMoist, 'candy' # note\n", "", "{}", "CrAnE")
	f.Add("señor\n", "árose", `{"folds":{"á":"A"},"openers":["señor"]}`, "sen\u0303or")
	f.Add("abcab", "", `{"alphabet":["A","B","C"],"keyboard_rows":["AB","C"]}`, "cab")
	f.Add("\xff\xfec\x00r\x00a\x00n\x00e\x00", "ışığı;λόγος", `{"name":"x"}`, "İ")
	f.Fuzz(func(t *testing.T, answers, allowed, settings, typed string) {
		language, _, err := load(fstest.MapFS{
			"xx/" + answersFile:  {Data: []byte(answers)},
			"xx/" + allowedFile:  {Data: []byte(allowed)},
			"xx/" + settingsFile: {Data: []byte(settings)},
		}, "xx", func(int) bool { return true })
		if err != nil {
			if !strings.HasPrefix(err.Error(), "xx") {
				t.Fatalf("the error does not say where: %v", err)
			}
			return
		}
		keys := strings.Join(language.KeyboardRows, "")
		check := func(shown string, length int) {
			again, err := language.Spell(shown, length)
			if err != nil || again.String() != shown || utf8.RuneCountInString(shown) != length || strings.Trim(shown, keys) != "" {
				t.Fatalf("%q is typed back as %q, %v, on the keys %q", shown, again, err, keys)
			}
		}
		for _, length := range language.Lengths() {
			for _, answer := range language.Answers(length) {
				check(answer.String(), length)
			}
			if word, err := language.Spell(typed, length); err == nil {
				check(word.String(), length)
			}
		}
	})
}
