package main

import (
	"log/slog"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"fivesix/internal/engine"
	"fivesix/internal/store/sqlstore"
)

func TestFillOverHTTPPlaysWholeGames(t *testing.T) {
	for _, games := range []int{1, fillers + 3} {
		var requests atomic.Int64
		bare := bareEcho()
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			requests.Add(1)
			bare.ServeHTTP(w, r)
		}))
		err := filling{anonymousGames, games}.overHTTP(t.Context(), server.Listener.Addr().String())
		server.Close()
		if want := int64(games * (1 + guessesPerGame)); requests.Load() != want || err != nil {
			t.Errorf("%d games took %d requests, %v; want %d", games, requests.Load(), err, want)
		}
	}
}

func TestPlayedGameIsInPlayAfterFourGuesses(t *testing.T) {
	game, err := playedGame()
	if err != nil || game.State.Attempts() != 4 || game.State.Status() != engine.Incomplete || slices.Index(game.Keys[:], 0) != 4 {
		t.Errorf("got %+v, %v", game, err)
	}
}

func TestACopyOfTheSQLiteFileHoldsEveryGame(t *testing.T) {
	const stored = 300
	original, path := &sqliteFile{folder: t.TempDir()}, filepath.Join(t.TempDir(), "copy.db")
	if err := original.fill(t.Context(), filling{anonymousGames, stored}); err != nil {
		t.Fatal(err)
	}
	if err := copyToDisk(original.original(), path); err != nil {
		t.Fatal(err)
	}
	games, err := sqlstore.OpenSQLite(t.Context(), path, slog.New(slog.DiscardHandler))
	if err != nil {
		t.Fatal(err)
	}
	defer games.Close()
	if count, err := games.DeleteExpired(t.Context(), time.Now().AddDate(0, 0, 2), 2*stored); count != stored || err != nil {
		t.Errorf("found %d games, %v; want %d", count, err, stored)
	}
}

func TestParseStores(t *testing.T) {
	if names, err := parseStores("SQLite, memory"); !slices.Equal(names, []string{"sqlite", "memory"}) {
		t.Errorf("got %q, %v", names, err)
	}
	for _, list := range []string{"", "memory,redis"} {
		_, err := parseStores(list)
		wantError(t, err, "memory, sqlite and postgres")
	}
}
