package catalog

import (
	"slices"

	"fivesix/internal/engine"
)

// SourceOf says which of a language's lists holds a secret now. None does if the
// language is no longer served.
func (o Catalog) SourceOf(code string, secret engine.Word) engine.Source {
	language := o.Languages.Find(code)
	if language == nil {
		return engine.Unlisted
	}
	if _, listed := slices.BinarySearchFunc(language.Answers(secret.Len()), secret, engine.Word.Compare); listed {
		return engine.FromAnswers
	}
	if language.Accepts(secret) {
		return engine.FromGuesses
	}
	return engine.Unlisted
}
