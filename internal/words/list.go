package words

import (
	"fmt"
	"io/fs"
	"strings"
	"unicode"
	"unicode/utf8"

	"fivesix/internal/engine"
)

// list is the words in a file, as they are written there.
type list struct {
	name         string
	entries      []entry
	skipped      int
	firstSkipped string // for the warning
}

type entry struct {
	text         string
	line, length int32
}

// joiners stand inside real words that have no place on a board.
const joiners = "'’ʼ-‐‑."

func (l list) errorAt(line int32, format string, args ...any) error {
	return fmt.Errorf("%s: line %d: %s", l.name, line, fmt.Sprintf(format, args...))
}

func readList(folder fs.FS, name string) (list, error) {
	text, err := readText(folder, name)
	if err != nil {
		return list{}, err
	}
	return parseList(name, text)
}

func parseList(name, text string) (list, error) {
	l := list{name: name, entries: make([]entry, 0, min(strings.Count(text, "\n")+1, len(text)/ShortestWord))}
	var number int32
	for line := range strings.Lines(text) {
		number++
		line, _, _ = strings.Cut(line, "#")
		for field := range strings.FieldsFuncSeq(line, isSeparator) {
			if err := l.add(compose(strings.TrimFunc(field, isPadding)), number); err != nil {
				return list{}, err
			}
		}
	}
	return l, nil
}

func isSeparator(r rune) bool { return r == ',' || r == ';' || r == '\t' || r == '\n' }

// isPadding is what stands around a word in a spreadsheet's export or a paste:
// spaces, quotes, and invisible characters such as a second byte order mark.
func isPadding(r rune) bool {
	if r < utf8.RuneSelf {
		return r <= ' ' || r == '"'
	}
	return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) || r == '“' || r == '”'
}

func (l *list) add(word string, line int32) error {
	if len(word) > 2 && word[0] == '\'' && word[len(word)-1] == '\'' {
		word = word[1 : len(word)-1]
	}
	length, joined := 0, false
	for _, r := range word {
		length++
		switch {
		case 'a' <= r && r <= 'z':
		case strings.ContainsRune(joiners, r):
			joined = true
		case unicode.IsSpace(r):
			return l.errorAt(line, "%.40q has a space in it; put each word on its own line, or commas between them", word)
		default:
			if err := checkLetter(r); err != nil {
				return l.errorAt(line, "in %.40q, %v", word, err)
			}
		}
	}
	if !joined && ShortestWord <= length && length <= engine.LongestWord {
		l.entries = append(l.entries, entry{word, line, int32(length)})
	} else if length > 0 {
		if l.skipped++; l.skipped == 1 {
			l.firstSkipped = fmt.Sprintf(" (one is %.40q, in %s on line %d)", word, l.name, line)
		}
	}
	return nil
}
