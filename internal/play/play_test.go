package play

import (
	"context"
	"errors"
	"log/slog"
	"testing"
	"testing/fstest"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/auth"
	"fivesix/internal/catalog"
	"fivesix/internal/engine"
	"fivesix/internal/expiry"
	"fivesix/internal/store"
	"fivesix/internal/store/pgtest"
	"fivesix/internal/store/sqlstore"
	"fivesix/internal/store/storetest"
	"fivesix/internal/store/teststore"
	"fivesix/internal/wordreports"
	"fivesix/internal/words"
)

func newService(backend store.Backend, languages words.LanguageSet) *Service {
	lifetimes := expiry.New(backend, expiry.Lifetimes{Game: time.Hour}, time.Now)
	onOffer := teststore.Catalog(backend, languages)
	return New(backend, nil, wordreports.New(backend, onOffer, time.Now), onOffer, lifetimes, time.Now)
}

func TestAGameOutlivesItsWordList(t *testing.T) {
	languagesWith := func(name, answers string) words.LanguageSet {
		languagesWith, _, err := words.LanguageSet{}.LoadDir(fstest.MapFS{name + "/answers.txt": {Data: []byte(answers)}}, func(int) bool { return true })
		if err != nil {
			t.Fatal(err)
		}
		return languagesWith
	}
	for change, edited := range map[string]words.LanguageSet{
		"the secret is dropped":   languagesWith("tiere", "käfig,ößere"),
		"its letters are gone":    languagesWith("tiere", "käfig"),
		"its length is gone":      languagesWith("tiere", "größer"),
		"the language is no more": languagesWith("it", "pasta"),
	} {
		ctx, service := t.Context(), newService(teststore.New(t), languagesWith("tiere", "größe,käfig"))
		game, _ := service.NewGame(ctx, auth.Caller{}, Options{Options: catalog.Options{Language: new("tiere"), Secret: new("größe")}})
		if _, err := service.Guess(ctx, auth.Caller{}, game.ID, Guess{Text: "käfig", Key: "k"}); err != nil {
			t.Fatal(err)
		}
		service.catalog.Languages = edited
		if retried, err := service.Guess(ctx, auth.Caller{}, game.ID, Guess{Text: "käfig", Key: "k"}); err != nil || len(retried.Rows) != 1 {
			t.Errorf("%s: a retry gave %v", change, err)
		}
		if won, err := service.Guess(ctx, auth.Caller{}, game.ID, Guess{Text: "Gro\u0308ße"}); err != nil || won.Status != engine.Win {
			t.Errorf("%s: the secret gave %v", change, err)
		}
	}
}

func TestMain(m *testing.M) { pgtest.Main(m) }

func TestAStaleRecallIsNeverBelieved(t *testing.T) {
	ctx, url := t.Context(), pgtest.Database(t)
	replica := func() *Service {
		database, err := sqlstore.OpenPostgres(ctx, url, slog.New(slog.DiscardHandler))
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { _ = database.Close() })
		languages, _ := words.BuiltIn()
		return newService(database, languages)
	}
	one, other := replica(), replica()
	game, _ := one.NewGame(ctx, auth.Caller{}, Options{Options: catalog.Options{Secret: new("crane")}})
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
		if view, err := step.service.Guess(ctx, auth.Caller{}, game.ID, Guess{Text: step.word, Key: step.key}); len(view.Rows) != step.rows || !errors.Is(err, step.err) {
			t.Errorf("step %d gave %v, %v", turn, view.Rows, err)
		}
	}
}

// staleStore reads as a standby does that never catches up with the writes.
type staleStore struct {
	store.Backend
	stale store.Game
}

func (l staleStore) Game(context.Context, uuid.UUID) (store.Game, error) { return l.stale, nil }
func (l staleStore) CachedGame(uuid.UUID) (store.Game, bool)             { return l.stale, true }

func TestAMoveGivesUpIfReadsStayBehindWrites(t *testing.T) {
	ctx, backend, game := t.Context(), teststore.New(t), storetest.NewGame(time.Hour)
	game.ExpiresAt = store.Never
	storetest.Want(t, backend.CreateGame(ctx, storetest.Guess(game, "candy")), nil)
	_, err := newService(staleStore{backend, game}, nil).Guess(ctx, auth.Caller{}, game.ID, Guess{Text: "candy", Key: "k"})
	storetest.Want(t, err, store.ErrUnavailable)
}
