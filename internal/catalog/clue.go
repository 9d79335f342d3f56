package catalog

import (
	"fivesix/internal/engine"
	"fivesix/internal/usertext"
	"fivesix/internal/words"
)

// CleanClue makes a typed clue fit to show before its secret is known, or refuses it.
func CleanClue(language *words.Language, typed string, secret engine.Word) (string, error) {
	clue := usertext.Line(typed)
	if err := usertext.Within("clue", clue, words.MaxClueLen); err != nil {
		return "", err
	}
	return language.Conceal(clue, secret), nil
}
