// Package catalog describes what this server lets people play: its languages, word lengths and numbers
// of attempts. It turns a caller's options into a new game.
package catalog

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fivesix/internal/apperr"
	"fivesix/internal/calendar"
	"fivesix/internal/engine"
	"fivesix/internal/names"
	"fivesix/internal/words"
)

// DefaultName is what a site is called unless its operator names it.
const DefaultName = "Fivesix"

// MaxAttempts is the most that a caller may ask for.
const MaxAttempts = 10

// Catalog is what the operator has chosen to serve.
type Catalog struct {
	Name          string // of the site; if empty, DefaultName
	Dailies       calendar.Series
	Languages     words.LanguageSet // as configured at the start
	Library       Library           // which games are played from
	Names         *names.Policy     // which the library keeps up to date with the blocked words
	DefaultCode   string            // if empty, words.DefaultCode, or else the first language
	NoPlayerLists bool              // players may not make lists, and those that they made cannot be played
	AllowVariants bool              // games may have other than five letters and six attempts
}

// Options are a caller's choices for a new game. What is nil takes its default.
type Options struct {
	Secret      *string
	Dictionary  *bool
	Difficulty  *engine.Difficulty
	Language    *string
	WordLength  *int
	MaxAttempts *int
	AnyLength   bool // the secret may have any allowed length

	// Draw picks the secret from the candidates, which are a list for each length that
	// the game may have, and which it must not change. It defaults to words.Draw.
	Draw func(candidates ...[]engine.Word) engine.Word
}

// SiteName is the name in the page and in shares.
func (o Catalog) SiteName() string { return cmp.Or(o.Name, DefaultName) }

// AllowsLength reports whether games may have words of this length in every
// language that has some.
func (o Catalog) AllowsLength(length int) bool {
	return o.AllowVariants || length == engine.StandardRules().WordLength
}

// WordLengths are the lengths that can be played in a language.
func (o Catalog) WordLengths(language *words.Language) []int {
	return language.AllowedLengths(o.AllowsLength)
}

// Attempts are the values that MaxAttempts may have.
func (o Catalog) Attempts() (offered []int) {
	for attempts := 1; attempts <= MaxAttempts; attempts++ {
		if o.AllowVariants || attempts == engine.StandardRules().MaxAttempts {
			offered = append(offered, attempts)
		}
	}
	return offered
}

// Deal is a game with no moves, and what its language says of it.
type Deal struct {
	Language  *words.Language
	State     engine.Game
	Source    engine.Source
	Clue      string
	Spellings string // see SpellingsToKeep
}

// NewGame turns options into a game.
func (o Catalog) NewGame(ctx context.Context, options Options) (Deal, error) {
	language, err := o.Language(ctx, options.Language)
	if err != nil {
		return Deal{}, err
	}
	lengths, err := o.chooseLengths(language, options)
	if err != nil {
		return Deal{}, err
	}
	rules, err := o.chooseRules(options)
	if err != nil {
		return Deal{}, err
	}
	if options.Secret != nil {
		return dealChosen(language, lengths, rules, options)
	}
	return DealDrawn(language, rules, drawSecret(language, lengths, options))
}

// DealDrawn makes a game of one of a language's answers.
func DealDrawn(language *words.Language, rules engine.Rules, secret engine.Word) (Deal, error) {
	state, err := engine.New(fitted(rules, language, secret), secret)
	return Deal{Language: language, State: state, Source: engine.FromAnswers, Clue: language.Clue(secret), Spellings: SpellingsToKeep(language, state.Secrets())}, err
}

func fitted(rules engine.Rules, language *words.Language, secret engine.Word) engine.Rules {
	rules.WordLength = secret.Len()
	rules.Dictionary = rules.Dictionary && language.HasDictionary(secret.Len())
	return rules
}

