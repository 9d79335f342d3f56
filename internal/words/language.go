// Package words holds the word lists, and reads typed text as words.
package words

import (
	"crypto/rand"
	_ "embed"
	"fmt"
	"math/big"
	"strings"

	"fivesix/internal/engine"
)

var (
	//go:embed lists/en/answers.txt
	englishAnswers string
	//go:embed lists/en/allowed.txt
	englishAllowed string
)

// Language is an alphabet with its word lists. It is safe for concurrent use.
type Language struct {
	engine.Alphabet
	Code     string
	answers  []engine.Word
	accepted map[engine.Word]struct{}
}

// English loads the lists that are built into the program.
func English() (*Language, error) {
	language := &Language{Alphabet: engine.Latin, Code: "en", accepted: map[engine.Word]struct{}{}}
	allowed, err := language.read(englishAllowed)
	if err != nil {
		return nil, fmt.Errorf("en/allowed.txt: %w", err)
	}
	if language.answers, err = language.read(englishAnswers); err != nil {
		return nil, fmt.Errorf("en/answers.txt: %w", err)
	}
	for _, word := range append(allowed, language.answers...) {
		language.accepted[word] = struct{}{}
	}
	return language, nil
}

func (l *Language) read(list string) ([]engine.Word, error) {
	var words []engine.Word
	for line := range strings.Lines(list) {
		word, err := l.Spell(strings.TrimSpace(line), engine.StandardRules().WordLength)
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", len(words)+1, err)
		}
		words = append(words, word)
	}
	return words, nil
}

// Accepts reports whether the word may be guessed.
func (l *Language) Accepts(word engine.Word) bool {
	_, accepted := l.accepted[word]
	return accepted
}

// Draw picks an answer. Earlier draws tell nothing about the next.
func (l *Language) Draw() engine.Word {
	// The system's source of randomness ends the program rather than fail.
	index, _ := rand.Int(rand.Reader, big.NewInt(int64(len(l.answers))))
	return l.answers[index.Int64()]
}
