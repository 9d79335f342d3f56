package puzzles

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"fivesix/internal/auth"
	"fivesix/internal/engine"
	"fivesix/internal/statistics"
	"fivesix/internal/store"
)

const maxRankingLen = 100

// Results are how a puzzle has gone. They hold nobody's guesses.
type Results struct {
	statistics.Tally
	Ranking []Standing // which the caller must not change
	Mine    *Standing  // nil until the caller has finished it
	Lost    []string   // the names of the first who lost a challenge; nil for a daily
}

// Standing is how one game of a puzzle ended.
type Standing struct {
	Rank       int       // 0 for a loss, or for the author of a chosen word
	Player     uuid.UUID // for the operator alone
	Name       string
	Difficulty engine.Difficulty
	store.RankKey
}

// Status is how the game ended.
func (s Standing) Status() engine.Status {
	if s.Score.Won {
		return engine.Win
	}
	return engine.GameOver
}

// Results ranks a puzzle's winners by attempts plus hints, then by fewer hints, then by time. Above
// minPlaysToCache plays, other people's games may be up to summaryTTL stale; the caller's never is.
func (s *Service) Results(ctx context.Context, caller auth.Caller, id uuid.UUID) (Results, error) {
	puzzle, err := s.load(ctx, id)
	if err != nil {
		return Results{}, err
	}
	// The caller's game is read first, so that a fresh summary includes it.
	mine, err := s.gameOf(ctx, caller, id)
	if err != nil {
		return Results{}, err
	}
	shared, err := s.summaries.of(ctx, caller.ClientAddr, id)
	if err != nil {
		return Results{}, err
	}
	results := Results{Tally: statistics.NewTally(puzzle.InitialState.Rules().MaxAttempts), Ranking: shared.best}
	for score, games := range shared.byScore {
		results.Add(score, games)
	}
	if puzzle.Kind == store.Challenge {
		results.Lost = append([]string{}, shared.lost...)
	}
	if mine == nil || !mine.Finished() {
		return results, nil
	}

	me := Standing{Player: caller.ID, Name: caller.Name, Difficulty: mine.State.Rules().Difficulty, RankKey: mine.RankKey()}
	results.Mine = &me
	if !mine.HasResult() {
		return results, nil // the author of a chosen word is neither counted nor ranked
	}
	score := me.Score
	if score.Won {
		if results.Ranking, me.Rank = rankingWith(shared.best, me); me.Rank == 0 {
			if me.Rank, err = s.rankOutsideTop(ctx, caller, shared, mine); err != nil {
				return Results{}, err
			}
		}
	}
	// If the summary is older than the caller's game, raise the count for its score, so
	// that the totals agree with the caller's rank and with the rows that are shown.
	known := max(1, me.Rank-shared.betterThan(score), countOf(results.Ranking, score))
	results.Add(score, max(0, known-shared.byScore[score]))
	return results, nil
}

func countOf(ranking []Standing, score store.Score) (count int) {
	for _, each := range ranking {
		if each.Score == score {
			count++
		}
	}
	return count
}

// rankingWith puts a win among the best, which may have been read before it ended or
// before its player was renamed. The rank is 0 if the win is not good enough.
func rankingWith(best []Standing, win Standing) (_ []Standing, rank int) {
	at, listed := slices.BinarySearchFunc(best, win, func(a, b Standing) int { return a.Compare(b.RankKey) })
	if at == maxRankingLen {
		return best, 0
	}
	rest := best[at:]
	if listed {
		rest = rest[1:]
	}
	ranking := slices.Concat(best[:at], []Standing{win}, rest)
	ranking = ranking[:min(len(ranking), maxRankingLen)]
	for i := range ranking {
		ranking[i].Rank = i + 1
	}
	return ranking, at + 1
}

func (s *Service) rankOutsideTop(ctx context.Context, caller auth.Caller, shared *summary, win *store.Game) (_ int, err error) {
	band, before := shared.bucketOf(win.RankKey())
	var inBand int
	count := func() (err error) {
		inBand, err = s.store.Quicker(ctx, win.Puzzle, band, win.RankKey())
		return err
	}
	if band.Dense() {
		err = s.rankQueue.Do(ctx, caller.ClientAddr, count)
	} else {
		err = count()
	}
	// If games have been deleted since the summary, it may still show them among the best.
	return 1 + max(before+inBand, maxRankingLen), err
}
