package http

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/uuid"

	"fivesix/internal/engine"
	"fivesix/internal/puzzles"
	"fivesix/internal/store"
)

// secretRecorder is a store that remembers every secret which it is given.
type secretRecorder struct {
	store.Backend
	all sync.Map
}

func (r *secretRecorder) CreateGame(ctx context.Context, game store.Game) error {
	r.all.Store(game.State.Secret().String(), true)
	return r.Backend.CreateGame(ctx, game)
}

func (r *secretRecorder) CreatePuzzle(ctx context.Context, puzzle store.Puzzle) error {
	r.all.Store(puzzle.InitialState.Secret().String(), true)
	return r.Backend.CreatePuzzle(ctx, puzzle)
}

func (r *secretRecorder) ReplaceDaily(ctx context.Context, daily store.Puzzle) error {
	r.all.Store(daily.InitialState.Secret().String(), true)
	return r.Backend.ReplaceDaily(ctx, daily)
}

func (r *secretRecorder) CreateRace(ctx context.Context, race store.Race, host store.Entry) error {
	r.all.Store(race.InitialState.Secret().String(), true)
	return r.Backend.CreateRace(ctx, race, host)
}

func (r *secretRecorder) CreateRematch(ctx context.Context, earlier, race store.Race, entries []store.Entry) error {
	r.all.Store(race.InitialState.Secret().String(), true)
	return r.Backend.CreateRematch(ctx, earlier, race, entries)
}

func (r *secretRecorder) ReplaceRaceWord(ctx context.Context, race store.Race) error {
	r.all.Store(race.InitialState.Secret().String(), true)
	return r.Backend.ReplaceRaceWord(ctx, race)
}

// raceInProgress reports whether a race has yet to start, or has a game in play.
func (r *secretRecorder) raceInProgress(ctx context.Context, id uuid.UUID) bool {
	race, entrants, err := r.Race(ctx, id)
	inPlay := func(e store.Entrant) bool { return e.Game != nil && !e.Game.Finished() }
	return err == nil && (race.StartsAt.IsZero() || slices.ContainsFunc(entrants, inPlay))
}

// capitals finds words as a reply would spell a secret.
var capitals = regexp.MustCompile(`\p{Lu}+`)

// showsSchedule matches the only routes that may show the operator a daily's word.
var showsSchedule = regexp.MustCompile(`^/admin/(dailies|word-checks)`)

func (s *site) checkForLeaks(request *http.Request, sent string, r reply) {
	s.Helper()
	var about struct{ Token, Code string }
	_ = json.Unmarshal([]byte(r.body), &about) // not every reply is JSON
	if about.Token != "" {
		s.private.Store(about.Token, true)
	}
	if r.status == http.StatusCreated && about.Code != "" {
		s.private.Store(about.Code, true)
	}
	if leaks := s.leaksIn(request, sent, r); len(leaks) > 0 {
		s.Errorf("the reply holds the secrets %q: %v %s", leaks, r.header, r.body)
	}
}

// leaksIn takes out of a reply what its caller may see, and searches the rest for every
// secret that the store has been given.
func (s *site) leaksIn(request *http.Request, sent string, r reply) []string {
	search := leakSearch{site: s, sent: sent}
	token, given := bearerToken(request.Header)
	if token == operatorKey && r.status == http.StatusOK && showsSchedule.MatchString(request.URL.Path) {
		for _, word := range capitals.FindAllString(r.body, -1) {
			if _, isSecret := s.secrets.all.Load(word); isSecret {
				s.private.Store(word, true)
			}
		}
		return nil
	}
	if given {
		player, _ := s.secrets.PlayerByToken(s.Context(), sha256.Sum256([]byte(token)))
		search.caller = player.ID
	}
	if token == operatorKey {
		search.caller = s.operatorsPlayer(request)
	}
	var body any
	if json.Unmarshal([]byte(r.body), &body) != nil {
		body = r.body
	}
	body = search.withoutAllowed(body)
	search.withoutFinishedDay(request.URL.Path, body)
	for id := range strings.SplitSeq(request.URL.Path+r.header.Get("Location"), "/") {
		search.forOwnSecret(id, fmt.Sprint(body, r.header))
	}
	// A simulation stores nothing, and the pages and the spec have words of their own.
	if fields, isJSON := body.(map[string]any); isJSON && request.URL.Path != "/simulations" && request.URL.Path != "/openapi.json" {
		// The solver may hit on another game's secret, and a definition is of a finished game's.
		for _, name := range []string{"suggestion", "turns", "word", "senses"} {
			delete(fields, name)
		}
		for _, word := range capitals.FindAllString(strings.ReplaceAll(fmt.Sprint(fields), "Bearer TOKEN", ""), -1) {
			if _, isSecret := s.secrets.all.Load(word); isSecret {
				search.leaks = append(search.leaks, word)
			}
		}
	}
	return search.leaks
}

