package words

import (
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"slices"
	"strings"
	"unicode/utf8"

	"fivesix/internal/engine"
)

// The limits of a word's definition, which is sent whole.
const (
	maxSenses   = 20
	maxSenseLen = 1000 // characters, with its part of speech
)

// Sense is one meaning of a word. Its part of speech may be empty.
type Sense struct {
	PartOfSpeech string
	Text         string
}

type definitions map[engine.Word][]Sense

// Senses are the meanings of a word, in the order of their file. A blocked
// word has none. The caller must not change them.
func (l *Language) Senses(word engine.Word) []Sense {
	if l.Blocked(word) {
		return nil
	}
	senses := l.definitions()[word]
	if len(senses) == 0 && l.base != nil {
		return l.base.Senses(word)
	}
	return senses
}

// Credit names the work that a word's senses come from. It is empty if they are an
// operator's own, or if there are none.
func (l *Language) Credit(word engine.Word) string {
	switch {
	case len(l.Senses(word)) == 0:
		return ""
	case len(l.definitions()[word]) == 0:
		return l.base.Credit(word)
	default:
		return l.credit
	}
}

// readDefinitions reads lines of a word, its meaning and perhaps its part of speech.
func (s *source) readDefinitions(l *Language, report *Report) (definitions, error) {
	name := s.path(definitionsFile)
	text, err := readText(s.folder, name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	defined := definitions{}
	for row := range tabbedRows(text) {
		cells := slices.Concat(row.cells, []string{"", ""})
		written, sense := tidy(cells[0]), Sense{Text: onOneLine(cells[1]), PartOfSpeech: onOneLine(cells[2])}
		word, err := l.ParseAnyLength(written)
		skip := func(why string) { report.skip(name, reason{text: why}, Quote{row.line, written}) }
		switch {
		case isWordHeading(written) && slices.Contains([]string{"meaning", "meanings", "definition", "definitions"}, strings.ToLower(sense.Text)):
		case sense.Text == "":
			skip("with no meaning; a line is a word, a tab and its meaning")
		case err != nil:
			skip("with a word that cannot be played")
		case len(defined[word]) == maxSenses || utf8.RuneCountInString(sense.Text+sense.PartOfSpeech) > maxSenseLen:
			skip(fmt.Sprintf("over the limit of %d meanings for a word, each of %d characters", maxSenses, maxSenseLen))
		default:
			defined[word] = append(defined[word], sense)
		}
	}
	return defined, err
}

// tabbedRows yields the rows that are neither blank nor comments.
func tabbedRows(text string) iter.Seq[csvRow] {
	return func(yield func(csvRow) bool) {
		for line, rest := 1, text; rest != ""; {
			cells, size := firstTabbedRow(rest)
			if cells != nil && !yield(csvRow{line, cells}) {
				return
			}
			line, rest = line+strings.Count(rest[:size], "\n"), rest[size:]
		}
	}
}

// firstTabbedRow reads a row as a spreadsheet quotes it, which may take several lines.
// Quotes that a spreadsheet would not write, as in "fierce" or "bold", are part of the
// text. So are those around a tab, which would swallow the next word's line.
func firstTabbedRow(text string) (cells []string, size int) {
	line, _, _ := strings.Cut(text, "\n")
	size = min(len(line)+1, len(text))
	if content := strings.TrimSpace(line); content == "" || content[0] == '#' {
		return nil, size
	}
	if strings.Contains(line, `"`) {
		reader := newCSVReader(text, '\t')
		cells, err := reader.Read()
		if err == nil && !strings.Contains(strings.Join(cells, ""), "\t") {
			return cells, int(reader.InputOffset())
		}
	}
	return strings.SplitN(line, "\t", 4), size
}

func onOneLine(cell string) string { return strings.ReplaceAll(strings.TrimSpace(cell), "\n", " ") }
