package catalog

import (
	"fivesix/internal/engine"
	"fivesix/internal/words"
)

// SourceOf says which of a language's lists holds a secret now. None does if the
// language is nil, as one that is no longer served is.
func SourceOf(language *words.Language, secret engine.Word) engine.Source {
	switch {
	case language == nil:
		return engine.Unlisted
	case language.IsAnswer(secret):
		return engine.FromAnswers
	case language.Accepts(secret):
		return engine.FromGuesses
	}
	return engine.Unlisted
}
