package catalog

import (
	"slices"
	"strings"

	"fivesix/internal/engine"
	"fivesix/internal/words"
)

// SpellingsToKeep is what a game of drawn secrets must store to spell them once its list has been replaced. It is mostly empty.
func SpellingsToKeep(language *words.Language, secrets []engine.Word) string {
	isIrregular := func(secret engine.Word) bool { return language.Spelling(secret) != words.PlainSpelling(secret) }
	if language == nil || language.BuiltIn || !slices.ContainsFunc(secrets, isIrregular) {
		return ""
	}
	spellings := make([]string, len(secrets))
	for i, secret := range secrets {
		spellings[i] = language.Spelling(secret)
	}
	return strings.Join(spellings, " ")
}

// Spellings are how a game's secrets are written, given what it has kept. A player's list is not
// asked, as that would tell whoever chose a word whether the list has it.
func (o Catalog) Spellings(code string, secrets []engine.Word, kept string) []string {
	if kept != "" {
		return strings.Fields(kept)
	}
	spell := words.PlainSpelling
	if language := o.Library.Offered().Find(code); language != nil {
		spell = language.Spelling
	}
	spellings := make([]string, len(secrets))
	for i, secret := range secrets {
		spellings[i] = spell(secret)
	}
	return spellings
}

// KeysFor is nil unless a game or a puzzle was stored under an earlier spelling, which its language's keys cannot type.
func (o Catalog) KeysFor(code string, secret engine.Word) [][]string {
	if language := o.Library.Offered().Find(code); language != nil {
		return language.KeysFor(secret)
	}
	return nil
}
