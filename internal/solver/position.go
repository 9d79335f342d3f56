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
	// The legal guesses are those of pool that obey the feedback to the last guess. Most positions
	// are settled without looking, so they are worked out only when needed.
	pool      []int32
	lastGuess int32 // or noGuess, if all of pool are legal
}

const noGuess = -1

// start is the position in which any answer may be the secret, and any word may be guessed.
func (t *table) start(attempts int) position {
	return position{answers: span(0, int32(len(t.feedback))), left: attempts, pool: span(0, int32(len(t.words))), lastGuess: noGuess}
}

// lastRow is the row that led to a position that split made.
func (t *table) lastRow(p position) engine.Row {
	guess := t.words[p.lastGuess]
	return engine.Row{Guess: guess, Feedback: engine.Judge(t.words[p.answers[0]], guess)}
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

// split is the positions that may follow a guess, with the largest first, and a lower bound on the
// cost of them all. Those of one or two answers are left out, as they cost just their lower bound.
func (s *search) split(p position, guess int32) (parts []position, floor cost) {
	partOf := func(answer int32) *part { return &s.parts[s.table.feedback[answer][guess]%patternSpace] }
	for _, answer := range p.answers {
		partOf(answer).size++
	}
	// A counting sort. Once a part has its room, its size is zero again and first is its index in parts.
	room, floor := make([]int32, len(p.answers)), cost(len(p.answers))
	for _, answer := range p.answers {
		part := partOf(answer)
		if size := int(part.size); size > 0 {
			part.size, part.first = 0, -1
			if answer != guess {
				floor += lowerBound(size, p.left-1)
			}
			if size > 2 {
				part.first = int32(len(parts))
				parts, room = append(parts, position{answers: room[:0], left: p.left - 1, pool: p.pool, lastGuess: guess}), room[size:]
			}
		}
		if part.first >= 0 {
			parts[part.first].answers = append(parts[part.first].answers, answer)
		}
	}
	slices.SortStableFunc(parts, func(a, b position) int { return len(b.answers) - len(a.answers) })
	return parts, floor
}
