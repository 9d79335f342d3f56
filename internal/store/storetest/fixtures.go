package storetest

import (
	"errors"
	"testing"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/engine"
	"fivesix/internal/store"
)

// Start is when the games of NewGame were created.
var Start = time.Date(2030, 1, 2, 3, 4, 5, 678e6, time.UTC)

// NewGame makes a game with the secret CRANE that expires ttl after Start.
func NewGame(ttl time.Duration) store.Game {
	return store.Game{
		ID:        uuid.New(),
		Language:  "en",
		State:     must(engine.New(engine.StandardRules(), must(engine.Latin.Spell("crane", 5)))),
		CreatedAt: Start,
		ExpiresAt: Start.Add(ttl),
	}
}

// Guess is the game after a guess, sent with a key that needs all 64 bits.
func Guess(game store.Game, word string) store.Game {
	turn := game.State.Attempts()
	game.Keys[turn] = ^store.KeyHash(turn)
	game.State = must(game.State.Guess(word, engine.Latin))
	return game
}

// Want stops the test unless err is the wanted one.
func Want(t testing.TB, err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Fatalf("got error %v, want %v", err, want)
	}
}

// WantStored stops the test unless the store holds exactly this game.
func WantStored(t testing.TB, s store.Store, want store.Game) {
	t.Helper()
	got, err := s.Game(t.Context(), want.ID)
	if err != nil || got != want {
		t.Fatalf("got %+v, %v\nwant %+v", got, err, want)
	}
}

// WantGone stops the test if the store holds the game.
func WantGone(t testing.TB, s store.Store, game store.Game) {
	t.Helper()
	_, err := s.Game(t.Context(), game.ID)
	Want(t, err, store.ErrNotFound)
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
