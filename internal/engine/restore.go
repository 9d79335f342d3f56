package engine

import (
	"errors"
	"strings"
	"unicode/utf8"
)

// AppendEncoded adds the word to text in the form that DecodeWord reads, in which a letter of
// several code points stands in brackets: [LJ]UBAV.
func (w Word) AppendEncoded(text []byte) []byte {
	for _, letter := range w[:w.Len()] {
		if letter.isInterned() {
			text = append(letter.Append(append(text, '[')), ']')
		} else {
			text = utf8.AppendRune(text, rune(letter))
		}
	}
	return text
}

// DecodeWord reads a word that was stored. Typed text needs an Alphabet. Text that no
// word could have made gives the empty word.
func DecodeWord(text string) Word {
	var word Word
	for place := 0; text != ""; place++ {
		_, size := utf8.DecodeRuneInString(text)
		tile, rest := text[:size], text[size:]
		if tile == "[" {
			tile, rest, _ = strings.Cut(rest, "]")
		}
		letter, err := LetterOf(tile)
		if err != nil || place == len(word) {
			return Word{}
		}
		word[place], text = letter, rest
	}
	return word
}

// Restore rebuilds a stored game. It checks only that the moves fit the rules'
// sizes: they were judged when they were made, by lists that may have changed.
func Restore(rules Rules, secrets, guesses []Word, resigned bool) (Game, error) {
	game, err := New(rules, secrets...)
	if err != nil {
		return Game{}, err
	}
	for _, guess := range guesses {
		if game.Status() != Incomplete || guess.Len() != rules.WordLength {
			return Game{}, errors.New("the guesses do not fit the game")
		}
		game.add(guess)
	}
	if resigned {
		return game.Resign()
	}
	return game, nil
}
