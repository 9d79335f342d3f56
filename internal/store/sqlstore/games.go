package sqlstore

import (
	"context"
	"database/sql"
	"encoding/binary"
	"strings"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/engine"
	"fivesix/internal/store"
)

const gameColumns = `id, language, max_attempts, difficulty, dictionary, secret, guesses, key_hashes, resigned,
	created_at, expires_at, took, owner, puzzle, day, own_secret, hint_turns, secret_from, no_hints, race, time_limit`

const selectGame = `SELECT ` + gameColumns + ` FROM games WHERE id = $1`

// CreateGame implements store.Games.
func (s *Store) CreateGame(ctx context.Context, game store.Game) error {
	return s.save(ctx, &game, insertGame(&game))
}

func insertGame(game *store.Game) *statement {
	rules := game.State.Rules()
	guesses, keys := movesOf(game)
	var timeLimit any
	if game.Kind == store.RaceGame {
		timeLimit = game.TimeLimit.Milliseconds()
	}
	return &statement{
		query: `INSERT INTO games (version, score, ` + gameColumns + `)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, $20, $21, $22, $23) ON CONFLICT DO NOTHING`,
		args: []any{
			game.Version(), game.Score(), game.ID[:], game.Language, rules.MaxAttempts, rules.Difficulty.String(), rules.Dictionary,
			game.State.Secret().String(), guesses, keys, game.State.Resigned(), game.CreatedAt.UnixMilli(), game.ExpiresAt.UnixMilli(),
			game.Took.Milliseconds(), nullable(game.Owner), nullable(game.Puzzle), int(game.Day), game.OwnSecret, int(game.HintTurns),
			int(game.Source), game.NoHints, nullable(game.Race), timeLimit,
		},
		ifNone: store.ErrConflict,
	}
}

// Game implements store.Games.
func (s *Store) Game(_ context.Context, id uuid.UUID) (store.Game, error) {
	return lookUpOne(s, scanGame, selectGame, id[:])
}

// GamesAmong implements store.GameReader. It sends a query for each id, because a list
// of ids would be another statement to prepare for each of its lengths.
func (s *Store) GamesAmong(ctx context.Context, ids []uuid.UUID) (map[uuid.UUID]store.Game, error) {
	games := map[uuid.UUID]store.Game{}
	scan := func(current row) error {
		game, err := scanGame(current)
		games[game.ID] = game
		return err
	}
	group := make([]*lookup, len(ids))
	for i, id := range ids {
		group[i] = &lookup{query: selectGame, args: []any{id[:]}, scan: scan}
	}
	if err := s.reportEach(ctx, group); err != nil {
		return nil, err
	}
	return games, nil
}

// Recall implements store.Games.
func (s *Store) Recall(id uuid.UUID) (store.Game, bool) { return s.recent.Peek(id) }

// UpdateGame implements store.Games.
func (s *Store) UpdateGame(ctx context.Context, game store.Game) error {
	if game.Kind == store.RaceGame {
		return s.UpdateRaceGames(ctx, []store.Game{game})
	}
	return s.save(ctx, &game, updateGame(&game))
}

// updateGame changes no row if another write came first.
func updateGame(game *store.Game) *statement {
	const (
		move = `UPDATE games SET version = $2, guesses = $3, key_hashes = $4, resigned = $5, expires_at = $6, hint_turns = $7`
		// The version alone would do if no commit were ever lost. After a failover that
		// loses one, another move may have taken its number. So the stored game must also
		// equal the new one without its latest move.
		guard = ` WHERE id = $1 AND version = $2 - 1
			AND NOT resigned AND hint_turns & $7 = hint_turns AND guesses IN ($3, $8) AND key_hashes IN ($4, $9)`
	)
	guesses, keys := movesOf(game)
	earlierGuesses, earlierKeys := guesses[:max(0, strings.LastIndexByte(guesses, ' '))], keys[:max(0, len(keys)-8)]
	args := []any{
		game.ID[:], game.Version(), guesses, keys, game.State.Resigned(), game.ExpiresAt.UnixMilli(), int(game.HintTurns), earlierGuesses, earlierKeys,
	}
	// SQLite updates the indexes of every column that a statement sets, even to the
	// same value, so only a game's last move sets the columns of its outcome.
	if game.Score() == 0 && game.Took == 0 {
		return &statement{query: move + guard, args: args, ifNone: store.ErrConflict}
	}
	return &statement{query: move + `, score = $10, took = $11` + guard, args: append(args, game.Score(), game.Took.Milliseconds()), ifNone: store.ErrConflict}
}

// save runs a statement that changes a game's row.
func (s *Store) save(ctx context.Context, game *store.Game, change *statement) error {
	err := s.moves.write(ctx, game.ID[:], change)
	s.remember(game, err)
	return err
}

// remember keeps Recall up to date after a write, which ended with the given error.
func (s *Store) remember(game *store.Game, err error) {
	if err == nil && game.State.Status() == engine.Incomplete {
		s.recent.Add(game.ID, *game)
	} else {
		s.recent.Remove(game.ID)
	}
}

func movesOf(game *store.Game) (guesses string, keys []byte) {
	var text []byte
	keys = make([]byte, 0, 8*game.State.Attempts())
	for turn, guess := range game.State.Guesses() {
		if turn > 0 {
			text = append(text, ' ')
		}
		text = guess.Append(text)
		keys = binary.BigEndian.AppendUint64(keys, uint64(game.Keys[turn]))
	}
	return string(text), keys
}

func scanGame(row row) (store.Game, error) { return scanGameAnd(row) }

// scanGameAnd reads gameColumns, and any that follow them.
func scanGameAnd(row row, more ...any) (game store.Game, err error) {
	var (
		state     state
		keys      []byte
		took      int64
		timeLimit sql.NullInt64
	)
	err = row.Scan(append([]any{
		&game.ID, &game.Language, &state.rules.MaxAttempts, &state.difficulty, &state.rules.Dictionary, &state.secret,
		&state.guesses, &keys, &state.resigned, millis{&game.CreatedAt}, millis{&game.ExpiresAt},
		&took, &game.Owner, &game.Puzzle, &game.Day, &game.OwnSecret, &game.HintTurns, &game.Source, &game.NoHints,
		&game.Race, &timeLimit,
	}, more...)...)
	if err != nil {
		return game, err
	}
	game.Kind = kindOf(game.Puzzle, game.Day)
	if timeLimit.Valid {
		game.Kind, game.TimeLimit = store.RaceGame, time.Duration(timeLimit.Int64)*time.Millisecond
	}
	game.Took = time.Duration(took) * time.Millisecond
	if game.State, err = state.restore(); err != nil || len(keys) != 8*game.State.Attempts() || game.Source > engine.FromAnything {
		return game, errDamaged
	}
	for turn := range game.State.Attempts() {
		game.Keys[turn] = store.KeyHash(binary.BigEndian.Uint64(keys[8*turn:]))
	}
	return game, nil
}

// PlayerGames implements store.History.
func (s *Store) PlayerGames(ctx context.Context, id uuid.UUID, before store.Cursor, limit int) ([]store.Game, error) {
	return report(ctx, s, scanGame,
		`SELECT `+gameColumns+` FROM games WHERE owner = $1 AND (created_at, id) < ($2, $3) ORDER BY created_at DESC, id DESC LIMIT $4`,
		id[:], before.CreatedAt.UnixMilli(), before.ID[:], limit)
}
