// Package engine holds the rules of the game. It is pure: it has no clock,
// randomness or I/O, and a move returns a new game and leaves the old one be.
package engine

import (
	"fmt"
	"slices"

	"fivesix/internal/apperr"
)

// The most that a Game can hold.
const (
	MaxBoards   = 8
	MaxAttempts = 13
)

// The reasons for refusing a game or a move. A guess that ignores a clue is
// refused with that Clue.
var (
	ErrInvalidSecret = apperr.Unprocessable("invalid_secret", "secret", "the secret cannot be played")
	ErrInvalidGuess  = apperr.Unprocessable("invalid_guess", "guess", "the guess cannot be played")
	ErrUnknownWord   = apperr.Unprocessable("not_valid_word", "guess", "the guess is not in the word list")
	ErrFinished      = apperr.Conflict("game_finished", "the game is over")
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

// StandardRulesFor gives each further board one more attempt.
func StandardRulesFor(boards int) Rules {
	rules := StandardRules()
	rules.MaxAttempts += boards - 1
	return rules
}

// Language is what a game needs to know about words.
type Language interface {
	// ParseWord reads text as a word of the given length.
	ParseWord(text string, length int) (Word, error)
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

// Game is its rules, its secrets and its moves; all else is derived from them. Each
// secret has a board, and each guess is played on every board that is still unsolved.
// It is a plain value that can be copied and compared.
type Game struct {
	rules    Rules
	secrets  [MaxBoards]Word
	guesses  [MaxAttempts]Word
	boards   uint8
	attempts uint8
	unsolved uint8 // boards
	resigned bool
}

// New starts a game with a board for each secret.
func New(rules Rules, secrets ...Word) (Game, error) {
	boards := len(secrets)
	if boards < 1 || boards > MaxBoards {
		return Game{}, fmt.Errorf("%w: a game has 1 to %d secrets, not %d", ErrInvalidSecret, MaxBoards, boards)
	}
	if rules.WordLength < 1 || rules.MaxAttempts < boards || rules.MaxAttempts > MaxAttempts || rules.Difficulty > Ultra {
		return Game{}, fmt.Errorf("impossible rules: %#v", rules)
	}
	if boards > 1 && rules.Difficulty != Normal {
		return Game{}, fmt.Errorf("%s mode needs one board, as no guess could follow the clues of several", rules.Difficulty)
	}
	game := Game{rules: rules, boards: uint8(boards), unsolved: uint8(boards)}
	for board, secret := range secrets {
		if secret.Len() != rules.WordLength {
			return Game{}, fmt.Errorf("%w: %w", ErrInvalidSecret, WrongLength(secret.Len(), rules.WordLength))
		}
		if slices.Contains(secrets[:board], secret) {
			return Game{}, fmt.Errorf("%w: two boards have the same one", ErrInvalidSecret)
		}
		game.secrets[board] = secret
	}
	return game, nil
}

// Guess plays a word. A refused guess uses no attempt: the game is returned
// as it was, with the reason.
func (g Game) Guess(text string, language Language) (Game, error) {
	if g.Status() != Incomplete {
		return g, ErrFinished
	}
	word, err := language.ParseWord(text, g.rules.WordLength)
	if err != nil {
		return g, fmt.Errorf("%w: %w", ErrInvalidGuess, err)
	}
	// A secret is always accepted, so that editing a list spoils no game.
	if g.rules.Dictionary && !g.isSecret(word) && !language.Accepts(word) {
		return g, ErrUnknownWord
	}
	if g.rules.Difficulty != Normal {
		if clue, ignored := g.rules.Difficulty.ViolatedClue(g.Rows(), word); ignored {
			return g, clue
		}
	}
	g.add(word)
	return g, nil
}

func (g *Game) isSecret(word Word) bool { return slices.Contains(g.secrets[:g.boards], word) }

func (g *Game) add(guess Word) {
	if g.isSecret(guess) && !slices.Contains(g.guesses[:g.attempts], guess) {
		g.unsolved--
	}
	g.guesses[g.attempts] = guess
	g.attempts++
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
	earlier := Game{rules: g.rules, secrets: g.secrets, boards: g.boards, unsolved: g.boards}
	for _, guess := range g.guesses[:attempts] {
		earlier.add(guess)
	}
	return earlier
}

// Rules are the game's rules.
func (g Game) Rules() Rules { return g.rules }

// Secrets are the words to be found, whether or not the game is over.
func (g Game) Secrets() []Word { return g.secrets[:g.boards] }

// Boards is the number of secrets.
func (g Game) Boards() int { return int(g.boards) }

// Secret is the first board's.
func (g Game) Secret() Word { return g.secrets[0] }

// Attempts is the number of guesses made.
func (g Game) Attempts() int { return int(g.attempts) }

// Guesses are the words guessed, oldest first.
func (g Game) Guesses() []Word { return g.guesses[:g.attempts] }

// Resigned reports whether the player gave up.
func (g Game) Resigned() bool { return g.resigned }

// Status is how the game stands. It is won once every board is solved.
func (g Game) Status() Status {
	switch {
	case g.attempts > 0 && g.unsolved == 0:
		return Win
	case g.resigned || int(g.attempts) == g.rules.MaxAttempts:
		return GameOver
	default:
		return Incomplete
	}
}

// Rows are all the guesses with their feedback on the first board, oldest first.
func (g Game) Rows() []Row { return rowsOf(g.secrets[0], g.guesses[:g.attempts]) }

// Boardwise is the rows of each board.
func (g Game) Boardwise() [][]Row {
	boards := make([][]Row, g.boards)
	for board := range boards {
		boards[board] = g.Board(board)
	}
	return boards
}

// Solved reports whether a board's rows end in its secret.
func Solved(rows []Row) bool {
	return len(rows) > 0 && !slices.ContainsFunc(rows[len(rows)-1].Feedback[:], func(mark Mark) bool { return mark == Absent || mark == Present })
}

// Board is the rows of one board, counted from 0, up to the guess that solved it.
func (g Game) Board(board int) []Row {
	secret, guesses := g.secrets[board], g.guesses[:g.attempts]
	if solvedAt := slices.Index(guesses, secret); solvedAt >= 0 {
		guesses = guesses[:solvedAt+1]
	}
	return rowsOf(secret, guesses)
}

func rowsOf(secret Word, guesses []Word) []Row {
	rows := make([]Row, len(guesses))
	for turn, guess := range guesses {
		rows[turn] = Row{Guess: guess, Feedback: Judge(secret, guess)}
	}
	return rows
}