// operatorsPlayer is the one that the operator acts for or exports. The operator may see
// no more of their secrets than they may.
func (s *site) operatorsPlayer(request *http.Request) uuid.UUID {
	if id, isExport := strings.CutSuffix(strings.TrimPrefix(request.URL.Path, "/admin/players/"), "/export"); isExport && isAdminPath(request) {
		return parseID(id)
	}
	player, _ := s.secrets.PlayerByExternalID(s.Context(), strings.ToValidUTF8(request.Header.Get(headerPlayer), ""))
	return player.ID
}

type leakSearch struct {
	*site
	caller uuid.UUID
	sent   string
	leaks  []string
}

// withoutAllowed empties finished races and the caller's finished games, takes their guesses
// from those in play or whose race is, and takes from a challenge the secret that they chose.
// It asks the store, and does not take the reply's word for any of that.
func (l *leakSearch) withoutAllowed(value any) any {
	if items, isArray := value.([]any); isArray {
		for _, item := range items {
			l.withoutAllowed(item)
		}
	}
	fields, isObject := value.(map[string]any)
	if !isObject {
		return value
	}
	for _, field := range fields {
		l.withoutAllowed(field)
	}
	id, err := uuid.Parse(fmt.Sprint(fields["id"]))
	if err != nil {
		return value
	}
	if puzzle, err := l.secrets.Puzzle(l.Context(), id); err == nil && puzzle.Chosen && puzzle.Author == l.caller && l.caller != uuid.Nil {
		delete(fields, "secret")
	}
	if _, _, err := l.secrets.Race(l.Context(), id); err == nil && fields["status"] == "finished" && !l.secrets.raceInProgress(l.Context(), id) {
		clear(fields)
	}
	game, err := l.secrets.Game(l.Context(), id)
	isMine := err == nil && (game.Owner == uuid.Nil || game.Owner == l.caller)
	if isMine && game.State.Status() == engine.Win {
		delete(fields, "history")
	}
	l.forOwnSecret(id.String(), fmt.Sprint(fields))
	if isMine && game.Finished() && !l.secrets.raceInProgress(l.Context(), game.Race) {
		clear(fields)
	} else if isMine {
		delete(fields, "history") // a guess may be another game's secret
	}
	return value
}

var groupDayPath = regexp.MustCompile(`^/groups/([^/]+)/days/([^/]+)$`)

// withoutFinishedDay takes the members' guesses from a group's day, if the store says that
// the caller has finished that daily.
func (l *leakSearch) withoutFinishedDay(path string, body any) {
	parts := groupDayPath.FindStringSubmatch(path)
	fields, isObject := body.(map[string]any)
	if parts == nil || !isObject {
		return
	}
	group, _ := l.secrets.Group(l.Context(), parseID(parts[1]))
	day, _ := parseDate("date", parts[2])
	if game, err := l.secrets.Game(l.Context(), puzzles.GameID(l.caller, puzzles.DailyID(group.Language, day))); err == nil && game.Finished() {
		members, _ := fields["members"].([]any)
		for _, member := range members {
			delete(member.(map[string]any), "guesses")
		}
	}
}

// forOwnSecret searches the text about one game, race or puzzle, which may not hold its secret
// anywhere unless it is a finished game, of no race that goes on.
func (l *leakSearch) forOwnSecret(id, text string) {
	state, found := l.stateOf(id)
	if !found {
		return
	}
	game, _ := l.secrets.Game(l.Context(), parseID(id))
	hidden := state.Status() == engine.Incomplete || l.secrets.raceInProgress(l.Context(), game.Race)
	secret := state.Secret().String()
	forms := []string{secret}
	// A drawn secret in lower case could be a word of the reply's own, such as "false".
	if lower := strings.ToLower(secret); secret == "CRANE" || strings.Contains(l.sent, `"secret":"`+lower) {
		forms = append(forms, lower)
	}
	for _, form := range forms {
		l.private.Store(form, true)
		if hidden && strings.Contains(text, form) {
			l.leaks = append(l.leaks, form)
		}
	}
}

