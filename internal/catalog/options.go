package catalog

import (
	"slices"
	"strconv"

	"fivesix/internal/apperr"
	"fivesix/internal/engine"
	"fivesix/internal/words"
)

// BoardCounts are the numbers of words that a game may have.
var BoardCounts = []int{1, 2, 4, 8}

// ErrOneBoardOnly refuses hard and ultra.
var ErrOneBoardOnly = apperr.InvalidField("difficulty", "must be normal with several boards, as no guess could follow the clues of all of them")

// Options are a caller's choices for a new game. What is nil takes its default.
type Options struct {
	Secret      *string
	Secrets     []string // in place of Secret, one for each board
	BoardCount  *int
	Dictionary  *bool
	Difficulty  *engine.Difficulty
	Language    *string
	WordLength  *int
	MaxAttempts *int
	AnyLength   bool // the secret may have any allowed length

	// Draw picks a secret from the candidates, which are a list for each length that
	// the game may have, and which it must not change. It defaults to words.Draw.
	Draw func(candidates ...[]engine.Word) engine.Word
}

// Chosen reports whether the caller gives the secrets.
func (o Options) Chosen() bool { return o.Secret != nil || o.Secrets != nil }

// CheckBoardCount refuses a number that is not among BoardCounts.
func CheckBoardCount(boards int) error {
	if !slices.Contains(BoardCounts, boards) {
		return apperr.InvalidField("board_count", "must be %s", oneOf(BoardCounts))
	}
	return nil
}

// Boards works out the number of boards, and the typed secrets, which are nil if they are to be drawn.
func (o Options) Boards() (boards int, typed []string, _ error) {
	if typed = o.Secrets; o.Secret != nil {
		typed = []string{*o.Secret}
	}
	boards = valueOr(o.BoardCount, max(1, len(typed)))
	switch {
	case o.Secret != nil && o.Secrets != nil:
		return 0, nil, apperr.InvalidField("secrets", "cannot come with secret")
	case o.BoardCount == nil && o.Secrets != nil && !slices.Contains(BoardCounts, len(typed)):
		return 0, nil, apperr.InvalidField("secrets", "must have %s words", oneOf(BoardCounts))
	case !slices.Contains(BoardCounts, boards):
		return 0, nil, CheckBoardCount(boards)
	case o.Secret != nil && boards > 1:
		return 0, nil, apperr.InvalidField("secret", "is for one board; give secrets, a word for each")
	case typed != nil && len(typed) != boards:
		return 0, nil, apperr.InvalidField("secrets", "must have a word for each of the %d boards", boards)
	}
	return boards, typed, nil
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
	case language.HasAnswers(length):
		return nil, apperr.InvalidField("word_length", "must be %s, as this server was not started with --allow-variants", oneOf(o.WordLengths(language)))
	default:
		return nil, apperr.InvalidField("word_length", "must be %s in this language", oneOf(o.WordLengths(language)))
	}
}

// chooseRules leaves the length to be taken from the secret.
func (o Catalog) chooseRules(options Options, boards int) (engine.Rules, error) {
	standard := engine.StandardRulesFor(boards)
	rules := engine.Rules{
		MaxAttempts: valueOr(options.MaxAttempts, standard.MaxAttempts),
		Dictionary:  valueOr(options.Dictionary, standard.Dictionary),
		Difficulty:  valueOr(options.Difficulty, standard.Difficulty),
	}
	mostAttempts := MaxAttempts
	if boards > 1 {
		mostAttempts = engine.MaxAttempts
	}
	switch {
	case boards > 1 && rules.Difficulty != engine.Normal:
		return rules, ErrOneBoardOnly
	case !o.AllowVariants && rules.MaxAttempts != standard.MaxAttempts:
		return rules, apperr.InvalidField("max_attempts", "must be %d, as this server was not started with --allow-variants", standard.MaxAttempts)
	case rules.MaxAttempts < boards || rules.MaxAttempts > mostAttempts:
		return rules, apperr.InvalidField("max_attempts", "must be from %d to %d", boards, mostAttempts)
	}
	return rules, nil
}

// oneOf writes numbers as in "4, 6 or 7".
func oneOf(numbers []int) string {
	text := strconv.Itoa(numbers[0])
	for i, number := range numbers[1:] {
		if i < len(numbers)-2 {
			text += ", "
		} else {
			text += " or "
		}
		text += strconv.Itoa(number)
	}
	return text
}

func valueOr[T any](given *T, byDefault T) T {
	if given == nil {
		return byDefault
	}
	return *given
}
