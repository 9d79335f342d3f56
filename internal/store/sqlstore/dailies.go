package sqlstore

import (
	"context"
	"slices"
	"strings"

	"github.com/google/uuid"

	"fivesix/internal/calendar"
	"fivesix/internal/engine"
	"fivesix/internal/store"
)

// Draws implements store.DrawReader.
func (s *Store) Draws(ctx context.Context, language string) ([]store.Draw, error) {
	return queryAll(ctx, s.slowRead, func(row row) (draw store.Draw, err error) {
		var day int
		var secret string
		err = row.Scan(&day, &draw.Round, &secret, &draw.Chosen, &draw.ReplacedAfter)
		draw.Day, draw.Secrets = calendar.Day(day), store.ReadWords(nil, secret)
		return draw, err
	}, `SELECT day, round, secret, chosen, 0 FROM puzzles WHERE lower(language) = lower($1) AND day > 0
		UNION ALL SELECT day, 0, secret, FALSE, begun FROM replaced_words WHERE language = lower($1)`, language)
}

func (s *Store) createDaily(ctx context.Context, daily *store.Puzzle) error {
	defer s.puzzles.invalidate(daily.ID)
	return s.transact(ctx, func(t *tx) error {
		if err := t.claimWords(daily); err != nil {
			return err
		}
		return t.mustChange(store.ErrConflict, newStatement(insertPuzzle+` ON CONFLICT DO NOTHING`, puzzleValues(daily)...))
	})
}

// claimWords keeps a day's dailies from sharing a word. They are written seldom, so all of them take turns at one row.
func (t *tx) claimWords(daily *store.Puzzle) error {
	t.enqueue(`UPDATE edits SET revision = revision`)
	others, err := queryAll(t.ctx, t.run, scanColumn[string], `SELECT secret FROM puzzles WHERE lower(language) = lower($1) AND day > 0 AND day = $2 AND id <> $3`,
		daily.Language, int(daily.Day), daily.ID[:])
	taken := store.ReadWords(nil, strings.Join(others, " "))
	if slices.ContainsFunc(daily.InitialState.Secrets(), func(secret engine.Word) bool { return slices.Contains(taken, secret) }) {
		return store.ErrWordTaken
	}
	return err
}

// ReplaceDaily implements store.Schedule. It updates the row, as deleting it would cascade to the bands table.
func (s *Store) ReplaceDaily(ctx context.Context, daily store.Puzzle, evenIfBegun bool) (turnout store.Turnout, _ error) {
	defer s.puzzles.invalidate(daily.ID)
	secret := string(store.AppendWords(nil, daily.InitialState.Secrets()))
	err := s.transact(ctx, func(t *tx) error {
		if err := t.claimWords(&daily); err != nil {
			return err
		}
		t.enqueue(insertPuzzle+` ON CONFLICT DO NOTHING`, puzzleValues(&daily)...)
		old, err := queryOne(ctx, t.run, scanColumn[string], `SELECT secret FROM puzzles WHERE id = $1`+forExclusive, daily.ID[:])
		if err != nil {
			return err
		}
		if turnout, err = turnoutOf(ctx, t.run, daily.ID); err != nil {
			return err
		}
		if old != secret && turnout.Begun() > 0 {
			if !evenIfBegun {
				return store.ErrConflict
			}
			if err := t.keepReplaced(daily, old, turnout.Begun()); err != nil {
				return err
			}
		}
		t.enqueue(`UPDATE puzzles SET secret = $2, dictionary = $3, round = 0, chosen = $4, no_hints = $5, clue = $6, note = $7, link = $8 WHERE id = $1`,
			daily.ID[:], secret, daily.InitialState.Rules().Dictionary, daily.Chosen, daily.NoHints, daily.Clue, daily.Note, daily.Link)
		return nil
	})
	return turnout, err
}

// keepReplaced credits a day's outgoing word with those of its games that no earlier word had.
func (t *tx) keepReplaced(daily store.Puzzle, secret string, begun int) error {
	language, day := strings.ToLower(daily.Language), int(daily.Day)
	earlier, err := t.count(`SELECT CAST(coalesce(sum(begun), 0) AS BIGINT) FROM replaced_words
		WHERE language = $1 AND day = $2 AND length(secret) - length(replace(secret, ' ', '')) + 1 = $3`, language, day, daily.InitialState.Boards())
	if begun > earlier {
		t.enqueue(`INSERT INTO replaced_words (language, day, secret, begun) VALUES ($1, $2, $3, $4)
			ON CONFLICT (language, day, secret) DO UPDATE SET begun = replaced_words.begun + excluded.begun`, language, day, secret, begun-earlier)
	}
	return err
}

// DeleteDaily implements store.Schedule.
func (s *Store) DeleteDaily(ctx context.Context, id uuid.UUID) error {
	return s.changePuzzle(ctx, id, nil, `DELETE FROM puzzles WHERE id = $1 AND day > 0`, id[:])
}

// turnoutOf is one statement, so a game that ends meanwhile is counted exactly once.
func turnoutOf(ctx context.Context, run runner, daily uuid.UUID) (store.Turnout, error) {
	return queryOne(ctx, run, func(row row) (turnout store.Turnout, err error) {
		err = row.Scan(&turnout.InPlay, &turnout.Won, &turnout.Lost)
		return turnout, err
	}, `SELECT (SELECT count(*) FROM games WHERE puzzle = $1 AND NOT finished AND day > 0),
		CAST(coalesce(sum(games) FILTER (WHERE won), 0) AS BIGINT),
		CAST(coalesce(sum(games) FILTER (WHERE NOT won), 0) AS BIGINT)
		FROM bands WHERE puzzle = $1`, daily[:])
}

// Turnouts implements store.Schedule.
func (s *Store) Turnouts(ctx context.Context, dailies []uuid.UUID) (turnouts []store.Turnout, err error) {
	turnouts = make([]store.Turnout, len(dailies))
	// One query at a time, so that a year of busy dailies does not monopolise a slow-read connection.
	for i, id := range dailies {
		if turnouts[i], err = turnoutOf(ctx, s.slowRead, id); err != nil {
			return nil, err
		}
	}
	return turnouts, nil
}
