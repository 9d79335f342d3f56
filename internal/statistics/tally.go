package statistics

import "fivesix/internal/store"

// Tally counts finished games, of one player or of one puzzle.
type Tally struct {
	Played, Won  int
	Distribution []int // wins in one attempt, in two, and so on
}

// NewTally makes a tally whose distribution has at least so many entries.
func NewTally(attempts int) Tally { return Tally{Distribution: make([]int, attempts)} }

// Add counts some games that all have one score.
func (t *Tally) Add(score store.Score, games int) {
	t.Played += games
	if !score.Won || games == 0 {
		return
	}
	t.Won += games
	for len(t.Distribution) < score.Attempts {
		t.Distribution = append(t.Distribution, 0)
	}
	t.Distribution[score.Attempts-1] += games
}
