package play

import (
	"fmt"
	"slices"
	"strings"

	"fivesix/internal/engine"
	"fivesix/internal/words"
)

// Options are the choices for a new game. What is nil takes its default.
type Options struct {
	Secret      *string
	Dictionary  *bool
	Difficulty  *engine.Difficulty
	Language    *string
	WordLength  *int
	MaxAttempts *int
}

// OptionError is a value in a request that the server does not take.
type OptionError struct{ Option, Reason string }

func (e OptionError) Error() string { return e.Option + " " + e.Reason }

// Offer is a language, and the word lengths that it can be played in.
type Offer struct {
	*words.Language
	WordLengths []int
}

// Offers are the languages that can be played.
func (s *Service) Offers() []Offer {
	offers := make([]Offer, len(s.Languages))
	for i, language := range s.Languages {
		offers[i] = Offer{language, slices.DeleteFunc(language.Lengths(), func(length int) bool { return !s.OffersLength(length) })}
	}
	return offers
}

// OffersLength reports whether games may have words of this length, in a
// language that has some.
func (s *Service) OffersLength(length int) bool {
	return s.AllowVariants || length == engine.StandardRules().WordLength
}

// AttemptsOnOffer are the values that MaxAttempts may have.
func (s *Service) AttemptsOnOffer() (offered []int) {
	for attempts := 1; attempts <= engine.MostAttempts; attempts++ {
		if s.AllowVariants || attempts == engine.StandardRules().MaxAttempts {
			offered = append(offered, attempts)
		}
	}
	return offered
}

func (s *Service) chooseLanguage(code *string) (*words.Language, error) {
	if language := s.Languages.Find(valueOr(code, words.DefaultCode)); language != nil {
		return language, nil
	}
	return nil, OptionError{"language", "must be one of the codes in GET /languages"}
}

func (s *Service) chooseRules(language *words.Language, options Options) (engine.Rules, error) {
	standard := engine.StandardRules()
	rules := engine.Rules{
		WordLength:  valueOr(options.WordLength, standard.WordLength),
		MaxAttempts: valueOr(options.MaxAttempts, standard.MaxAttempts),
		Dictionary:  valueOr(options.Dictionary, standard.Dictionary),
		Difficulty:  valueOr(options.Difficulty, standard.Difficulty),
	}
	const noVariants = "must be %d, as this server was not started with --allow-variants"
	switch {
	case !s.OffersLength(rules.WordLength):
		return rules, OptionError{"word_length", fmt.Sprintf(noVariants, standard.WordLength)}
	case len(language.Answers(rules.WordLength)) == 0:
		return rules, OptionError{"word_length", fmt.Sprintf("must be one of %v in this language", language.Lengths())}
	case !s.AllowVariants && rules.MaxAttempts != standard.MaxAttempts:
		return rules, OptionError{"max_attempts", fmt.Sprintf(noVariants, standard.MaxAttempts)}
	case rules.MaxAttempts < 1 || rules.MaxAttempts > engine.MostAttempts:
		return rules, OptionError{"max_attempts", fmt.Sprintf("must be from 1 to %d", engine.MostAttempts)}
	}
	return rules, nil
}

// setUp turns options into a language's code and a game with no moves.
func (s *Service) setUp(options Options) (string, engine.Game, error) {
	language, err := s.chooseLanguage(options.Language)
	if err != nil {
		return "", engine.Game{}, err
	}
	rules, err := s.chooseRules(language, options)
	if err != nil {
		return "", engine.Game{}, err
	}

	var secret engine.Word
	if options.Secret == nil {
		secret = words.Draw(language.Answers(rules.WordLength))
	} else if secret, err = language.Spell(strings.TrimSpace(*options.Secret), rules.WordLength); err != nil {
		return "", engine.Game{}, fmt.Errorf("%w: %w", engine.ErrInvalidSecret, err)
	} else if rules.Dictionary && !language.Accepts(secret) {
		// A refused guess costs nothing, so an unlisted secret that alone got
		// past the word list could be found without using an attempt.
		if options.Dictionary != nil {
			return "", engine.Game{}, fmt.Errorf("%w: it is not in the word list, so dictionary cannot be true", engine.ErrInvalidSecret)
		}
		rules.Dictionary = false
	}
	state, err := engine.New(rules, secret)
	return language.Code, state, err
}

func valueOr[T any](given *T, byDefault T) T {
	if given == nil {
		return byDefault
	}
	return *given
}
