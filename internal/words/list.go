package words

import (
	"fmt"
	"io/fs"
	"path"
	"strings"
	"unicode"
	"unicode/utf8"
)

// formats are the ways to save a list. Its extension alone says how a file is read.
var formats = map[string]func(*list, string) error{
	".txt":  (*list).parseText,
	".csv":  (*list).parseCSV,
	".json": (*list).parseJSON,
	".dic":  (*list).parseHunspell,
}

// extensions are those of the formats. Of two files for one list, the earlier is read.
var extensions = []string{".txt", ".csv", ".json", ".dic"}

// The reasons to skip an entry, whatever its file's format.
const (
	hasSpace      = "with a space, such as a title or a phrase; each word needs its own line, or commas"
	hasJoiner     = "with a hyphen, apostrophe or full stop, which no tile can hold"
	hasSlash      = "with a slash; if this is a Hunspell dictionary, name it .dic"
	hasBracket    = "with a bracket; if this is JSON, name it .json"
	hasNonLetter  = "with a digit, a sign or something else that is not a letter"
	hasAccentMark = `with a stress mark or vowel point that no tile can hold; to drop such marks, set "fold_accents": true in language.json`
	hasScriptMark = "with a combining mark, which does not join its letter into one character, and so cannot be laid out as a tile"
	beyondPlane   = "with a letter beyond Unicode's Basic Multilingual Plane, which no tile can hold"
	tooShort      = "with fewer than 4 letters"
	tooLong       = "with more than 7 letters"
)

// joiners stand inside real words that have no place on a board.
const joiners = "'’ʼ-‐‑."

// list is those entries of a file that would fit on a board.
type list struct {
	name       string
	entries    []entry
	withMarks  int  // entries that were skipped for their script's combining marks
	anyLength  bool // an entry of a length that no game has is not worth a report
	normaliser normaliser
	report     *Report
}

type entry struct {
	text        string // as written, less what stood around it
	line        int32
	length      uint8 // in tiles
	capitalised bool
}

func (e entry) quote() Quote { return Quote{int(e.line), e.text} }

func (l *list) read(folder fs.FS) error {
	text, err := readText(folder, l.name)
	if err != nil {
		return err
	}
	l.entries = make([]entry, 0, min(strings.Count(text, "\n")+1, len(text)/MinWordLen))
	return formats[strings.ToLower(path.Ext(l.name))](l, text)
}

func (l *list) errorAt(line int, format string, args ...any) error {
	return fmt.Errorf("%s: line %d: %s", l.name, line, fmt.Sprintf(format, args...))
}

func (l *list) skip(reason string, line int, text string) {
	l.report.skip(l.name, reason, Quote{line, text})
}

// add keeps a tidied entry, or reports why it cannot be played.
func (l *list) add(text string, line int) {
	if text = compose(text); text == "" {
		return
	}
	letters := l.normaliser.normalise(text)
	switch reason := whyUnplayable(letters); {
	case reason == "":
		capitalised := strings.ContainsFunc(text, unicode.IsUpper)
		l.entries = append(l.entries, entry{text, int32(line), uint8(utf8.RuneCountInString(letters)), capitalised})
	case l.anyLength && (reason == tooShort || reason == tooLong):
	default:
		if reason == hasScriptMark {
			l.withMarks++
		}
		l.skip(reason, line, text)
	}
}

// whyUnplayable is empty for letters that fit on a board.
func whyUnplayable(letters string) string {
	length := 0
	for _, r := range letters {
		length++
		switch {
		case 'a' <= r && r <= 'z', 'A' <= r && r <= 'Z':
		case checkLetter(r) == nil && !strings.ContainsRune(joiners, r):
		case strings.ContainsAny(letters, "[]{}"):
			return hasBracket
		case strings.ContainsFunc(letters, unicode.IsSpace):
			return hasSpace
		case r == '/':
			return hasSlash
		case strings.ContainsRune(joiners, r):
			return hasJoiner
		case isAccentMark(r):
			return hasAccentMark
		case unicode.IsMark(r):
			return hasScriptMark
		case unicode.IsLetter(r):
			return beyondPlane
		default:
			return hasNonLetter
		}
	}
	switch {
	case length < MinWordLen:
		return tooShort
	case length > MaxWordLen:
		return tooLong
	}
	return ""
}

// tidy removes what a spreadsheet's export or a paste leaves in and around an
// entry: spaces, quotes, and invisible characters such as a soft hyphen.
func tidy(text string) string {
	text = strings.TrimFunc(strings.Map(plainSpace, text), func(r rune) bool {
		return r <= ' ' || r == '"' || r >= utf8.RuneSelf && strings.ContainsRune("“”„«»", r)
	})
	// These are also apostrophes, so only a pair of them counts as quotes.
	for _, quotes := range [][2]string{{"'", "'"}, {"‘", "’"}} {
		inner, opened := strings.CutPrefix(text, quotes[0])
		if inner, closed := strings.CutSuffix(inner, quotes[1]); opened && closed && inner != "" {
			return inner
		}
	}
	return text
}

// plainSpace makes every space the ordinary one, and drops what is invisible.
func plainSpace(r rune) rune {
	switch {
	case r < utf8.RuneSelf:
		return r
	case unicode.IsSpace(r):
		return ' '
	case unicode.Is(unicode.Cf, r):
		return -1
	}
	return r
}
