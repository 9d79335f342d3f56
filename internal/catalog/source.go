package catalog

import (
	"fivesix/internal/engine"
	"fivesix/internal/words"
)

// SourceOf says which of a language's lists holds the secrets now, or the widest if they differ. None does if the
// language is nil, as one that is no longer served is.
func SourceOf(language *words.Language, secrets ...engine.Word) engine.Source {
	source := engine.FromAnswers
	for _, secret := range secrets {
		if language == nil || !language.Accepts(secret) {
			return engine.Unlisted
		} else if !language.IsAnswer(secret) {
			source = engine.FromGuesses
		}
	}
	return source
}
