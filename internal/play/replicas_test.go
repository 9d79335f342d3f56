package play

import (
	"errors"
	"path/filepath"
	"testing"
	"time"

	"fivesix/internal/engine"
	"fivesix/internal/store/sqlstore"
	"fivesix/internal/words"
)

func TestAStaleRecallIsNeverBelieved(t *testing.T) {
	ctx, path := t.Context(), filepath.Join(t.TempDir(), "games.db")
	replica := func() *Service {
		database, err := sqlstore.OpenSQLite(ctx, path)
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = database.Close() })
		languages, _ := words.Shipped()
		return &Service{Store: database, Languages: languages, GameTTL: time.Hour, Clock: time.Now}
	}
	one, other := replica(), replica()
	game, _ := one.NewGame(ctx, Player{}, Options{Secret: new("crane")})
	for turn, step := range []struct {
		service   *Service
		word, key string
		rows      int
		err       error
	}{
		{other, "candy", "a", 1, nil},
		{one, "candy", "a", 1, nil},
		{one, "crank", "b", 2, nil},
		{other, "moist", "c", 3, nil},
		{other, "crane", "d", 4, nil},
		{one, "zzzzz", "e", 0, engine.ErrFinished},
	} {
		if view, err := step.service.Guess(ctx, Player{}, game.ID, step.word, step.key); len(view.Rows) != step.rows || !errors.Is(err, step.err) {
			t.Errorf("step %d gave %v, %v", turn, view.Rows, err)
		}
	}
}
