package store_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/calendar"
	"fivesix/internal/engine"
	"fivesix/internal/store"
	. "fivesix/internal/store/storetest"
)

// drawOf and drawsIn give draws as text, which can be compared.
func drawOf(daily store.Puzzle) string {
	return fmt.Sprint(store.Draw{Day: daily.Day, Round: daily.Round, Secrets: daily.InitialState.Secrets(), Chosen: daily.Chosen})
}

func drawsIn(t *testing.T, s store.Backend, language string) (draws []string) {
	for _, draw := range must(s.Draws(t.Context(), language)) {
		draws = append(draws, fmt.Sprint(draw))
	}
	return draws
}

func aDaysWordsDiffer(t *testing.T, s store.Backend) {
	others := []string{"", "MOIST", "AUDIO CANDY JUMPY", "BAKER CHESS DRIVE EAGLE FLAME GHOST HONEY"}
	create := func(i int) error {
		daily := NewDaily("en", 7, 0, "crane")
		secrets := store.ReadWords(nil, "CRANE "+others[i])
		daily.ID, daily.InitialState = uuid.New(), must(engine.New(engine.StandardRulesFor(len(secrets)), secrets...))
		if i%2 == 0 {
			return s.CreatePuzzle(t.Context(), daily)
		}
		_, err := s.ReplaceDaily(t.Context(), daily, false)
		return err
	}
	if won := winners(t, len(others), store.ErrWordTaken, create); won != 1 {
		t.Errorf("%d dailies of one day have CRANE", won)
	}
}

func draws(t *testing.T, s store.Backend) {
	ctx, author := t.Context(), join(t, s, "Ann", time.Hour)
	draw := func(language string, day calendar.Day, round int, secret string) string {
		return drawOf(publish(t, s, NewDaily(language, day, round, secret)))
	}
	publish(t, s, NewChallenge(author, time.Hour))
	publish(t, s, NewChallenge(author, time.Hour))
	wantSet(t, drawsIn(t, s, "en"))

	english := []string{draw("en", 1, 1, "crane"), draw("EN", 2, 1, "moist"), draw("en", 3, 2, "crane")}
	spanish := draw("es", 1, 1, "crane")
	repeat := NewDaily("en", 4, 1, "crane")
	Want(t, s.CreatePuzzle(ctx, repeat), store.ErrConflict)
	wantNoPuzzle(t, s, repeat)
	wantSet(t, drawsIn(t, s, "en"), english...)
	wantSet(t, drawsIn(t, s, "es"), spanish)
}

func replacedDailies(t *testing.T, s store.Backend) {
	ctx := t.Context()
	choose := func(id uuid.UUID, day calendar.Day) store.Puzzle {
		daily := NewDaily("en", day, 0, "crane")
		daily.ID, daily.Chosen = id, true
		must(s.ReplaceDaily(ctx, daily, true))
		wantPuzzle(t, s, daily)
		return daily
	}
	drawn := publish(t, s, NewDaily("en", 1, 1, "crane"))
	replaced := choose(publish(t, s, NewDaily("en", 2, 1, "moist")).ID, 2)
	ahead := choose(uuid.New(), 3)
	wantSet(t, drawsIn(t, s, "en"), drawOf(drawn), drawOf(replaced), drawOf(ahead))

	challenge := publish(t, s, NewChallenge(join(t, s, "Ann", time.Hour), time.Hour))
	for _, id := range []uuid.UUID{ahead.ID, ahead.ID, challenge.ID} {
		Want(t, s.DeleteDaily(ctx, id), nil)
	}
	wantNoPuzzle(t, s, ahead)
	wantPuzzle(t, s, challenge)
	wantSet(t, drawsIn(t, s, "en"), drawOf(drawn), drawOf(replaced))
}

func turnouts(t *testing.T, s store.Backend) {
	ctx, daily := t.Context(), publish(t, s, NewDaily("en", 1, 1, "crane"))
	begin := func(moves string) store.Game {
		game := Played(join(t, s, "Ann", time.Hour), daily.ID, moves, 0)
		game.Kind, game.Day = store.Daily, daily.Day
		return create(t, s, game)
	}
	want := func(turnout store.Turnout) {
		t.Helper()
		wantList(t, must(s.Turnouts(ctx, []uuid.UUID{uuid.New(), daily.ID})), store.Turnout{}, turnout)
	}
	leaver, finisher, winner := begin("candy"), begin(""), begin("candy crane")
	begin("give-up")
	want(store.Turnout{InPlay: 2, Won: 1, Lost: 1})

	for _, move := range []string{"candy", "crane"} {
		finisher = After(finisher, move)
		Want(t, s.UpdateGame(ctx, finisher), nil)
	}
	daily.Round = 0
	must(s.ReplaceDaily(ctx, daily, true))
	want(store.Turnout{InPlay: 1, Won: 2, Lost: 1})

	Want(t, s.DeletePlayer(ctx, leaver.Owner), nil)
	Want(t, s.DeletePlayer(ctx, winner.Owner), nil)
	want(store.Turnout{Won: 1, Lost: 1})
}
