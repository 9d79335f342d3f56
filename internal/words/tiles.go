package words

import (
	"errors"
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"fivesix/internal/engine"
)

// A tile is one character, unless it is a digraph that the language declares, or a cluster: a letter with its vowel
// signs and any consonants that are joined to it. Clients split typed text in the same way, so the rule is kept
// simple enough to state, and does not change with the version of Unicode.

// viramas join two consonants into a conjunct, in Devanagari, Bengali, Gujarati, Oriya, Telugu and Malayalam.
const viramas = "\u094d\u09cd\u0acd\u0b4d\u0c4d\u0d4d"

const maxDigraphLen = 3

var errUnknownCluster = errors.New("one of its letters has signs that no word of the language puts together")

// isSign reports whether a character belongs to the letter before it. Thai and Lao AM do, though they are no marks.
func isSign(r rune) bool { return r >= 0x300 && (unicode.IsMark(r) || r == 'ำ' || r == 'ຳ') }

// tiles splits normalised text.
func (n normaliser) tiles(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for text != "" {
			size := n.firstTileSize(text)
			if !yield(text[:size]) {
				return
			}
			text = text[size:]
		}
	}
}

func (n normaliser) firstTileSize(text string) int {
	for _, digraph := range n.digraphs {
		if len(text) >= len(digraph) && strings.EqualFold(text[:len(digraph)], digraph) {
			return len(digraph)
		}
	}
	var before rune
	for at, r := range text {
		if at > 0 && !isSign(r) && (before < 0x900 || !strings.ContainsRune(viramas, before)) {
			return at
		}
		before = r
	}
	return len(text)
}

func (n normaliser) isDigraph(key string) bool { return slices.Contains(n.digraphs, key) }

func (n normaliser) countTiles(text string) (count int) {
	for range n.tiles(text) {
		count++
	}
	return count
}

// inLetters replaces each character that the alphabet has with the letter that it counts as.
func (l *Language) inLetters(text string) string {
	return strings.Map(func(r rune) rune {
		if letter, known := l.Alphabet[r]; known {
			return rune(letter)
		}
		return r
	}, text)
}

// parseTiles is ParseWord for a language whose tiles may have several characters.
func (l *Language) parseTiles(text string, length int) (word engine.Word, err error) {
	if at := strings.IndexFunc(text, func(r rune) bool { return l.Alphabet[r] == 0 }); at >= 0 {
		return word, engine.ForeignCharacter(utf8.RuneCountInString(text[:at]) + 1)
	}
	tiles := slices.Collect(l.normaliser.tiles(l.inLetters(text)))
	if len(tiles) != length {
		return word, engine.WrongLength(len(tiles), length)
	}
	for place, tile := range tiles {
		// The engine never forgets a tile, so a player may bring only one of a closed set: a letter with one sign.
		first, _ := utf8.DecodeRuneInString(tile)
		if isSign(first) || utf8.RuneCountInString(tile) > 2 && !l.knownTiles[tile] {
			return engine.Word{}, errUnknownCluster
		}
		if word[place], err = engine.LetterOf(tile); err != nil {
			return engine.Word{}, err
		}
	}
	return word, nil
}

// setTiles finds the tiles of several characters, if the language has any. A player's list adds none to those of its base.
func (s *source) setTiles(l *Language) {
	hasSigns := slices.ContainsFunc(slices.Concat(l.Keys...), func(key string) bool { return strings.ContainsFunc(key, isSign) })
	if !hasSigns && len(l.normaliser.digraphs) == 0 {
		return
	}
	l.knownTiles = map[string]bool{}
	for _, digraph := range l.normaliser.digraphs {
		l.knownTiles[digraph] = true
	}
	if s.base != nil {
		for tile := range s.base.knownTiles {
			l.knownTiles[tile] = true
		}
	}
	if s.isPlayers {
		return
	}
	for _, entry := range slices.Concat(s.answers.entries, s.allowed.entries) {
		for tile := range l.normaliser.tiles(l.inLetters(l.normaliser.normalise(entry.text))) {
			l.knownTiles[tile] = true
		}
	}
}

// digraphs are the setting's "letters" as tiles show them, longest first.
func (s settings) digraphs() []string {
	var digraphs []string
	for _, letter := range s.Letters {
		digraphs = append(digraphs, strings.Map(casing(nil).capital, letter))
	}
	slices.SortFunc(digraphs, func(a, b string) int {
		if len(a) != len(b) {
			return len(b) - len(a)
		}
		return strings.Compare(a, b)
	})
	return slices.Compact(digraphs)
}

func (s settings) checkDigraphs() error {
	for _, letter := range s.Letters {
		count := utf8.RuneCountInString(letter)
		if count < 2 || count > maxDigraphLen || strings.ContainsFunc(letter, func(r rune) bool { return !unicode.IsLetter(r) }) {
			return fmt.Errorf(`letters has %q, but is only for those that are written with 2 or %d characters, such as "LJ"`, letter, maxDigraphLen)
		}
	}
	return nil
}
