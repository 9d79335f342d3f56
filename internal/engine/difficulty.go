package engine

import (
	"fmt"
	"slices"

	"fivesix/internal/apperr"
)

// Difficulty says how strictly a guess must respect earlier feedback.
type Difficulty uint8

const (
	// Normal lets any word follow any other.
	Normal Difficulty = iota
	// Hard keeps correct letters in place, and demands each letter as often
	// as one row showed it correct or present.
	Hard
	// Ultra demands a guess that could itself be the secret.
	Ultra
)

var difficultyNames = []string{Normal: "normal", Hard: "hard", Ultra: "ultra"}

func (d Difficulty) String() string { return difficultyNames[d] }

// ParseDifficulty finds a difficulty by its name.
func ParseDifficulty(name string) (Difficulty, bool) {
	index := slices.Index(difficultyNames, name)
	return Difficulty(max(index, 0)), index >= 0
}

// Constraint is the kind of restriction that a clue puts on a guess.
type Constraint uint8

// Hard enforces the first two constraints, and Ultra all four.
const (
	MustBeAt    Constraint = iota // Letter at Place
	AtLeast                       // Letter, Count times or more
	AtMost                        // Letter, Count times or fewer
	MustNotBeAt                   // anything but Letter at Place
)

func (d Constraint) String() string {
	return [...]string{MustBeAt: "must_be_at", AtLeast: "at_least", AtMost: "at_most", MustNotBeAt: "must_not_be_at"}[d]
}

// Clue is a constraint implied by earlier feedback. As an error, it is the one that a guess violated.
// It reveals nothing that the player has not already seen.
type Clue struct {
	Constraint Constraint
	Letter     Letter
	Place      int // from 1
	Count      int
}

var countNames = [MaxWordLen + 1]string{
	"no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve", "thirteen", "fourteen", "fifteen",
}

var errIgnoresClue = apperr.Unprocessable("ignores_clue", "guess", "the guess ignores a clue").WithTitle("Guess ignores a clue")

func (Clue) Unwrap() error { return errIgnoresClue }

func (c Clue) Error() string {
	ordinal, copies := fmt.Sprint(c.Place, "th"), countNames[c.Count]
	if c.Place <= 3 {
		ordinal = [...]string{1: "1st", 2: "2nd", 3: "3rd"}[c.Place]
	}
	switch {
	case c.Constraint == MustBeAt:
		return fmt.Sprintf("%s letter must be %s", ordinal, c.Letter)
	case c.Constraint == MustNotBeAt:
		return fmt.Sprintf("%s letter must not be %s", ordinal, c.Letter)
	case c.Constraint == AtLeast && c.Count == 1:
		return fmt.Sprintf("Guess must contain %s", c.Letter)
	case c.Constraint == AtLeast:
		return fmt.Sprintf("Guess must contain %s %ss", copies, c.Letter)
	case c.Count == 0:
		return fmt.Sprintf("Guess must not contain %s", c.Letter)
	case c.Count == 1:
		return fmt.Sprintf("Guess must contain only one %s", c.Letter)
	default:
		return fmt.Sprintf("Guess must contain only %s %ss", copies, c.Letter)
	}
}

// ViolatedClue returns a clue that the guess violates at this difficulty. Of several, it prefers the
// simplest constraint, and then the latest row, which has the most information.
func (d Difficulty) ViolatedClue(rows []Row, guess Word) (clue Clue, ignored bool) {
	for _, demand := range d.constraints() {
		for _, row := range slices.Backward(rows) {
			for place := range row.Guess.Len() {
				if clue, ignored := row.check(demand, place, guess); ignored {
					return clue, true
				}
			}
		}
	}
	return Clue{}, false
}

func (d Difficulty) constraints() []Constraint {
	switch d {
	case Hard:
		return []Constraint{MustBeAt, AtLeast}
	case Ultra:
		return []Constraint{MustBeAt, AtLeast, AtMost, MustNotBeAt}
	default:
		return nil
	}
}

// check tests a guess against one constraint from one tile of the row.
func (r Row) check(demand Constraint, place int, guess Word) (clue Clue, ignored bool) {
	letter, mark := r.Guess[place], r.Feedback[place]
	clue = Clue{Constraint: demand, Letter: letter}
	switch demand {
	case MustBeAt:
		clue.Place = place + 1
		ignored = mark == Correct && guess[place] != letter
	case MustNotBeAt:
		clue.Place = place + 1
		ignored = mark != Correct && guess[place] == letter
	case AtLeast:
		clue.Count = r.found(letter)
		ignored = guess.count(letter) < clue.Count
	case AtMost:
		// Only an absent copy shows that the secret has no more.
		clue.Count = r.found(letter)
		ignored = mark == Absent && guess.count(letter) > clue.Count
	}
	return clue, ignored
}
