package solver

import (
	"context"
	"math"
	"slices"

	"fivesix/internal/engine"
)

// Turn is the verdict on one guess.
type Turn struct {
	Guess, Best   engine.Word // Best is empty if there was no word to suggest
	Before, After int         // the words that the secret could be
	Skill, Luck   int         // from 0 to 100
}

// neutral is the skill or luck of a turn that gave nothing to judge by.
const neutral = 50

// Analyse judges each row by what was known before it. Its error is ErrUnprepared or
// the context's.
func (s Solver) Analyse(ctx context.Context, rows []engine.Row) ([]Turn, error) {
	turns := make([]Turn, len(rows))
	// Every turn starts from the same word list, so the number of candidates can only fall.
	candidates, _, listed := s.possibleSecrets(rows)
	for i, row := range rows {
		best, err := s.best(ctx, rows[:i], candidates, listed)
		if err != nil {
			return nil, err
		}
		after := fitting(s.Lists.words, candidates, row)
		played, last := s.Lists.partition(row.Guess, candidates), i+1 == s.Rules.MaxAttempts
		turn := Turn{Guess: row.Guess, Best: best, Before: len(candidates), After: len(after), Skill: neutral, Luck: played.luckOf(row, len(after))}
		if wins(row) {
			turn.Skill = 100
			// With two words left, or one attempt, every word that fits is as good as another.
			if len(candidates) <= 2 || last {
				turn.Best = s.Lists.ifSuggestible(row.Guess, candidates)
			}
		} else if best != (engine.Word{}) {
			turn.Skill = skill(played.expectedInfo(last), s.Lists.partition(best, candidates).expectedInfo(last))
		}
		turns[i], candidates = turn, after
	}
	return turns, nil
}

func wins(row engine.Row) bool { return row.Feedback == engine.Judge(row.Guess, row.Guess) }

// partition is how a guess splits the candidates by feedback.
type partition struct {
	candidates int
	wins       int   // 1 if it could be the answer
	parts      []int // for each other feedback, how many answers it would leave
}

func (l Lists) partition(guess engine.Word, candidates []int32) partition {
	o, partOf := partition{candidates: len(candidates)}, map[engine.Feedback]int{}
	for _, index := range candidates {
		answer := l.words[index]
		if answer == guess {
			o.wins = 1
			continue
		}
		feedback := engine.Judge(answer, guess)
		part, seen := partOf[feedback]
		if !seen {
			part, o.parts = len(o.parts), append(o.parts, 0)
			partOf[feedback] = part
		}
		o.parts[part]++
	}
	slices.Sort(o.parts) // so that equal partitions sum to equal floats
	return o
}

// expectedInfo is how many bits of information the guess is expected to bring, where a
// win adds one bit. On the last attempt only a win is worth anything.
func (o partition) expectedInfo(lastAttempt bool) float64 {
	if lastAttempt {
		return float64(o.wins)
	}
	field := float64(o.candidates)
	total := float64(o.wins) * (math.Log2(field) + 1)
	for _, size := range o.parts {
		total += float64(size) * math.Log2(field/float64(size))
	}
	return total / field
}

// skill is what a guess was worth as a percentage of the solver's choice, up to 100.
func skill(mine, solvers float64) int {
	if mine < solvers {
		return percent(mine / solvers)
	}
	return 100
}

// luckOf is neutral for a row that no candidate would have given, unless it won.
func (o partition) luckOf(row engine.Row, left int) int {
	if wins(row) && o.candidates > 0 {
		return o.luck(0)
	} else if left > 0 {
		return o.luck(left)
	}
	return neutral
}

// luck is the share of the candidates that would have left more answers than were left, plus half the
// share that would have left as many. A win leaves none.
func (o partition) luck(left int) int {
	worse := 0.0
	if left == 0 {
		worse = float64(o.wins) / 2
	}
	for _, size := range o.parts {
		if size > left {
			worse += float64(size)
		} else if size == left {
			worse += float64(size) / 2
		}
	}
	return percent(worse / float64(o.candidates))
}

func percent(share float64) int { return int(math.Round(100 * share)) }
