package http

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"path"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/services"
	"fivesix/internal/store"
	"fivesix/internal/store/storetest"
)

func TestTheExportHasAllThatIsKept(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ada, bob := s.newPerson(`"Ada" <3`), s.newPerson("Bob")
		ada.ask("GET /players/me/export", "").want(200, `{"games":[],"puzzles":[],"groups":[]}`).wantHeader("Cache-Control", "no-store")
		bob.win(bob.begin(bob.challenge("")), 1)
		chosen, drawn := ada.challenge(`{"secret":"moist"}`), ada.challenge("")
		lost := ada.practise(crane)
		ada.resign(lost)
		laptop := ada.pair()
		inPlay := ada.begin(drawn)

		export := laptop.ask("GET /players/me/export", "").
			wantEach("games", "id", path.Base(inPlay), path.Base(lost)).wantEach("games", "secret", nil, "CRANE").
			wantEach("puzzles", "id", drawn, chosen).wantEach("puzzles", "secret", nil, "MOIST").
			want(200, laptop.ask("GET /players/me/devices", "").body)
		player := export.json()["player"].(map[string]any)
		if player["name"] != `"Ada" <3` || player["id"] != ada.ask("GET /players/me", "").text("id") || strings.Contains(export.body, laptop.token) {
			s.Errorf("the export is %s", export.body)
		}
	})
}

// withLongHistory gives a player games enough for several pages, and returns their ids, newest first.
func (p person) withLongHistory() (ids []any) {
	ids = make([]any, 2*maxPageSize+1)
	p.storeGames(len(ids), func(owner store.Player, i int) store.Game {
		game := storetest.Played(owner, uuid.Nil, "candy crane", time.Second)
		game.CreatedAt, ids[i] = storetest.Start.Add(-time.Duration(i)*time.Second), game.ID.String()
		return game
	})
	return ids
}

func TestALongExportMissesNothing(t *testing.T) {
	onEachStore(t, Config{}, func(s *site) {
		ada := s.newPerson("Ada")
		games := ada.withLongHistory()
		challenges := make([]any, maxPageSize+1)
		for i := range challenges {
			challenges[len(challenges)-1-i] = ada.challenge(crane)
		}
		ada.ask("GET /players/me/export", "").wantEach("games", "id", games...).wantEach("puzzles", "id", challenges...)
	})
}

// interruptedStore does something else before it reads each page of a player's games.
type interruptedStore struct {
	store.Backend
	beforePage func(player uuid.UUID, before store.Cursor) error
}

func (s *interruptedStore) PlayerGames(ctx context.Context, player uuid.UUID, before store.Cursor, limit int) ([]store.Game, error) {
	if err := s.beforePage(player, before); err != nil {
		return nil, err
	}
	return s.Backend.PlayerGames(ctx, player, before, limit)
}

func TestAnInterruptedExportDoesNotPassForAWholeOne(t *testing.T) {
	for cause, interrupt := range map[string]func(store.Backend, uuid.UUID) error{
		"unavailable":  func(store.Backend, uuid.UUID) error { return store.ErrUnavailable },
		"unauthorized": func(kept store.Backend, player uuid.UUID) error { return kept.DeletePlayer(t.Context(), player) },
	} {
		var interrupted interruptedStore
		interrupted.beforePage = func(player uuid.UUID, before store.Cursor) error {
			if before == store.FirstPage {
				return nil
			}
			return interrupt(interrupted.Backend, player)
		}
		s := newSite(t, Config{}, func(c *services.Config) { interrupted.Backend, c.Store = c.Store, &interrupted })
		ada := s.newPerson("Ada")
		ada.withLongHistory()

		request, _ := http.NewRequest(http.MethodGet, s.url+"/players/me/export", nil)
		request.Header.Set("Authorization", "Bearer "+ada.token)
		response, err := http.DefaultClient.Do(request)
		storetest.Want(t, err, nil)
		body, err := io.ReadAll(response.Body)
		response.Body.Close()
		if !errors.Is(err, io.ErrUnexpectedEOF) || json.Valid(body) || !strings.Contains(s.logs.String(), `"code":"`+cause+`"`) {
			t.Errorf("%s: %d bytes ended with %v, and the log is %s", cause, len(body), err, s.logs.String())
		}
	}
}

func TestAnExportThatFailsAtOnceIsAProblem(t *testing.T) {
	interrupted := interruptedStore{beforePage: func(uuid.UUID, store.Cursor) error { return store.ErrUnavailable }}
	s := newSite(t, Config{}, func(c *services.Config) { interrupted.Backend, c.Store = c.Store, &interrupted })
	s.newPerson("Ada").ask("GET /players/me/export", "").refused(503, "unavailable")
}
