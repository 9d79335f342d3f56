package words

import (
	"errors"
	"io/fs"
	"strings"
	"unicode/utf8"

	"fivesix/internal/engine"
)

const blockedFile = "blocked.txt"

// Blocked reports whether the word is rude: it may be guessed, but is never
// drawn, suggested or defined.
func (l *Language) Blocked(word engine.Word) bool { return l.blocked[word] }

func readBlocked(folder fs.FS, l *Language) (map[engine.Word]bool, error) {
	text, err := readText(folder, l.Code+"/"+blockedFile)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	blocked := map[engine.Word]bool{}
	for line := range strings.Lines(text) {
		line, _, _ = strings.Cut(line, "#")
		for field := range strings.FieldsFuncSeq(line, isSeparator) {
			if word, playable := l.word(strings.TrimFunc(field, isPadding)); playable {
				blocked[word] = true
			}
		}
	}
	return blocked, err
}

// word reads text as a word of whatever length it has.
func (l *Language) word(text string) (_ engine.Word, playable bool) {
	length := utf8.RuneCountInString(compose(text))
	word, err := l.Spell(text, min(length, engine.LongestWord))
	return word, err == nil && length >= ShortestWord
}
