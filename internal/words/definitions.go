package words

import (
	"errors"
	"io/fs"
	"strings"

	"fivesix/internal/engine"
)

const definitionsFile = "definitions.tsv"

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
	return l.definitions()[word]
}

func readDefinitions(folder fs.FS, l *Language) (definitions, error) {
	text, err := readText(folder, l.Code+"/"+definitionsFile)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	defined := definitions{}
	for line := range strings.Lines(text) {
		cells := append(strings.Split(strings.TrimSpace(line), "\t"), "", "")
		if word, playable := l.word(cells[0]); playable && cells[1] != "" {
			defined[word] = append(defined[word], Sense{PartOfSpeech: cells[2], Text: cells[1]})
		}
	}
	return defined, err
}