func dealChosen(language *words.Language, lengths []int, rules engine.Rules, options Options) (Deal, error) {
	secret, err := parseSecret(language, lengths, strings.TrimSpace(*options.Secret))
	if err != nil {
		return Deal{}, fmt.Errorf("%w: %w", engine.ErrInvalidSecret, err)
	}
	deal, dictionary := Deal{Language: language, Source: SourceOf(language, secret)}, language
	if language.Private { // the reply must not tell whether the list has that word
		deal.Source, dictionary = engine.UnknownSource, language.Base()
	}
	// A refused guess costs nothing. If an unlisted secret were the only unlisted
	// word to be accepted, a player could find it without using an attempt.
	if rules = fitted(rules, language, secret); rules.Dictionary && !dictionary.Accepts(secret) {
		if options.Dictionary != nil {
			return Deal{}, fmt.Errorf("%w: it is not in the word list, so dictionary cannot be true", engine.ErrInvalidSecret)
		}
		rules.Dictionary = false
	}
	deal.State, err = engine.New(rules, secret)
	return deal, err
}

// chooseLengths finds the lengths that a new game's secret may have.
func (o Catalog) chooseLengths(language *words.Language, options Options) ([]int, error) {
	length := valueOr(options.WordLength, engine.StandardRules().WordLength)
	offered := language.AllowsLength(length, o.AllowsLength)
	switch {
	case options.AnyLength && options.WordLength != nil:
		return nil, apperr.InvalidField("any_length", "cannot be true if word_length is given")
	case options.AnyLength || options.WordLength == nil && (!offered || language.MixesLengths()):
		return o.WordLengths(language), nil
	case offered:
		return []int{length}, nil
	case len(language.Answers(length)) > 0:
		return nil, apperr.InvalidField("word_length", "must be %s, as this server was not started with --allow-variants", oneOf(o.WordLengths(language)))
	default:
		return nil, apperr.InvalidField("word_length", "must be %s in this language", oneOf(o.WordLengths(language)))
	}
}

// chooseRules leaves the length to be taken from the secret.
func (o Catalog) chooseRules(options Options) (engine.Rules, error) {
	standard := engine.StandardRules()
	rules := engine.Rules{
		MaxAttempts: valueOr(options.MaxAttempts, standard.MaxAttempts),
		Dictionary:  valueOr(options.Dictionary, standard.Dictionary),
		Difficulty:  valueOr(options.Difficulty, standard.Difficulty),
	}
	switch {
	case !o.AllowVariants && rules.MaxAttempts != standard.MaxAttempts:
		return rules, apperr.InvalidField("max_attempts", "must be %d, as this server was not started with --allow-variants", standard.MaxAttempts)
	case rules.MaxAttempts < 1 || rules.MaxAttempts > MaxAttempts:
		return rules, apperr.InvalidField("max_attempts", "must be from 1 to %d", MaxAttempts)
	}
	return rules, nil
}

func drawSecret(language *words.Language, lengths []int, options Options) engine.Word {
	candidates := make([][]engine.Word, len(lengths))
	for i, length := range lengths {
		candidates[i] = language.Answers(length)
	}
	if options.Draw != nil {
		return options.Draw(candidates...)
	}
	return words.Draw(candidates...)
}

func parseSecret(language *words.Language, lengths []int, text string) (engine.Word, error) {
	if len(lengths) == 1 {
		return language.ParseWord(text, lengths[0])
	}
	length := language.CountLetters(text)
	if !slices.Contains(lengths, length) {
		return engine.Word{}, fmt.Errorf("its length must be %s, not %d", oneOf(lengths), length)
	}
	return language.ParseWord(text, length)
}

// oneOf writes lengths as in "4, 6 or 7".
func oneOf(lengths []int) string {
	text := strconv.Itoa(lengths[0])
	for i, length := range lengths[1:] {
		if i < len(lengths)-2 {
			text += ", "
		} else {
			text += " or "
		}
		text += strconv.Itoa(length)
	}
	return text
}

func valueOr[T any](given *T, byDefault T) T {
	if given == nil {
		return byDefault
	}
	return *given
}
