package engine

import (
	"fmt"
	"math"
	"sync"
	"unicode/utf8"
)

// Letter is what one tile shows. A letter of one code point is that code point. A letter of
// several, such as a digraph or a Devanagari cluster, is interned, so that a Word stays a
// small value. Its number holds only within one process, and is never stored.
type Letter uint16

// Interned letters take the numbers of the surrogates and the private use area, where
// Unicode has no letters.
const (
	firstInterned = 0xD800
	maxInterned   = 0xF900 - firstInterned
)

var interned = struct {
	sync.RWMutex
	texts   []string
	letters map[string]Letter
}{letters: map[string]Letter{}}

// LetterOf is the inverse of Letter.String. A process never forgets a letter of several
// code points, so the text must come from an alphabet or a stored game, and not from a player.
func LetterOf(text string) (Letter, error) {
	first, size := utf8.DecodeRuneInString(text)
	if size < len(text) || first > math.MaxUint16 {
		return intern(text)
	}
	if first == 0 || first == utf8.RuneError || Letter(first).isInterned() {
		return 0, fmt.Errorf("%q is not a letter", text)
	}
	return Letter(first), nil
}

func intern(text string) (Letter, error) {
	interned.Lock()
	defer interned.Unlock()
	if letter, known := interned.letters[text]; known {
		return letter, nil
	}
	if len(interned.texts) == maxInterned {
		return 0, fmt.Errorf("all alphabets together may have %d letters of several code points", maxInterned)
	}
	letter := firstInterned + Letter(len(interned.texts))
	interned.texts = append(interned.texts, text)
	interned.letters[text] = letter
	return letter, nil
}

func (l Letter) isInterned() bool { return firstInterned <= l && l < firstInterned+maxInterned }

// Append adds the letter to text, in UTF-8.
func (l Letter) Append(text []byte) []byte {
	if !l.isInterned() {
		return utf8.AppendRune(text, rune(l))
	}
	interned.RLock()
	defer interned.RUnlock()
	return append(text, interned.texts[l-firstInterned]...)
}

func (l Letter) String() string { return string(l.Append(nil)) }
