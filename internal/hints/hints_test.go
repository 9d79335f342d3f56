package hints

import (
	"context"
	"errors"
	"testing"
	"testing/fstest"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/auth"
	"fivesix/internal/catalog"
	"fivesix/internal/engine"
	"fivesix/internal/expiry"
	"fivesix/internal/play"
	"fivesix/internal/races"
	"fivesix/internal/solver"
	"fivesix/internal/store"
	"fivesix/internal/store/teststore"
	"fivesix/internal/wordreports"
	"fivesix/internal/words"
)

// interrupted lets a move in just before its next update.
type interrupted struct {
	store.Backend
	move func()
}

func (s *interrupted) UpdateGame(ctx context.Context, game store.Game) error {
	if move := s.move; move != nil {
		s.move = nil
		move()
	}
	return s.Backend.UpdateGame(ctx, game)
}

// serviceOf has one small list, under the given code.
func serviceOf(t *testing.T, kept store.Backend, code string) *Service {
	languages, _, err := words.LanguageSet{}.LoadDir(fstest.MapFS{code + "/answers.txt": {Data: []byte("crane,candy,moist")}}, func(int) bool { return true })
	if err != nil {
		t.Fatal(err)
	}
	onOffer, lifetimes := teststore.Catalog(kept, languages), expiry.New(kept, expiry.Lifetimes{Game: time.Hour}, time.Now)
	return New(play.New(kept, races.New(kept, onOffer, lifetimes, time.Now, races.Config{}), wordreports.New(kept, onOffer, time.Now), onOffer, lifetimes, time.Now))
}

func smallGame(t *testing.T, kept store.Backend) (*Service, uuid.UUID) {
	service := serviceOf(t, kept, "en")
	game, _ := service.play.NewGame(t.Context(), auth.Caller{}, play.Options{Options: catalog.Options{Secret: new("crane")}})
	return service, game.ID
}

func TestAHintIsForTheRowsWhenItIsSaved(t *testing.T) {
	for guess, want := range map[string]struct {
		hint  solver.Hint
		turns uint16
		err   error
	}{
		"candy": {solver.Hint{Suggestion: engine.DecodeWord("CRANE"), Remaining: 1, CouldBeAnswer: true}, 0b10, nil},
		"crane": {err: engine.ErrFinished},
	} {
		ctx, kept := t.Context(), &interrupted{Backend: teststore.New(t)}
		service, id := smallGame(t, kept)
		kept.move = func() { _, _ = service.play.Guess(ctx, auth.Caller{}, id, play.Guess{Text: guess}) }
		hint, err := service.Hint(ctx, auth.Caller{}, id, solver.AnyWord, play.AnyTurn)
		if game, _ := kept.Game(ctx, id); hint.Hint != want.hint || !errors.Is(err, want.err) || game.HintTurns != want.turns {
			t.Errorf("after %s: %v, %v, turns %b", guess, hint, err, game.HintTurns)
		}
	}
}

func TestAHintForOneTurnIsNotGivenForTheNext(t *testing.T) {
	ctx, kept := t.Context(), &interrupted{Backend: teststore.New(t)}
	service, id := smallGame(t, kept)
	kept.move = func() { _, _ = service.play.Guess(ctx, auth.Caller{}, id, play.Guess{Text: "candy"}) }
	_, err := service.Hint(ctx, auth.Caller{}, id, solver.AnyWord, 1)
	if game, _ := kept.Game(ctx, id); !errors.Is(err, play.ErrWrongTurn) || game.HintTurns != 0 {
		t.Errorf("got %v, turns %b", err, game.HintTurns)
	}
}

func TestAGameWithNoListHasNoSuggestion(t *testing.T) {
	ctx := t.Context()
	kept := teststore.New(t)
	_, id := smallGame(t, kept)
	service := serviceOf(t, kept, "fr")
	if hint, err := service.Hint(ctx, auth.Caller{}, id, solver.AnyWord, play.AnyTurn); hint.Hint != (solver.Hint{}) || err != nil {
		t.Errorf("the hint is %v, %v", hint, err)
	}
	if game, err := service.play.Guess(ctx, auth.Caller{}, id, play.Guess{Text: "crane"}); game.HintsUsed != 0 || err != nil {
		t.Errorf("%d hints were counted, %v", game.HintsUsed, err)
	}
	analysis, err := service.Analyse(ctx, auth.Caller{}, id, solver.AnyWord)
	if turns := analysis.Turns; len(turns) != 1 || turns[0].Best != (engine.Word{}) || err != nil {
		t.Errorf("the analysis is %v, %v", turns, err)
	}
}
