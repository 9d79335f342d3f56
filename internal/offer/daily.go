package offer

import (
	"fmt"
	"strings"

	"fivesix/internal/engine"
	"fivesix/internal/words"
)

// SetUpDaily turns a word that the operator has typed into a game with no moves.
func SetUpDaily(language *words.Language, typed string, dictionary bool) (engine.Game, error) {
	secret, err := spellSecret(language, language.DailyLengths, strings.TrimSpace(typed))
	if err != nil {
		return engine.Game{}, fmt.Errorf("%w: %w", engine.ErrInvalidSecret, err)
	}
	if dictionary && !language.Accepts(secret) {
		return engine.Game{}, fmt.Errorf("%w: it is not in the word list; to use it anyway, set dictionary to false", engine.ErrInvalidSecret)
	}
	rules := engine.StandardRules()
	rules.WordLength, rules.Dictionary = secret.Len(), dictionary
	return engine.New(rules, secret)
}
