package catalog

import (
	"fivesix/internal/engine"
	"fivesix/internal/usertext"
	"fivesix/internal/words"
)

// CleanClue makes a typed clue fit to show before its secrets are known, or refuses it.
func CleanClue(language *words.Language, typed string, secrets []engine.Word) (string, error) {
	clue := usertext.Line(typed)
	if err := usertext.Within("clue", clue, words.MaxClueLen); err != nil {
		return "", err
	}
	for _, secret := range secrets {
		clue = language.Conceal(clue, secret)
	}
	return clue, nil
}
