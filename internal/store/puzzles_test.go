package store_test

import (
	"testing"
	"time"

	"fivesix/internal/engine"
	"fivesix/internal/store"
	. "fivesix/internal/store/storetest"
)

func publish(t *testing.T, s store.Backend, puzzle store.Puzzle) store.Puzzle {
	t.Helper()
	Want(t, s.CreatePuzzle(t.Context(), puzzle), nil)
	return puzzle
}

func wantPuzzle(t *testing.T, s store.Backend, want store.Puzzle) {
	t.Helper()
	if got, err := s.Puzzle(t.Context(), want.ID); err != nil || got != want {
		t.Fatalf("got %+v, %v\nwant %+v", got, err, want)
	}
}

func wantNoPuzzle(t *testing.T, s store.Backend, puzzle store.Puzzle) {
	t.Helper()
	_, err := s.Puzzle(t.Context(), puzzle.ID)
	Want(t, err, store.ErrNotFound)
}

func puzzleRoundTrip(t *testing.T, s store.Backend) {
	author := join(t, s, "Ann", time.Hour)
	chosen := NewChallenge(author, time.Hour)
	rules := engine.Rules{WordLength: 7, MaxAttempts: engine.MaxAttempts, Difficulty: engine.Hard}
	chosen.Language, chosen.Chosen, chosen.Source = "ru", true, engine.Unlisted
	chosen.NoHints, chosen.CreatedAt, chosen.Fingerprint = true, Start, store.Fingerprint{Key: store.Digest{15: 1}, Body: store.Digest{0xff}}
	chosen.InitialState = must(engine.New(rules, engine.Word{'Д', 'Е', 'Р', 'Е', 'В', 'Н', 'Я'}))
	for _, puzzle := range []store.Puzzle{chosen, NewChallenge(author, time.Hour), NewDaily("en", 70_000, 300, "crane")} {
		wantNoPuzzle(t, s, puzzle)
		Want(t, s.KeepPuzzle(t.Context(), puzzle.ID, Start), store.ErrNotFound)
		publish(t, s, puzzle)
		for _, rival := range []store.Puzzle{NewChallenge(author, time.Minute), NewDaily("en", 1, 1, "moist")} {
			rival.ID = puzzle.ID
			Want(t, s.CreatePuzzle(t.Context(), rival), store.ErrConflict)
		}
		wantPuzzle(t, s, puzzle)
	}
	publish(t, s, NewDaily("en", 1, 1, "moist")) // a refused daily uses up no secret

	orphan := NewChallenge(NewPlayer("gone", time.Hour), time.Hour)
	Want(t, s.CreatePuzzle(t.Context(), orphan), store.ErrNotFound)
	wantNoPuzzle(t, s, orphan)
}
