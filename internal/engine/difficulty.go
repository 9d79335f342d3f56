package engine

import (
	"fmt"
	"slices"
)

// Difficulty says how far earlier rows bind the next guess.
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

// Demand is a kind of thing that a clue can ask of a guess.
type Demand uint8

// The demands. Hard makes the first two, and Ultra all four.
const (
	MustBeAt    Demand = iota // Letter at Place
	AtLeast                   // Letter, Count times or more
	AtMost                    // Letter, Count times or fewer
	MustNotBeAt               // anything but Letter at Place
)

func (d Demand) String() string {
	return [...]string{MustBeAt: "must_be_at", AtLeast: "at_least", AtMost: "at_most", MustNotBeAt: "must_not_be_at"}[d]
}

// Clue is something that the rows so far demand. As an error, it is the demand
// that a guess ignored. It tells nothing that the rows have not shown.
type Clue struct {
	Demand Demand
	Letter Letter
	Place  int // from 1
	Count  int
}

var countNames = [LongestWord + 1]string{
	"no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve", "thirteen", "fourteen", "fifteen",
}

func (c Clue) Error() string {
	ordinal, copies := fmt.Sprint(c.Place, "th"), countNames[c.Count]
	if c.Place <= 3 {
		ordinal = [...]string{1: "1st", 2: "2nd", 3: "3rd"}[c.Place]
	}
	switch {
	case c.Demand == MustBeAt:
		return fmt.Sprintf("%s letter must be %s", ordinal, c.Letter)
	case c.Demand == MustNotBeAt:
		return fmt.Sprintf("%s letter must not be %s", ordinal, c.Letter)
	case c.Demand == AtLeast && c.Count == 1:
		return fmt.Sprintf("Guess must contain %s", c.Letter)
	case c.Demand == AtLeast:
		return fmt.Sprintf("Guess must contain %s %ss", copies, c.Letter)
	case c.Count == 0:
		return fmt.Sprintf("Guess must not contain %s", c.Letter)
	case c.Count == 1:
		return fmt.Sprintf("Guess must contain only one %s", c.Letter)
	default:
		return fmt.Sprintf("Guess must contain only %s %ss", copies, c.Letter)
	}
}

// IgnoredClue finds a clue in the rows that the guess ignores and may not.
// Of several it gives the plainest demand, from the latest row, which is the
// row that knows most.
func (d Difficulty) IgnoredClue(rows []Row, guess Word) (clue Clue, ignored bool) {
	for _, demand := range d.demands() {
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

func (d Difficulty) demands() []Demand {
	switch d {
	case Hard:
		return []Demand{MustBeAt, AtLeast}
	case Ultra:
		return []Demand{MustBeAt, AtLeast, AtMost, MustNotBeAt}
	default:
		return nil
	}
}

// check holds a guess to one demand of one tile of the row.
func (r Row) check(demand Demand, place int, guess Word) (clue Clue, ignored bool) {
	letter, mark := r.Guess[place], r.Feedback[place]
	clue = Clue{Demand: demand, Letter: letter}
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
