package sqlstore

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/calendar"
	"fivesix/internal/store"
)

const (
	gameColumns = `id, owner, puzzle, day, race, created_at, expires_at, state`
	selectGame  = `SELECT ` + gameColumns + ` FROM games WHERE id` + byKey
)

// CreateGame implements store.Games.
func (s *Store) CreateGame(ctx context.Context, game store.Game) error {
	return s.save(ctx, &game, insertGame(&game))
}

// CreateGames implements memory.Database.
func (s *Store) CreateGames(ctx context.Context, games []store.Game) error {
	writes := make([]*write, len(games))
	for i := range games {
		writes[i] = insertGame(&games[i])
	}
	return s.transact(ctx, func(t *tx) error { return t.apply(writes...) })
}

func stateOf(game *store.Game) []byte { return game.AppendState(make([]byte, 0, 128)) }

func insertGame(game *store.Game) *write {
	insert := newStatement(`INSERT INTO games (`+gameColumns+`, finished) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9) ON CONFLICT DO NOTHING`,
		game.ID[:], nullable(game.Owner), nullable(game.Puzzle), int(game.Day), nullable(game.Race),
		game.CreatedAt.UnixMilli(), millisOrNull(game.ExpiresAt), stateOf(game), game.Finished())
	return &write{first: insert, errIfNoRows: store.ErrConflict, then: append(insertResult(game), insertListPlay(game)...)}
}

// BeginDaily implements store.Games. The lock makes it wait for a ReplaceDaily that is under way, and then see the new word.
func (s *Store) BeginDaily(ctx context.Context, game store.Game) error {
	w := insertGame(&game)
	w.first = newStatement(`INSERT INTO games (`+gameColumns+`, finished) SELECT $1, $2, $3, $4, $5, $6, $7, $8, $9
		WHERE EXISTS (SELECT 1 FROM puzzles WHERE id = $3 AND secret = $10`+forKeyShare+`) ON CONFLICT DO NOTHING`,
		append(w.first.args, string(store.AppendWords(nil, game.State.Secrets())))...)
	err := s.save(ctx, &game, w)
	if errors.Is(err, store.ErrConflict) {
		s.puzzles.invalidate(game.Puzzle) // a ReplaceDaily may have committed, and not yet returned
	}
	return err
}

// Game implements store.Games.
func (s *Store) Game(ctx context.Context, id uuid.UUID) (store.Game, error) {
	return queryOne(ctx, s.fastRead, scanGame, selectGame, id[:])
}

// GamesAmong implements store.GameReader. It sends a query for each id, because a list
// of ids would be another statement to prepare for each of its lengths.
func (s *Store) GamesAmong(ctx context.Context, ids []uuid.UUID) (map[uuid.UUID]store.Game, error) {
	argLists := make([][]any, len(ids))
	for i := range ids {
		argLists[i] = []any{ids[i][:]}
	}
	found, err := queryEach(ctx, s.slowRead, scanGame, selectGame, argLists...)
	games := make(map[uuid.UUID]store.Game, len(found))
	for i := range found {
		games[found[i].ID] = found[i]
	}
	return games, err
}

// CachedGame implements store.Games.
func (s *Store) CachedGame(id uuid.UUID) (store.Game, bool) { return s.recent.Peek(id) }

// UpdateGame implements store.Games.
func (s *Store) UpdateGame(ctx context.Context, game store.Game) error {
	return s.save(ctx, &game, updateGame(&game))
}

// updateGame changes no row if another write came first. It compares the whole state, and not
// a version: after a failover that loses a commit, another move may have taken its number.
func updateGame(game *store.Game) *write {
	const (
		move  = `UPDATE games SET state = $2, expires_at = $3`
		guard = ` WHERE id = $1 AND state = $4`
	)
	before := game.BeforeLastMove()
	update := newStatement(move+guard, game.ID[:], stateOf(game), millisOrNull(game.ExpiresAt), stateOf(&before))
	// SQLite updates the indexes of every column that a statement sets, even to the same value.
	if game.Finished() {
		update.sql = move + `, finished = TRUE` + guard
	}
	w := &write{first: update, errIfNoRows: store.ErrConflict, then: insertResult(game)}
	if game.Kind == store.RaceGame {
		w.then = recordRaceMove(game)
	}
	return w
}

// DeleteExpiredGame implements store.Games.
func (s *Store) DeleteExpiredGame(ctx context.Context, id uuid.UUID, now time.Time) error {
	defer s.recent.Remove(id)
	_, err := s.execOne(ctx, `DELETE FROM games WHERE id = $1 AND expires_at <= $2`, id[:], now.UnixMilli())
	return err
}

func (s *Store) save(ctx context.Context, game *store.Game, w *write) error {
	err := s.write(ctx, w)
	s.updateGameCache(game, err)
	return err
}

// updateGameCache keeps CachedGame up to date after a write, which ended with the given error.
func (s *Store) updateGameCache(game *store.Game, err error) {
	if err == nil && !game.Finished() {
		s.recent.Add(game.ID, *game)
	} else {
		s.recent.Remove(game.ID)
	}
}

func scanGame(row row) (store.Game, error) { return scanGameAnd(row) }

// scanGameAnd reads gameColumns, and any that follow them.
func scanGameAnd(row row, more ...any) (game store.Game, _ error) {
	var day int
	var state []byte
	fields := []any{fixedBytes(game.ID[:]), fixedBytes(game.Owner[:]), fixedBytes(game.Puzzle[:]), &day, fixedBytes(game.Race[:]), millis{&game.CreatedAt}, millis{&game.ExpiresAt}, &state}
	if err := row.Scan(append(fields, more...)...); err != nil {
		return game, err
	}
	switch game.Day = calendar.Day(day); {
	case game.Race != uuid.Nil:
		game.Kind = store.RaceGame
	case game.Day != 0:
		game.Kind = store.Daily
	case game.Puzzle != uuid.Nil:
		game.Kind = store.Challenge
	}
	err := game.DecodeState(string(state))
	return game, err
}

// PlayerGames implements store.History.
func (s *Store) PlayerGames(ctx context.Context, id uuid.UUID, before store.Cursor, limit int) ([]store.Game, error) {
	return queryAll(ctx, s.slowRead, scanGame,
		`SELECT `+gameColumns+` FROM games WHERE owner = $1 AND (created_at, id) < ($2, $3) ORDER BY created_at DESC, id DESC LIMIT $4`,
		id[:], before.CreatedAt.UnixMilli(), before.ID[:], limit)
}
