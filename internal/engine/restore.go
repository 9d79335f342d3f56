package engine

import "errors"

// WordOf is the inverse of Word.String, for text that was stored. Typed text
// needs an Alphabet. Text that no word could have made gives the empty word.
func WordOf(text string) Word {
	var word Word
	place := 0
	for _, letter := range text {
		if place == len(word) || rune(Letter(letter)) != letter {
			return Word{}
		}
		word[place] = Letter(letter)
		place++
	}
	return word
}

// Restore rebuilds a stored game. It checks only that the moves fit the rules'
// sizes: they were judged when they were made, by lists that may have changed.
func Restore(rules Rules, secret Word, guesses []Word, resigned bool) (Game, error) {
	game, err := New(rules, secret)
	if err != nil {
		return Game{}, err
	}
	for _, guess := range guesses {
		if game.Status() != Incomplete || guess.Len() != rules.WordLength {
			return Game{}, errors.New("the guesses do not fit the game")
		}
		game.guesses[game.attempts] = guess
		game.attempts++
	}
	if resigned {
		return game.Resign()
	}
	return game, nil
}
