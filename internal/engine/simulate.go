package engine

import "fmt"

// Simulate plays a whole game of five letters A to Z and six attempts, with
// no word list. It skips invalid guesses, and ignores those that come after
// the game is over.
func Simulate(secret string, guesses []string) (Game, error) {
	rules := StandardRules()
	word, err := Latin.Spell(secret, rules.WordLength)
	if err != nil {
		return Game{}, fmt.Errorf("%w: %w", ErrInvalidSecret, err)
	}
	game, err := New(rules, word)
	if err != nil {
		return Game{}, err
	}
	for _, guess := range guesses {
		// Guess would say why it refuses, which is dear when thousands are skipped.
		if game.Status() == Incomplete && Latin.spells(guess, rules.WordLength) {
			if game, err = game.Guess(guess, Latin); err != nil {
				return Game{}, err
			}
		}
	}
	return game, nil
}
