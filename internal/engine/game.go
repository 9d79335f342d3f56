// Package engine holds the rules of the game. It is pure: it has no clock,
// randomness or I/O, and a move returns a new game and leaves the old one be.
package engine

import (
	"errors"
	"fmt"
)

// MostAttempts is the most guesses that a Game can hold.
const MostAttempts = 10

// The reasons for refusing a game or a move. A guess that ignores a clue is
// refused with that Clue.
var (
	ErrInvalidSecret = errors.New("the secret cannot be played")
	ErrInvalidGuess  = errors.New("the guess cannot be played")
	ErrUnknownWord   = errors.New("the guess is not in the word list")
	ErrFinished      = errors.New("the game is over")
)

// Rules are what is fixed when a game starts.
type Rules struct {
	WordLength  int
	MaxAttempts int
	Difficulty  Difficulty
	Dictionary  bool // a guess must be in the word list
}

// StandardRules are five letters and six attempts, with real words only.
func StandardRules() Rules {
	return Rules{WordLength: 5, MaxAttempts: 6, Dictionary: true}
}

// Language is what a game needs to know about words.
type Language interface {
	// Spell reads text as a word of the given length.
	Spell(text string, length int) (Word, error)
	// Accepts reports whether the word is in the word list.
	Accepts(word Word) bool
}

// Status is how a game stands.
type Status uint8

// A game starts Incomplete and ends in one of the other two.
const (
	Incomplete Status = iota
	Win
	GameOver
)

func (s Status) String() string {
	return [...]string{Incomplete: "incomplete", Win: "win", GameOver: "game_over"}[s]
}

// Game is its rules, its secret and its moves; all else is derived from them.
// It is a plain value that can be copied and compared.
type Game struct {
	rules    Rules
	secret   Word
	guesses  [MostAttempts]Word
	attempts uint8
	resigned bool
}

// New starts a game.
func New(rules Rules, secret Word) (Game, error) {
	if rules.WordLength < 1 || rules.MaxAttempts < 1 || rules.MaxAttempts > MostAttempts || rules.Difficulty > Ultra {
		return Game{}, fmt.Errorf("impossible rules: %#v", rules)
	}
	if secret.Len() != rules.WordLength {
		return Game{}, fmt.Errorf("%w: %w", ErrInvalidSecret, lengthError(secret.Len(), rules.WordLength))
	}
	return Game{rules: rules, secret: secret}, nil
}

// Guess plays a word. A refused guess uses no attempt: the game is returned
// as it was, with the reason.
func (g Game) Guess(text string, language Language) (Game, error) {
	if g.Status() != Incomplete {
		return g, ErrFinished
	}
	word, err := language.Spell(text, g.rules.WordLength)
	if err != nil {
		return g, fmt.Errorf("%w: %w", ErrInvalidGuess, err)
	}
	// The secret is always accepted, so that editing a list spoils no game.
	if g.rules.Dictionary && word != g.secret && !language.Accepts(word) {
		return g, ErrUnknownWord
	}
	if g.rules.Difficulty != Normal {
		if clue, ignored := g.rules.Difficulty.IgnoredClue(g.Rows(), word); ignored {
			return g, clue
		}
	}
	g.guesses[g.attempts] = word
	g.attempts++
	return g, nil
}

// Resign ends the game as a loss.
func (g Game) Resign() (Game, error) {
	if g.Status() != Incomplete {
		return g, ErrFinished
	}
	g.resigned = true
	return g, nil
}

// After is the game as it stood when the given number of its guesses had
// been made.
func (g Game) After(attempts int) Game {
	clear(g.guesses[attempts:])
	g.attempts, g.resigned = uint8(attempts), false
	return g
}

// Rules are the game's rules.
func (g Game) Rules() Rules { return g.rules }

// Secret is the word to be found, whether or not the game is over.
func (g Game) Secret() Word { return g.secret }

// Attempts is the number of guesses made.
func (g Game) Attempts() int { return int(g.attempts) }

// Guesses are the words guessed, oldest first.
func (g Game) Guesses() []Word { return g.guesses[:g.attempts] }

// Resigned reports whether the player gave up.
func (g Game) Resigned() bool { return g.resigned }

// Status is how the game stands.
func (g Game) Status() Status {
	switch {
	case g.attempts > 0 && g.guesses[g.attempts-1] == g.secret:
		return Win
	case g.resigned || g.Attempts() == g.rules.MaxAttempts:
		return GameOver
	default:
		return Incomplete
	}
}

// Rows are the guesses with their feedback, oldest first.
func (g Game) Rows() []Row {
	rows := make([]Row, g.attempts)
	for turn := range rows {
		rows[turn] = Row{Guess: g.guesses[turn], Feedback: Judge(g.secret, g.guesses[turn])}
	}
	return rows
}
