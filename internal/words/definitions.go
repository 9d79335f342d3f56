package words

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"unicode/utf8"

	"fivesix/internal/engine"
)

// The limits of a word's definition, which is sent whole.
const (
	mostSenses   = 20
	longestSense = 1000 // characters, with its part of speech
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
	defined, number := definitions{}, 0
	for line := range strings.Lines(text) {
		number++
		if content := strings.TrimSpace(line); content == "" || content[0] == '#' {
			continue
		}
		cells := append(strings.SplitN(line, "\t", 4), "", "")
		written, sense := tidy(cells[0]), Sense{Text: unquote(cells[1]), PartOfSpeech: unquote(cells[2])}
		word, err := l.spellAnyLength(written)
		skip := func(reason string) { report.skip(name, reason, Quote{number, written}) }
		switch {
		case isWordHeading(written) && slices.Contains([]string{"meaning", "meanings", "definition", "definitions"}, strings.ToLower(sense.Text)):
		case sense.Text == "":
			skip("with no meaning; a line is a word, a tab and its meaning")
		case err != nil:
			skip("with a word that cannot be played")
		case len(defined[word]) == mostSenses || utf8.RuneCountInString(sense.Text+sense.PartOfSpeech) > longestSense:
			skip(fmt.Sprintf("over the limit of %d meanings for a word, each of %d characters", mostSenses, longestSense))
		default:
			defined[word] = append(defined[word], sense)
		}
	}
	return defined, err
}

// unquote undoes a spreadsheet's quoting of a cell. A quote anywhere else is part of the text.
func unquote(cell string) string {
	cell = strings.TrimSpace(cell)
	inner, opened := strings.CutPrefix(cell, `"`)
	inner, closed := strings.CutSuffix(inner, `"`)
	if !opened || !closed || strings.Contains(strings.ReplaceAll(inner, `""`, ""), `"`) {
		return cell
	}
	return strings.TrimSpace(strings.ReplaceAll(inner, `""`, `"`))
}
