package storetest

import (
	"errors"
	"slices"
	"testing"

	"github.com/google/uuid"

	"fivesix/internal/store"
)

// Want stops the test unless err is the wanted one.
func Want(t testing.TB, err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Fatalf("got error %v, want %v", err, want)
	}
}

// WantStored stops the test unless the store holds exactly this game.
func WantStored(t testing.TB, s store.Backend, want store.Game) {
	t.Helper()
	got, err := s.Game(t.Context(), want.ID)
	if err != nil || got != want {
		t.Fatalf("got %+v, %v\nwant %+v", got, err, want)
	}
}

// WantGone stops the test if the store holds the game.
func WantGone(t testing.TB, s store.Backend, game store.Game) {
	t.Helper()
	_, err := s.Game(t.Context(), game.ID)
	Want(t, err, store.ErrNotFound)
}

// WantPlayer looks for a player by their id, and by any external id.
func WantPlayer(t testing.TB, s store.Backend, want store.Player) {
	t.Helper()
	want.Device = store.Device{}
	if got, err := s.Player(t.Context(), want.ID); got != want {
		t.Errorf("got %+v, %v, want %+v", got, err, want)
	}
	if got, err := s.PlayerByExternalID(t.Context(), want.ExternalID); want.ExternalID != "" && got != want {
		t.Errorf("the external id gives %+v, %v, want %+v", got, err, want)
	}
}

// WantBuckets stops the test unless a puzzle's buckets count exactly these games, and
// give each win its right rank.
func WantBuckets(t testing.TB, s store.Rankings, puzzle uuid.UUID, games []store.Game) {
	t.Helper()
	var places []store.RankKey
	for _, game := range games {
		places = append(places, game.RankKey())
	}
	slices.SortFunc(places, store.RankKey.Compare)
	for _, band := range must(s.Results(t.Context(), puzzle, 0)).Buckets {
		if band.Games < 1 || band.Games > len(places) {
			t.Fatalf("the band %+v is wrong with %d games left", band, len(places))
		}
		last, rest := places[band.Games-1], places[band.Games:]
		if places[0].Compare(band.From) < 0 || last.Score != band.From.Score {
			t.Fatalf("the band %+v is to hold the games from %+v to %+v", band, places[0], last)
		}
		if before := must(s.Quicker(t.Context(), puzzle, band, last)); last.Score.Won && before != band.Games-1 {
			t.Fatalf("%d games are before the last of the band %+v", before, band)
		}
		places = rest
	}
	if len(places) > 0 {
		t.Fatalf("no band counts %d of the games", len(places))
	}
}
