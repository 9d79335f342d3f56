package engine

import "fmt"

// Simulate plays a whole game of five letters A to Z and six attempts, with
// no word list. It skips invalid guesses, and ignores those that come after
// the game is over.
func Simulate(secret string, guesses []string) (Game, error) {
	rules := StandardRules()
	word, err := Latin.ParseWord(secret, rules.WordLength)
	if err != nil {
		return Game{}, fmt.Errorf("%w: %w", ErrInvalidSecret, err)
	}
	game, err := New(rules, word)
	if err != nil {
		return Game{}, err
	}
	for _, guess := range guesses {
		// Check first: Guess builds an error for each invalid word, which is slow for thousands of them.
		if game.Status() == Incomplete && Latin.canParse(guess, rules.WordLength) {
			if game, err = game.Guess(guess, Latin); err != nil {
				return Game{}, err
			}
		}
	}
	return game, nil
}
