// Package words holds the languages: their alphabets, their word lists, and
// how typed text is read as their words.
package words

import (
	"crypto/rand"
	"encoding/binary"
	"iter"
	"maps"
	"slices"
	"unicode/utf8"

	"fivesix/internal/engine"
)

// Language is an alphabet with its word lists. It never changes once loaded.
type Language struct {
	Code         string
	Name         string
	Keys         [][]string // the keyboard's rows
	Alphabet     engine.Alphabet
	Expansions   map[string]string // from a typed character to the several letters that it counts as
	RightToLeft  bool
	DailyLengths []int // the lengths that a daily is drawn from, shortest first
	BuiltIn      bool
	NoHints      bool // its games forbid hints
	Stored       bool // it comes from the database, and so cannot be extended
	Private      bool // it is a player's list, whose words only its author may learn but by playing

	base        *Language // the language that it extends, if any
	settings    settings
	normaliser  normaliser
	hasAnswers  lengthSet
	answers     func() *answerSet
	guesses     func(length int) []engine.Word // sorted
	openers     []engine.Word
	knownTiles  map[string]bool // nil if every tile is one character
	blocked     func() map[engine.Word]bool
	blocksAs    *Language // whose blocked words it borrows, if it has no others
	corrections Corrections
	clues       map[engine.Word]string
	isShort     bool // see wholeLanguageFrom
	dictionary  lengthSet
	definitions func() definitions
	usage       func() usage
	credit      string // the work that its own definitions come from, if it is known
}

// ParseWord reads typed text as a word of the given length. Secrets, guesses and
// lists all come through here, so they cannot disagree.
func (l *Language) ParseWord(text string, length int) (engine.Word, error) {
	text = l.normaliser.normalise(text)
	if l.knownTiles != nil {
		return l.parseTiles(text, length)
	}
	return l.Alphabet.ParseWord(text, length)
}

// CountLetters is the length of the word that typed text would spell.
func (l *Language) CountLetters(text string) int {
	text = l.normaliser.normalise(text)
	if l.knownTiles != nil {
		return l.normaliser.countTiles(l.inLetters(text))
	}
	return utf8.RuneCountInString(text)
}

// ParseAnyLength is ParseWord for whichever length the text has.
func (l *Language) ParseAnyLength(text string) (engine.Word, error) {
	return l.ParseWord(text, min(max(l.CountLetters(text), MinWordLen), MaxWordLen))
}

// Accepts reports whether the word may be guessed.
func (l *Language) Accepts(word engine.Word) bool {
	return contains(l.guesses(word.Len()), word) || l.corrections[word] != "" || l.base != nil && l.base.Accepts(word)
}

func sortedSet(words []engine.Word) []engine.Word {
	slices.SortFunc(words, engine.Word.Compare)
	return slices.Compact(words)
}

func contains(sorted []engine.Word, word engine.Word) bool {
	_, found := slices.BinarySearchFunc(sorted, word, engine.Word.Compare)
	return found
}

// SolvedAs is the language whose words the solver works with. For a short list it is the base: a hint
// from among this week's words would give one away, and a review would change with next week's.
func (l *Language) SolvedAs() *Language {
	for l != nil && l.isShort && l.base != nil {
		l = l.base
	}
	return l
}

// Guesses are the accepted words of one length, sorted, in a new slice.
func (l *Language) Guesses(length int) []engine.Word {
	words := slices.Concat(l.guesses(length), ofLength(maps.Keys(l.corrections), length))
	if l.base != nil {
		words = append(words, l.base.Guesses(length)...)
	}
	return sortedSet(words)
}

// Openers are the first guesses of one length for the solver to prefer.
func (l *Language) Openers(length int) []engine.Word {
	return ofLength(slices.Values(l.openers), length)
}

func ofLength(words iter.Seq[engine.Word], length int) (kept []engine.Word) {
	for word := range words {
		if word.Len() == length {
			kept = append(kept, word)
		}
	}
	return kept
}

// Draw picks one word from the lists, each as likely as any other. Earlier draws
// tell nothing about the next.
func Draw(lists ...[]engine.Word) engine.Word {
	total := 0
	for _, list := range lists {
		total += len(list)
	}
	var random [8]byte
	_, _ = rand.Read(random[:]) // it ends the program rather than fail
	// The remainder's bias is under one part in a million million.
	at := int(binary.LittleEndian.Uint64(random[:]) % uint64(total))
	for at >= len(lists[0]) {
		at, lists = at-len(lists[0]), lists[1:]
	}
	return lists[0][at]
}
