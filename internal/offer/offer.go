// Package offer knows what this server lets people play: its languages, word
// lengths and numbers of attempts. It turns a caller's options into a new game.
package offer

import (
	"fmt"
	"slices"
	"strings"

	"fivesix/internal/engine"
	"fivesix/internal/invalid"
	"fivesix/internal/words"
)

// Offer is what the operator has chosen to serve.
type Offer struct {
	Languages     words.Catalog
	AllowVariants bool // games may have other than five letters and six attempts
}

// Options are a caller's choices for a new game. What is nil takes its default.
type Options struct {
	Secret      *string
	Dictionary  *bool
	Difficulty  *engine.Difficulty
	Language    *string
	WordLength  *int
	MaxAttempts *int
}

// AllowsLength reports whether games may have words of this length, provided
// that their language has some.
func (o Offer) AllowsLength(length int) bool {
	return o.AllowVariants || length == engine.StandardRules().WordLength
}

// WordLengths are the lengths that can be played in a language.
func (o Offer) WordLengths(language *words.Language) []int {
	return slices.DeleteFunc(language.Lengths(), func(length int) bool { return !o.AllowsLength(length) })
}

// Attempts are the values that MaxAttempts may have.
func (o Offer) Attempts() (offered []int) {
	for attempts := 1; attempts <= engine.MostAttempts; attempts++ {
		if o.AllowVariants || attempts == engine.StandardRules().MaxAttempts {
			offered = append(offered, attempts)
		}
	}
	return offered
}

// Language finds the language with a code, or the default one for nil.
func (o Offer) Language(code *string) (*words.Language, error) {
	if language := o.Languages.Find(valueOr(code, words.DefaultCode)); language != nil {
		return language, nil
	}
	return nil, invalid.Field("language", "must be one of the codes in GET /languages")
}

// SetUp turns options into a language's code and a game with no moves.
func (o Offer) SetUp(options Options) (code string, _ engine.Game, _ error) {
	language, err := o.Language(options.Language)
	if err != nil {
		return "", engine.Game{}, err
	}
	rules, err := o.chooseRules(language, options)
	if err != nil {
		return "", engine.Game{}, err
	}
	if options.Secret == nil {
		game, err := engine.New(rules, words.Draw(language.Answers(rules.WordLength)))
		return language.Code, game, err
	}

	secret, err := language.Spell(strings.TrimSpace(*options.Secret), rules.WordLength)
	if err != nil {
		return "", engine.Game{}, fmt.Errorf("%w: %w", engine.ErrInvalidSecret, err)
	}
	// A refused guess costs nothing. If an unlisted secret were the only unlisted
	// word to be accepted, a player could find it without using an attempt.
	if rules.Dictionary && !language.Accepts(secret) {
		if options.Dictionary != nil {
			return "", engine.Game{}, fmt.Errorf("%w: it is not in the word list, so dictionary cannot be true", engine.ErrInvalidSecret)
		}
		rules.Dictionary = false
	}
	game, err := engine.New(rules, secret)
	return language.Code, game, err
}

func (o Offer) chooseRules(language *words.Language, options Options) (engine.Rules, error) {
	standard := engine.StandardRules()
	rules := engine.Rules{
		WordLength:  valueOr(options.WordLength, standard.WordLength),
		MaxAttempts: valueOr(options.MaxAttempts, standard.MaxAttempts),
		Dictionary:  valueOr(options.Dictionary, standard.Dictionary),
		Difficulty:  valueOr(options.Difficulty, standard.Difficulty),
	}
	const noVariants = "must be %d, as this server was not started with --allow-variants"
	switch {
	case !o.AllowsLength(rules.WordLength):
		return rules, invalid.Field("word_length", noVariants, standard.WordLength)
	case len(language.Answers(rules.WordLength)) == 0:
		return rules, invalid.Field("word_length", "must be one of %v in this language", language.Lengths())
	case !o.AllowVariants && rules.MaxAttempts != standard.MaxAttempts:
		return rules, invalid.Field("max_attempts", noVariants, standard.MaxAttempts)
	case rules.MaxAttempts < 1 || rules.MaxAttempts > engine.MostAttempts:
		return rules, invalid.Field("max_attempts", "must be from 1 to %d", engine.MostAttempts)
	}
	return rules, nil
}

func valueOr[T any](given *T, byDefault T) T {
	if given == nil {
		return byDefault
	}
	return *given
}
