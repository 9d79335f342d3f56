package solver

import (
	"slices"

	"fivesix/internal/engine"
)

// cost is the number of guesses to play out every answer of a position, and
// loss for each one that is not found in time.
type cost int64

const (
	// loss outweighs any number of guesses, so the search first avoids losing.
	loss      cost = 1 << 24
	unbounded cost = 1 << 60
)

// position is a game as its player sees it, in terms of a table.
type position struct {
	answers []int32 // those still possible, in order
	left    int     // attempts
	// The legal guesses are those of pool that obey row. Most positions are
	// settled without looking, so they are worked out only when needed.
	pool []int32
	row  engine.Row
}

// lowerBound is a lower bound on what some answers cost: one is guessed at once, and
// each of the others next.
func lowerBound(answers, left int) cost {
	switch n := cost(answers); left {
	case 0:
		return n * loss
	case 1:
		return n + (n-1)*loss
	default:
		return 2*n - 1
	}
}

// lowerBoundAfter is a lower bound on the cost after a guess that yields this many distinct patterns.
// hit is 1 if the guess could be the answer, and else 0.
func lowerBoundAfter(answers, left, patterns, hit int) cost {
	n, parts := cost(answers), cost(patterns-hit)
	rest := n - cost(hit)
	if left == 2 {
		return n + rest + (rest-parts)*loss
	}
	return n + 2*rest - parts
}

// split is the positions that may follow a guess, other than a win, with the
// largest first.
func (t *Table) split(p position, guess int32) []position {
	keyed := make([]uint64, 0, len(p.answers))
	for _, answer := range p.answers {
		if answer != guess {
			keyed = append(keyed, uint64(t.feedback[answer][guess])<<32|uint64(answer))
		}
	}
	slices.Sort(keyed)
	answers, start := make([]int32, len(keyed)), 0
	var parts []position
	for i, key := range keyed {
		answers[i] = int32(uint32(key))
		if i+1 == len(keyed) || keyed[i+1]>>32 != key>>32 {
			row := engine.Row{Guess: t.words[guess], Feedback: engine.Judge(t.words[answers[i]], t.words[guess])}
			parts = append(parts, position{answers: answers[start : i+1], left: p.left - 1, pool: p.pool, row: row})
			start = i + 1
		}
	}
	slices.SortStableFunc(parts, func(a, b position) int { return len(b.answers) - len(a.answers) })
	return parts
}

// legalGuesses is the guesses of the pool that the difficulty allows after a row.
func (t *Table) legalGuesses(pool []int32, row engine.Row, difficulty engine.Difficulty) []int32 {
	// The cheap tests, of letters in place and letters found, turn most words
	// away; the engine judges those that they cannot.
	var fixed []int
	var found []engine.Letter
	for place, mark := range row.Feedback {
		if mark == engine.Correct {
			fixed = append(fixed, place)
		}
		if mark > engine.Absent {
			found = append(found, row.Guess[place])
		}
	}
	slices.Sort(found)
	settled := difficulty == engine.Hard && len(slices.Compact(slices.Clone(found))) == len(found)
	if difficulty == engine.Normal || row.Guess.Len() == 0 || settled && len(found) == 0 {
		return pool
	}

	var legal []int32
	rows := []engine.Row{row}
next:
	for _, guess := range pool {
		word := &t.words[guess]
		for _, place := range fixed {
			if word[place] != row.Guess[place] {
				continue next
			}
		}
		for _, letter := range found {
			if !slices.Contains(word[:], letter) {
				continue next
			}
		}
		if settled || isLegal(*word, rows, difficulty) {
			legal = append(legal, guess)
		}
	}
	return legal
}

func isLegal(guess engine.Word, rows []engine.Row, difficulty engine.Difficulty) bool {
	if difficulty == engine.Ultra {
		return fits(guess, rows)
	}
	_, ignored := difficulty.ViolatedClue(rows, guess)
	return !ignored
}

// fits reports whether the word could be the secret.
func fits(word engine.Word, rows []engine.Row) bool {
	for _, row := range rows {
		if engine.Judge(word, row.Guess) != row.Feedback {
			return false
		}
	}
	return true
}
