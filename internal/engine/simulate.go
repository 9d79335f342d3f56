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
	game := Game{rules: rules, secret: word}
	for _, guess := range guesses {
		if next, err := game.Guess(guess, Latin); err == nil {
			game = next
		}
	}
	return game, nil
}
