package sqlstore

import (
	"context"
	"math/bits"
	"slices"
	"strings"

	"github.com/google/uuid"

	"fivesix/internal/calendar"
	"fivesix/internal/engine"
	"fivesix/internal/store"
)

// insertResult is for the commit that ends a game. It is empty if the game has no result. A trigger
// counts the result in the bands table.
func insertResult(game *store.Game) []*statement {
	if !game.HasResult() {
		return nil
	}
	score := game.Score()
	statements := []*statement{newStatement(
		`INSERT INTO results (player, day, game, puzzle, language, boards, difficulty, won, attempts, hints, created_at, took, band)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)`,
		game.Owner[:], int(game.Day), game.ID[:], nullable(game.Puzzle), strings.ToLower(game.Language), len(game.State.Secrets()),
		game.State.Rules().Difficulty.String(), score.Won, score.Attempts, score.Hints,
		game.CreatedAt.UnixMilli(), game.Took.Milliseconds(), bucketOf(game.RankKey()),
	)}
	if game.ScoresInGroups() {
		statements = append(statements, addToScorecard(game))
	}
	return statements
}

// A win's position is its time in milliseconds, followed by the first idBits of its id, and so rises with its rank
// among wins of the same score. Its bucket starts at that number rounded down to bucketBits significant bits, so a
// bucket is at most a 256th as wide as its start. Databases hold these numbers, so they can never change.
const (
	idBits     = 4
	bucketBits = 9
)

// bucketOf gives all losses of one score one bucket, as they are not ranked.
func bucketOf(place store.RankKey) int64 {
	if !place.Score.Won {
		return 0
	}
	position := place.Took.Milliseconds()<<idBits | int64(place.ID[0]>>(8-idBits))
	cut := max(0, bits.Len64(uint64(position))-bucketBits)
	return position >> cut << cut
}

func scanBucket(row row) (band store.RankBucket, _ error) {
	var start int64
	score := &band.From.Score
	err := row.Scan(&score.Won, &score.Attempts, &score.Hints, &start, &band.Games)
	band.From.Took, band.From.ID[0] = milliDuration(start>>idBits), byte(start<<(8-idBits))
	return band, err
}

func scanWinner(row row) (winner store.Winner, _ error) {
	var took int64
	var difficulty string
	err := row.Scan(&winner.Score.Attempts, &winner.Score.Hints, &took, fixedBytes(winner.ID[:]), &difficulty, fixedBytes(winner.Player[:]), &winner.Name)
	winner.Score.Won, winner.Took = true, milliDuration(took)
	winner.Difficulty, _ = engine.ParseDifficulty(difficulty)
	return winner, err
}

const nameOfPlayer = `(SELECT ` + shownName + ` FROM players WHERE id = player)`

// Results implements store.Rankings.
func (s *Store) Results(ctx context.Context, puzzle uuid.UUID, limit int) (results store.Results, err error) {
	results.Best, err = queryAll(ctx, s.slowRead, scanWinner,
		`SELECT attempts, hints, took, game, difficulty, player, `+nameOfPlayer+` FROM results
		WHERE puzzle = $1 AND won ORDER BY attempts + hints, hints, took, game LIMIT $2`, puzzle[:], limit)
	if err != nil {
		return results, err
	}
	results.Buckets, err = queryAll(ctx, s.slowRead, scanBucket, `SELECT won, attempts, hints, start, CAST(sum(games) AS BIGINT) FROM bands
		WHERE puzzle = $1 GROUP BY won, attempts, hints, start HAVING sum(games) > 0`, puzzle[:])
	slices.SortFunc(results.Buckets, func(a, b store.RankBucket) int { return a.From.Compare(b.From) })
	return results, err
}

// Losers implements store.Rankings.
func (s *Store) Losers(ctx context.Context, challenge uuid.UUID, limit int) ([]string, error) {
	return queryAll(ctx, s.slowRead, scanColumn[string],
		`SELECT `+nameOfPlayer+` FROM results WHERE puzzle = $1 AND NOT won AND day = 0 ORDER BY created_at, game LIMIT $2`, challenge[:], limit)
}

// Quicker implements store.Rankings.
func (s *Store) Quicker(ctx context.Context, puzzle uuid.UUID, band store.RankBucket, before store.RankKey) (int, error) {
	run, score := s.fastRead, before.Score
	if band.Dense() {
		run = s.slowRead
	}
	return queryOne(ctx, run, scanColumn[int], `SELECT count(*) FROM results
		WHERE puzzle = $1 AND won AND attempts + hints = $2 AND hints = $3 AND (took, game) >= ($4, $5) AND (took, game) < ($6, $7)`,
		puzzle[:], score.Attempts+score.Hints, score.Hints, band.From.Took.Milliseconds(), band.From.ID[:], before.Took.Milliseconds(), before.ID[:])
}

const selectOutcomes = `SELECT won, attempts, hints, day, created_at, took, language, boards FROM results WHERE player = $1`

func scanOutcome(row row) (o store.Outcome, _ error) {
	var day int
	var took int64
	err := row.Scan(&o.Won, &o.Attempts, &o.Hints, &day, millis{&o.CreatedAt}, &took, &o.Language, &o.Boards)
	o.Day, o.Took = calendar.Day(day), milliDuration(took)
	return o, err
}

// Outcomes implements store.Statistics. Its limit counts the rows of every language, as
// the index cannot pass over the others.
func (s *Store) Outcomes(ctx context.Context, player uuid.UUID, language string) ([]store.Outcome, error) {
	outcomes, err := queryAll(ctx, s.fastRead, scanOutcome, selectOutcomes+` LIMIT $2`, player[:], store.MaxFastOutcomes+1)
	if len(outcomes) > store.MaxFastOutcomes {
		return nil, store.ErrTooManyOutcomes
	}
	if language = strings.ToLower(language); language != store.EveryLanguage {
		outcomes = slices.DeleteFunc(outcomes, func(o store.Outcome) bool { return o.Language != language })
	}
	return outcomes, err
}

// AllOutcomes implements store.Statistics.
func (s *Store) AllOutcomes(ctx context.Context, player uuid.UUID, language string) ([]store.Outcome, error) {
	if language == store.EveryLanguage {
		return queryAll(ctx, s.slowRead, scanOutcome, selectOutcomes, player[:])
	}
	return queryAll(ctx, s.slowRead, scanOutcome, selectOutcomes+` AND language = $2`, player[:], strings.ToLower(language))
}
