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

// joiners stand inside real words that have no place on a board.
const joiners = "'’ʼ-‐‑."

// list is those entries of a file that would fit on a board.
type list struct {
	name       string
	entries    []entry
	anyLength  bool            // an entry of a length that no game has is not worth a report
	keepsAll   bool            // even an entry that would fit on no board is kept
	details    map[int]Details // by line
	lineBreaks map[int]int     // within the cells of a row, by its first line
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
	l.entries = make([]entry, 0, min(strings.Count(text, "\n")+1, len(text)/standardLength))
	return formats[strings.ToLower(path.Ext(l.name))](l, text)
}

func (l *list) errorAt(line int, format string, args ...any) error {
	return fmt.Errorf("%s: line %d: %s", l.name, line, fmt.Sprintf(format, args...))
}

func (l *list) skip(why reason, line int, text string) {
	l.report.skip(l.name, why, Quote{line, text})
}

// add keeps a tidied entry, or reports why it cannot be played.
func (l *list) add(text string, line int) {
	if text = compose(text); text == "" {
		return
	}
	letters := l.normaliser.normalise(text)
	length := l.normaliser.countTiles(letters)
	switch why := whyUnplayable(letters, length); {
	case why == reason{} || l.keepsAll:
		capitalised := strings.ContainsFunc(text, unicode.IsUpper)
		l.entries = append(l.entries, entry{text, int32(line), uint8(length), capitalised})
	case l.anyLength && (why == tooShort || why == tooLong):
	default:
		l.skip(why, line, text)
	}
}

// whyUnplayable is zero for letters that fit on a board.
func whyUnplayable(letters string, length int) reason {
	for at, r := range letters {
		switch {
		case 'a' <= r && r <= 'z', 'A' <= r && r <= 'Z':
		case at == 0 && isSign(r):
			return beginsWithSign
		case checkLetter(r) == nil && !strings.ContainsRune(joiners, r):
		case strings.ContainsAny(letters, "[]{}"):
			return hasBracket
		case strings.ContainsFunc(letters, unicode.IsSpace):
			return hasSpace
		case r == utf8.RuneError:
			return isGarbled
		case r == '/':
			return hasSlash
		case strings.ContainsRune(joiners, r):
			return hasJoiner
		case isAccentMark(r):
			return hasAccentMark
		case unicode.IsLetter(r) || unicode.IsMark(r):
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
	return reason{}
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
