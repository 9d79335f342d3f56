// Package offer knows what this server lets people play: its languages, word
// lengths and numbers of attempts. It turns a caller's options into a new game.
package offer

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"fivesix/internal/calendar"
	"fivesix/internal/engine"
	"fivesix/internal/invalid"
	"fivesix/internal/words"
)

// DefaultName is what a site is called unless its operator names it.
const DefaultName = "Fivesix"

// MostAttempts is the most that a caller may ask for.
const MostAttempts = 10

// Offer is what the operator has chosen to serve.
type Offer struct {
	Name          string // of the site; if empty, DefaultName
	Dailies       calendar.Series
	Languages     words.Catalog
	DefaultCode   string // if empty, words.DefaultCode, or else the first language
	AllowVariants bool   // games may have other than five letters and six attempts
}

// Options are a caller's choices for a new game. What is nil takes its default.
type Options struct {
	Secret      *string
	Dictionary  *bool
	Difficulty  *engine.Difficulty
	Language    *string
	WordLength  *int
	MaxAttempts *int
	AnyLength   bool // the secret may have any length on offer

	// Draw picks the secret from the candidates, which are a list for each length that
	// the game may have, and which it must not change. It defaults to words.Draw.
	Draw func(candidates ...[]engine.Word) engine.Word
}

// SiteName is the name in the page and in shares.
func (o Offer) SiteName() string { return cmp.Or(o.Name, DefaultName) }

// AllowsLength reports whether games may have words of this length in every
// language that has some.
func (o Offer) AllowsLength(length int) bool {
	return o.AllowVariants || length == engine.StandardRules().WordLength
}

// WordLengths are the lengths that can be played in a language.
func (o Offer) WordLengths(language *words.Language) []int {
	return language.LengthsOnOffer(o.AllowsLength)
}

// Attempts are the values that MaxAttempts may have.
func (o Offer) Attempts() (offered []int) {
	for attempts := 1; attempts <= MostAttempts; attempts++ {
		if o.AllowVariants || attempts == engine.StandardRules().MaxAttempts {
			offered = append(offered, attempts)
		}
	}
	return offered
}

// Default is the language of a request that names none.
func (o Offer) Default() *words.Language {
	return cmp.Or(o.Languages.Find(cmp.Or(o.DefaultCode, words.DefaultCode)), o.Languages[0])
}

// Language finds the language with a code, or the default one for nil.
func (o Offer) Language(code *string) (*words.Language, error) {
	if code == nil {
		return o.Default(), nil
	} else if language := o.Languages.Find(*code); language != nil {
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
	lengths, err := o.chooseLengths(language, options)
	if err != nil {
		return "", engine.Game{}, err
	}
	rules, err := o.chooseRules(options)
	if err != nil {
		return "", engine.Game{}, err
	}
	if options.Secret == nil {
		secret := drawSecret(language, lengths, options)
		rules.WordLength = secret.Len()
		game, err := engine.New(rules, secret)
		return language.Code, game, err
	}

	secret, err := spellSecret(language, lengths, strings.TrimSpace(*options.Secret))
	if err != nil {
		return "", engine.Game{}, fmt.Errorf("%w: %w", engine.ErrInvalidSecret, err)
	}
	rules.WordLength = secret.Len()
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

// chooseLengths finds the lengths that a new game's secret may have.
func (o Offer) chooseLengths(language *words.Language, options Options) ([]int, error) {
	length := valueOr(options.WordLength, engine.StandardRules().WordLength)
	offered := language.Offers(length, o.AllowsLength)
	switch {
	case options.AnyLength && options.WordLength != nil:
		return nil, invalid.Field("any_length", "cannot be true if word_length is given")
	case options.AnyLength || options.WordLength == nil && !offered:
		return o.WordLengths(language), nil
	case offered:
		return []int{length}, nil
	case len(language.Answers(length)) > 0:
		return nil, invalid.Field("word_length", "must be %s, as this server was not started with --allow-variants", oneOf(o.WordLengths(language)))
	default:
		return nil, invalid.Field("word_length", "must be %s in this language", oneOf(o.WordLengths(language)))
	}
}

// chooseRules leaves the length to be taken from the secret.
func (o Offer) chooseRules(options Options) (engine.Rules, error) {
	standard := engine.StandardRules()
	rules := engine.Rules{
		MaxAttempts: valueOr(options.MaxAttempts, standard.MaxAttempts),
		Dictionary:  valueOr(options.Dictionary, standard.Dictionary),
		Difficulty:  valueOr(options.Difficulty, standard.Difficulty),
	}
	switch {
	case !o.AllowVariants && rules.MaxAttempts != standard.MaxAttempts:
		return rules, invalid.Field("max_attempts", "must be %d, as this server was not started with --allow-variants", standard.MaxAttempts)
	case rules.MaxAttempts < 1 || rules.MaxAttempts > MostAttempts:
		return rules, invalid.Field("max_attempts", "must be from 1 to %d", MostAttempts)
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

func spellSecret(language *words.Language, lengths []int, text string) (engine.Word, error) {
	if len(lengths) == 1 {
		return language.Spell(text, lengths[0])
	}
	length := language.CountLetters(text)
	if !slices.Contains(lengths, length) {
		return engine.Word{}, fmt.Errorf("its length must be %s, not %d", oneOf(lengths), length)
	}
	return language.Spell(text, length)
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
