package catalog

import (
	"cmp"
	"context"
	"strings"

	"fivesix/internal/apperr"
	"fivesix/internal/engine"
	"fivesix/internal/words"
)

// Library has the languages as they are now, with all that is stored.
type Library interface {
	// Offered is the configured languages with the operator's corrections, and then the operator's lists.
	Offered() words.LanguageSet
	// PlayerList returns nil if no player has a list with that code.
	PlayerList(ctx context.Context, code string) (*words.Language, error)
}

var errNoSuchLanguage = apperr.InvalidField("language", "must be one of the codes in GET /languages")

// Default is the language of a request that names none.
func (o Catalog) Default() *words.Language {
	offered := o.Library.Offered()
	return cmp.Or(offered.Find(cmp.Or(o.DefaultCode, words.DefaultCode)), offered[0])
}

// Find looks for any language or list by its code. It returns nil if there is none.
func (o Catalog) Find(ctx context.Context, code string) (*words.Language, error) {
	if language := o.Library.Offered().Find(code); language != nil {
		return language, nil
	}
	return o.Library.PlayerList(ctx, code)
}

// Language is Find for a caller's choice, in which nil is the default.
func (o Catalog) Language(ctx context.Context, code *string) (*words.Language, error) {
	if code == nil {
		return o.Default(), nil
	}
	language, err := o.Find(ctx, *code)
	if language == nil && err == nil {
		err = errNoSuchLanguage
	}
	return language, err
}

// Offered is Language without the players' lists, which the operator does not schedule or correct.
func (o Catalog) Offered(code *string) (*words.Language, error) {
	if code == nil {
		return o.Default(), nil
	}
	if language := o.Library.Offered().Find(*code); language != nil {
		return language, nil
	}
	return nil, errNoSuchLanguage
}

// OfferedWord reads a word that the operator has typed, of any length.
func (o Catalog) OfferedWord(code, typed string) (*words.Language, engine.Word, error) {
	language, err := o.Offered(&code)
	if err != nil {
		return nil, engine.Word{}, err
	}
	word, err := language.ParseAnyLength(strings.TrimSpace(typed))
	if err != nil {
		return nil, word, apperr.InvalidField("word", "is not a word of that language: %v", err)
	}
	return language, word, nil
}

// CurrentCode is a stored code in the letter case that its language now has.
func (o Catalog) CurrentCode(stored string) string {
	if language := o.Library.Offered().Find(stored); language != nil {
		return language.Code
	}
	return stored
}
