package sqlstore

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/google/uuid"

	"fivesix/internal/engine"
	"fivesix/internal/store"
)

// Ping implements store.Health. It runs a read and the hot-path writes, because less would miss
// faults: a full disk still allows reads, and one table may be locked while another is not.
//
// A nearly full disk accepts some writes and rejects others. So after a failed write, the store is
// ready again only once a full batch of games fits.
func (s *Store) Ping(ctx context.Context) error {
	if _, err := s.Game(ctx, uuid.New()); !errors.Is(err, store.ErrNotFound) {
		return err
	}
	games, hadFailed := 1, s.writeFailed.Load()
	if hadFailed {
		games = maxBatchSize
	}
	err := s.transact(ctx, func(t *tx) error { return t.probeWrites(games) })
	if err == nil && hadFailed {
		s.writeFailed.Store(false)
	}
	return err
}

// probeWrites makes a player and a daily, begins so many games and ends one, and then
// deletes it all. It is one transaction, so no one sees any of it.
func (t *tx) probeWrites(games int) error {
	// These are as long as a game's words can be.
	secret, guess := engine.DecodeWord(strings.Repeat("Я", engine.MaxWordLen)), engine.DecodeWord(strings.Repeat("Ю", engine.MaxWordLen))
	rules := engine.Rules{WordLength: engine.MaxWordLen, MaxAttempts: engine.MaxAttempts}
	state, err := engine.Restore(rules, []engine.Word{secret}, slices.Repeat([]engine.Word{guess}, engine.MaxAttempts-1), false)
	if err != nil {
		return err
	}
	id := uuid.New()
	player := insertPlayer(&store.Player{ID: id, ExpiresAt: store.Never, Device: store.Device{TokenHash: store.TokenHash(slices.Concat(id[:], id[:]))}})
	t.add(append([]*statement{player.first}, player.then...)...)
	t.enqueue(insertPuzzle, puzzleValues(&store.Puzzle{ID: id, InitialState: state, Day: 1, ExpiresAt: store.Never})...)

	var game *store.Game
	for range games {
		game = &store.Game{ID: uuid.New(), Kind: store.Daily, Owner: id, Puzzle: id, Day: 1, State: state, ExpiresAt: store.Never}
		t.add(insertGame(game).first)
	}
	if game.State, err = state.Resign(); err != nil {
		return err
	}
	if err := t.apply(updateGame(game)); err != nil {
		return err
	}
	t.enqueue(`DELETE FROM puzzles WHERE id = $1`, id[:])
	t.enqueue(`DELETE FROM players WHERE id = $1`, id[:]) // and all the rest, by cascade
	return nil
}