func TestTheSearchForSecretsFindsThem(t *testing.T) {
	s := newSite(t, Config{})
	ada, bob := s.newPerson("Ada"), s.newPerson("Bob")
	chosen, drawn, inPlay := ada.challenge(`{"secret":"moist"}`), ada.challenge(""), ada.practise(crane)
	lost := ada.resign(ada.begin(drawn)).text("id")
	listed := func(id string) string { return fmt.Sprintf(`{"puzzles":[{"id":%q,"secret":%q}]}`, id, s.secretOf(id)) }
	for _, c := range []struct {
		caller person
		body   string
		leaks  bool
	}{
		{ada, listed(chosen), false},
		{bob, listed(chosen), true},
		{ada, listed(drawn), true},
		{ada, listed(lost), false},
		{bob, listed(lost), true},
		{ada, listed(strings.TrimPrefix(inPlay, "/games/")), true},
		{ada, `{"dailies":[{"date":"2030-06-15","answer":"` + s.secretOf(s.daily("")) + `"}]}`, true},
	} {
		request, _ := http.NewRequest(http.MethodGet, "/players/me/export", nil)
		request.Header.Set("Authorization", "Bearer "+c.caller.token)
		if found := slices.Compact(s.leaksIn(request, "", reply{body: c.body})); (len(found) > 0) != c.leaks {
			t.Errorf("found %q in %s", found, c.body)
		}
	}

	daily := `{"secret":"` + s.secretOf(s.daily("")) + `"}`
	ada.resign(ada.begin(s.daily("")))
	request, _ := http.NewRequest(http.MethodGet, ada.createGroup(`{"name":"Family"}`).path+"/days/2030-06-15", nil)
	for caller, leaks := range map[person]bool{ada: false, bob: true} {
		request.Header.Set("Authorization", "Bearer "+caller.token)
		if found := s.leaksIn(request, "", reply{body: `{"members":[{"guesses":["` + s.secretOf(s.daily("")) + `"]}]}`}); (len(found) > 0) != leaks {
			t.Errorf("found %q in a group's day", found)
		}
	}

	exported := "/admin/players/" + ada.id() + "/export"
	for _, c := range []struct {
		path, body string
		leaks      bool
	}{
		{"/admin/dailies", daily, false},
		{"/puzzles/daily", daily, true},
		{"/admin/players", daily, true},
		{exported, listed(lost), false},
		{exported, listed(strings.TrimPrefix(inPlay, "/games/")), true},
	} {
		request, _ := http.NewRequest(http.MethodGet, c.path, nil)
		request.Header.Set("Authorization", "Bearer "+operatorKey)
		if found := s.leaksIn(request, "", reply{status: 200, body: c.body}); (len(found) > 0) != c.leaks {
			t.Errorf("the operator found %q at %s", found, c.path)
		}
	}
}

func TestTheSearchForSecretsFindsThoseOfARace(t *testing.T) {
	s := newSite(t, Config{})
	ada, bob, cy := s.newPerson("Ada"), s.newPerson("Bob"), s.newPerson("Cy")
	race, games := s.runRace(`{}`, ada, bob, cy)
	ada.win(games[0], 1)
	bob.resign(games[1])
	about := func(path, fields string) string {
		return fmt.Sprintf(`{"id":%q,`+fields+`}`, path[strings.LastIndex(path, "/")+1:], s.secretOf(race))
	}
	for _, over := range []bool{false, true} {
		for _, c := range []struct {
			caller     person
			path, body string
			leaks      bool
		}{
			{ada, games[0], about(games[0], `"history":[{"guess":%q}]`), false},
			{bob, games[1], about(games[1], `"secret":%q`), !over},
			{bob, games[1] + "/definition", `{"word":"` + s.secretOf(race) + `"}`, !over},
			{bob, race, about(race, `"status":"finished","racers":[{"guesses":[%q]}]`), !over},
			{bob, race, about(race, `"status":"running","secret":%q`), true},
		} {
			request, _ := http.NewRequest(http.MethodGet, c.path, nil)
			request.Header.Set("Authorization", "Bearer "+c.caller.token)
			if found := s.leaksIn(request, "", reply{body: c.body}); (len(found) > 0) != c.leaks {
				t.Errorf("found %q in %s, with the race over: %v", found, c.body, over)
			}
		}
		if !over {
			cy.resign(games[2])
		}
	}
}
