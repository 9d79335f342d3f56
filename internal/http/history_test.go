package http

import (
	"path"
	"testing"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/store"
	"fivesix/internal/store/storetest"
)

func TestFilteringTheHistory(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ada := s.newPerson("Ada")
		later := func(game string) string { s.advanceClock(time.Second); return game }
		won, daily, lost, inPlay := later(ada.practise("")), later(ada.begin(s.daily(""))), later(ada.begin(ada.challenge(""))), ada.practise("")
		ada.win(won, 1)
		ada.win(daily, 1)
		ada.resign(lost)
		for query, games := range map[string][]string{
			"kind=practice": {inPlay, won}, "kind=daily": {daily}, "kind=challenge": {lost}, "kind=race": nil,
			"status=win": {daily, won}, "status=game_over": {lost}, "status=incomplete": {inPlay},
			"kind=practice&status=win&limit=1": {won}, "kind=daily&status=game_over": nil,
		} {
			var ids []any
			for _, game := range games {
				ids = append(ids, path.Base(game))
			}
			ada.ask("GET /players/me/games?"+query, "").want(200, `{"next_cursor":null}`).wantEach("games", "id", ids...)
		}
		first := ada.ask("GET /players/me/games?status=win&limit=1", "").wantEach("games", "id", path.Base(daily))
		ada.ask("GET /players/me/games?status=win&cursor="+first.text("next_cursor"), "").wantEach("games", "id", path.Base(won))
		for query, field := range map[string]string{"kind=weekly": "kind", "kind=": "kind", "status=won": "status"} {
			ada.ask("GET /players/me/games?"+query, "").invalid(field)
		}
	})
}

func TestAFilteredPageSearchesABoundedStretch(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ada := s.newPerson("Ada")
		// Counted from the newest, the wins are the last of one stretch and the first of the next.
		ids := make([]any, 2001)
		ada.storeGames(len(ids), func(owner store.Player, i int) store.Game {
			game := storetest.Played(owner, uuid.Nil, "", 0)
			if i >= 1999 {
				game = storetest.Guess(game, "crane")
			}
			game.CreatedAt, ids[i] = storetest.Start.Add(-time.Duration(i)*time.Second), game.ID.String()
			return game
		})
		first := ada.ask("GET /players/me/games?status=win", "").wantEach("games", "id", ids[1999])
		ada.ask("GET /players/me/games?status=win&cursor="+first.text("next_cursor"), "").
			want(200, `{"next_cursor":null}`).wantEach("games", "id", ids[2000])
	})
}
