package catalog

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"fivesix/internal/apperr"
	"fivesix/internal/engine"
	"fivesix/internal/words"
)

// ErrTooFewWords means that a list cannot fill the boards.
var ErrTooFewWords = apperr.InvalidField("board_count", "is more than this list has words to spare of one length")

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
	boards, typed, err := options.Boards()
	if err != nil {
		return Deal{}, err
	}
	rules, err := o.chooseRules(options, boards)
	if err != nil {
		return Deal{}, err
	}
	if typed != nil {
		return dealChosen(language, lengths, rules, typed, options.Dictionary)
	}
	candidates := make([][]engine.Word, len(lengths))
	for i, length := range lengths {
		candidates[i] = language.Answers(length)
	}
	if options.Draw == nil {
		options.Draw = words.Draw
	}
	secrets, err := DrawSecrets(options.Draw, boards, candidates...)
	if err != nil {
		return Deal{}, err
	}
	return DealDrawn(language, rules, secrets...)
}

// DrawSecrets picks different words of one length from the candidates, which are a list for each length.
func DrawSecrets(draw func(...[]engine.Word) engine.Word, boards int, candidates ...[]engine.Word) ([]engine.Word, error) {
	candidates = slices.DeleteFunc(candidates, func(words []engine.Word) bool { return len(words) < boards })
	if len(candidates) == 0 {
		return nil, ErrTooFewWords
	}
	secrets := []engine.Word{draw(candidates...)}
	if boards == 1 {
		return secrets, nil
	}
	left := slices.Clone(candidates[slices.IndexFunc(candidates, func(words []engine.Word) bool { return words[0].Len() == secrets[0].Len() })])
	for len(secrets) < boards {
		drawn := slices.Index(left, secrets[len(secrets)-1])
		left = slices.Delete(left, drawn, drawn+1)
		secrets = append(secrets, draw(left))
	}
	return secrets, nil
}

// DealDrawn makes a game of a language's answers. Only one board has room for its word's clue.
func DealDrawn(language *words.Language, rules engine.Rules, secrets ...engine.Word) (Deal, error) {
	state, err := engine.New(fitted(rules, language, secrets[0]), secrets...)
	deal := Deal{Language: language, State: state, Source: engine.FromAnswers, Spellings: SpellingsToKeep(language, secrets)}
	if len(secrets) == 1 {
		deal.Clue = language.Clue(secrets[0])
	}
	return deal, err
}

func fitted(rules engine.Rules, language *words.Language, secret engine.Word) engine.Rules {
	rules.WordLength = secret.Len()
	rules.Dictionary = rules.Dictionary && language.HasDictionary(secret.Len())
	return rules
}

func dealChosen(language *words.Language, lengths []int, rules engine.Rules, typed []string, askedDictionary *bool) (Deal, error) {
	secrets, err := parseSecrets(language, lengths, typed)
	if err != nil {
		return Deal{}, err
	}
	deal, dictionary := Deal{Language: language, Source: SourceOf(language, secrets...)}, language
	if language.Private { // the reply must not tell whether the list has that word
		deal.Source, dictionary = engine.UnknownSource, language.Base()
	}
	// A refused guess costs nothing. If an unlisted secret were the only unlisted
	// word to be accepted, a player could find it without using an attempt.
	if rules = fitted(rules, language, secrets[0]); rules.Dictionary {
		if at := firstUnlisted(dictionary, secrets); at >= 0 && askedDictionary != nil {
			return Deal{}, badSecret(typed, at, errors.New("it is not in the word list, so dictionary cannot be true"))
		} else if at >= 0 {
			rules.Dictionary = false
		}
	}
	deal.State, err = engine.New(rules, secrets...)
	return deal, err
}

// NewDailyGame turns the words that the operator has typed into a game with no moves.
func NewDailyGame(language *words.Language, dictionary bool, typed ...string) (engine.Game, error) {
	secrets, err := parseSecrets(language, language.DailyLengths, typed)
	if err != nil {
		return engine.Game{}, err
	}
	rules := engine.StandardRulesFor(len(secrets))
	rules.Dictionary = dictionary
	rules = fitted(rules, language, secrets[0])
	if at := firstUnlisted(language, secrets); rules.Dictionary && at >= 0 {
		return engine.Game{}, badSecret(typed, at, errors.New("it is not in the word list; to use it anyway, set dictionary to false"))
	}
	return engine.New(rules, secrets...)
}

func firstUnlisted(language *words.Language, secrets []engine.Word) int {
	return slices.IndexFunc(secrets, func(secret engine.Word) bool { return !language.Accepts(secret) })
}

// parseSecrets lets the first word choose among the lengths.
func parseSecrets(language *words.Language, lengths []int, typed []string) (secrets []engine.Word, _ error) {
	for at, text := range typed {
		secret, err := parseSecret(language, lengths, strings.TrimSpace(text))
		if err == nil && slices.Contains(secrets, secret) {
			err = errors.New("an earlier board has it too")
		}
		if err != nil {
			return nil, badSecret(typed, at, err)
		}
		secrets, lengths = append(secrets, secret), []int{secret.Len()}
	}
	return secrets, nil
}

// badSecret names a word by its place, as no error may quote it.
func badSecret(typed []string, at int, cause error) error {
	if len(typed) == 1 {
		return fmt.Errorf("%w: %w", engine.ErrInvalidSecret, cause)
	}
	return fmt.Errorf("%w: word %d: %w", engine.ErrInvalidSecret.WithField("secrets"), at+1, cause)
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
