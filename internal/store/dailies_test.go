package store_test

import (
	"testing"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/calendar"
	"fivesix/internal/store"
	. "fivesix/internal/store/storetest"
)

func drawOf(daily store.Puzzle) store.Draw {
	return store.Draw{Day: daily.Day, Round: daily.Round, Secret: daily.InitialState.Secret(), Chosen: daily.Chosen}
}

func draws(t *testing.T, s store.Backend) {
	ctx, author := t.Context(), join(t, s, "Ann", time.Hour)
	draw := func(language string, day calendar.Day, round int, secret string) store.Draw {
		return drawOf(publish(t, s, NewDaily(language, day, round, secret)))
	}
	publish(t, s, NewChallenge(author, time.Hour))
	publish(t, s, NewChallenge(author, time.Hour))
	wantSet(t, must(s.Draws(ctx, "en")))

	english := []store.Draw{draw("en", 1, 1, "crane"), draw("EN", 2, 1, "moist"), draw("en", 3, 2, "crane")}
	spanish := draw("es", 1, 1, "crane")
	repeat := NewDaily("en", 4, 1, "crane")
	Want(t, s.CreatePuzzle(ctx, repeat), store.ErrConflict)
	wantNoPuzzle(t, s, repeat)
	wantSet(t, must(s.Draws(ctx, "en")), english...)
	wantSet(t, must(s.Draws(ctx, "es")), spanish)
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
	wantSet(t, must(s.Draws(ctx, "en")), drawOf(drawn), drawOf(replaced), drawOf(ahead))

	challenge := publish(t, s, NewChallenge(join(t, s, "Ann", time.Hour), time.Hour))
	for _, id := range []uuid.UUID{ahead.ID, ahead.ID, challenge.ID} {
		Want(t, s.DeleteDaily(ctx, id), nil)
	}
	wantNoPuzzle(t, s, ahead)
	wantPuzzle(t, s, challenge)
	wantSet(t, must(s.Draws(ctx, "en")), drawOf(drawn), drawOf(replaced))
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
