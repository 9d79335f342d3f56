package catalog

import (
	"fmt"
	"strings"

	"fivesix/internal/engine"
	"fivesix/internal/words"
)

// NewDailyGame turns a word that the operator has typed into a game with no moves.
func NewDailyGame(language *words.Language, typed string, dictionary bool) (engine.Game, error) {
	secret, err := parseSecret(language, language.DailyLengths, strings.TrimSpace(typed))
	if err != nil {
		return engine.Game{}, fmt.Errorf("%w: %w", engine.ErrInvalidSecret, err)
	}
	rules := engine.StandardRules()
	rules.Dictionary = dictionary
	if rules = fitted(rules, language, secret); rules.Dictionary && !language.Accepts(secret) {
		return engine.Game{}, fmt.Errorf("%w: it is not in the word list; to use it anyway, set dictionary to false", engine.ErrInvalidSecret)
	}
	return engine.New(rules, secret)
}
