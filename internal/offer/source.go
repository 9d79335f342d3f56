package offer

import (
	"slices"

	"fivesix/internal/engine"
)

// SourceOf says which list holds the secret of a game that SetUp has made.
func (o Offer) SourceOf(code string, secret engine.Word) engine.Source {
	language := o.Languages.Find(code)
	if _, listed := slices.BinarySearchFunc(language.Answers(secret.Len()), secret, engine.Word.Compare); listed {
		return engine.FromAnswers
	}
	if language.Accepts(secret) {
		return engine.FromGuesses
	}
	return engine.FromAnything
}
