package proof

import (
	"errors"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fivesix/internal/testbin"
)

func TestBackupUnderLoadAndRestore(t *testing.T) {
	t.Parallel()
	store, backup := sqliteStore(t), filepath.Join(t.TempDir(), "backup.db")
	s := start(t, store)
	load := startLoad(s)
	before := load.records()
	if output, err := testbin.Command(t.Context(), testbin.Path(t), "backup", "--store", store, backup).CombinedOutput(); err != nil {
		t.Fatalf("backup: %v: %s", err, output)
	}
	load.awaitMoreGuesses()
	load.stop()
	later := s.mustCreate()
	s.kill() // which leaves a write-ahead log behind

	path := strings.TrimPrefix(store, "sqlite:")
	for _, suffix := range []string{"", "-wal", "-shm"} {
		if err := os.Remove(path + suffix); !errors.Is(err, fs.ErrNotExist) {
			must(t, err)
		}
	}
	contents, err := os.ReadFile(backup)
	must(t, err)
	must(t, os.WriteFile(path, contents, 0o600))
	s = start(t, store)

	if r := s.mustRead(later); r.status != http.StatusNotFound {
		t.Errorf("a game begun after the backup: want 404, got %v", r)
	}
	for _, game := range before {
		if r := s.mustRead(game.id); r.status != http.StatusOK || len(r.guesses) < len(game.answered) {
			t.Fatalf("%v were answered before the backup, but the game is %v", game.answered, r)
		}
		// Old keys still hold, and the game can be played to its end.
		var guesses []string
		for turn := range maxAttempts {
			guesses = append(guesses, word(turn))
			if r := s.mustGuess(game.id, word(turn)); !r.shows(guesses...) {
				t.Fatalf("after the restore, want %v, got %v", guesses, r)
			}
		}
	}
}
