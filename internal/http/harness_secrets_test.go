package http

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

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

func (r *secretRecorder) keep(game engine.Game) {
	for _, secret := range game.Secrets() {
		r.all.Store(secret.String(), true)
	}
}

func (r *secretRecorder) CreateGame(ctx context.Context, game store.Game) error {
	r.keep(game.State)
	return r.Backend.CreateGame(ctx, game)
}

func (r *secretRecorder) CreatePuzzle(ctx context.Context, puzzle store.Puzzle) error {
	r.keepPuzzle(puzzle)
	return r.Backend.CreatePuzzle(ctx, puzzle)
}

func (r *secretRecorder) ReplaceDaily(ctx context.Context, daily store.Puzzle, evenIfBegun bool) (store.Turnout, error) {
	r.keepPuzzle(daily)
	return r.Backend.ReplaceDaily(ctx, daily, evenIfBegun)
}

// keepPuzzle takes the words that a test writes in capitals in a note or a link for secrets too.
func (r *secretRecorder) keepPuzzle(puzzle store.Puzzle) {
	for _, word := range regexp.MustCompile(`\p{Lu}{5,}`).FindAllString(puzzle.Note+" "+puzzle.Link, -1) {
		r.all.Store(word, true)
	}
	r.keep(puzzle.InitialState)
}

func (r *secretRecorder) CreateList(ctx context.Context, list store.List, words []store.ListWord, most int) error {
	r.keepWords(words)
	return r.Backend.CreateList(ctx, list, words, most)
}

func (r *secretRecorder) ReplaceList(ctx context.Context, list store.List, words []store.ListWord) error {
	r.keepWords(words)
	return r.Backend.ReplaceList(ctx, list, words)
}

func (r *secretRecorder) keepWords(words []store.ListWord) {
	for _, word := range words {
		r.all.Store(word.Word, true)
	}
}

func (r *secretRecorder) CreateRace(ctx context.Context, race store.Race, host store.Entry) error {
	r.keep(race.InitialState)
	return r.Backend.CreateRace(ctx, race, host)
}

func (r *secretRecorder) CreateRematch(ctx context.Context, earlier, race store.Race, entries []store.Entry) error {
	r.keep(race.InitialState)
	return r.Backend.CreateRematch(ctx, earlier, race, entries)
}

func (r *secretRecorder) ReplaceRaceWord(ctx context.Context, race store.Race) error {
	r.keep(race.InitialState)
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

// showsSchedule matches the only routes that may show the operator a daily's word, or a list's.
var showsSchedule = regexp.MustCompile(`^/admin/(dailies|word|list)`)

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
	if code, isList := strings.CutPrefix(strings.TrimSuffix(request.URL.Path, "/report"), "/lists/"); isList && search.isAuthor(code) {
		return nil
	}
	var body any
	if json.Unmarshal([]byte(r.body), &body) != nil {
		body = r.body
	}
	body = search.withoutAllowed(body)
	search.withoutFinishedDay(request.URL, body)
	for id := range strings.SplitSeq(request.URL.Path+r.header.Get("Location"), "/") {
		search.forOwnSecret(id, fmt.Sprint(body, r.header))
	}
	// A simulation stores nothing, and the pages and the spec have words of their own.
	if fields, isJSON := body.(map[string]any); isJSON && request.URL.Path != "/simulations" && request.URL.Path != "/openapi.json" {
		// The solver may hit on another game's secret, and a definition is of a finished game's.
		for _, name := range []string{"suggestion", "turns", "word", "senses"} {
			delete(fields, name)
		}
		if strings.HasSuffix(request.URL.Path, "/definition") {
			delete(fields, "boards")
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
	if code, isText := fields["code"].(string); isText && l.isAuthor(code) {
		delete(fields, "words")
	}
	id, err := uuid.Parse(fmt.Sprint(fields["id"]))
	if err != nil {
		return value
	}
	if puzzle, err := l.secrets.Puzzle(l.Context(), id); err == nil && puzzle.Chosen && puzzle.Author == l.caller && l.caller != uuid.Nil {
		delete(fields, "secret")
		delete(fields, "secrets")
		delete(fields, "note")
	}
	if own, err := l.secrets.Game(l.Context(), puzzles.GameID(l.caller, id)); err == nil && own.Finished() {
		delete(fields, "note")
		delete(fields, "link")
	}
	if _, _, err := l.secrets.Race(l.Context(), id); err == nil && fields["status"] == "finished" && !l.secrets.raceInProgress(l.Context(), id) {
		clear(fields)
	}
	game, err := l.secrets.Game(l.Context(), id)
	isMine := err == nil && (game.Owner == uuid.Nil || game.Owner == l.caller)
	if isMine && game.State.Status() == engine.Win {
		delete(fields, "history")
		delete(fields, "boards")
	}
	l.forOwnSecret(id.String(), fmt.Sprint(fields))
	if isMine && game.Finished() && !l.secrets.raceInProgress(l.Context(), game.Race) {
		clear(fields)
	} else if isMine {
		delete(fields, "history") // a guess may be another game's secret
		boards, _ := fields["boards"].([]any)
		for _, board := range boards {
			delete(board.(map[string]any), "history")
		}
	}
	return value
}

func (l *leakSearch) isAuthor(code string) bool {
	list, _, err := l.secrets.ListWithWords(l.Context(), strings.ToValidUTF8(strings.ReplaceAll(code, "\x00", ""), ""))
	return err == nil && list.Author == l.caller && l.caller != uuid.Nil
}

var groupDayPath = regexp.MustCompile(`^/groups/([^/]+)/days/([^/]+)$`)

// withoutFinishedDay takes the members' guesses from a group's day, if the store says that
// the caller has finished that daily.
func (l *leakSearch) withoutFinishedDay(asked *url.URL, body any) {
	parts := groupDayPath.FindStringSubmatch(asked.Path)
	boards, _ := strconv.Atoi(asked.Query().Get("board_count"))
	fields, isObject := body.(map[string]any)
	if parts == nil || !isObject {
		return
	}
	group, _ := l.secrets.Group(l.Context(), parseID(parts[1]))
	day, _ := parseDate("date", parts[2])
	if game, err := l.secrets.Game(l.Context(), puzzles.GameID(l.caller, puzzles.DailyID(group.Language, day, max(1, boards)))); err == nil && game.Finished() || l.isAuthor(group.Language) {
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
	var forms []string
	for _, word := range state.Secrets() {
		if state.Boards() > 1 && slices.Contains(state.Guesses(), word) {
			continue // its board is solved
		}
		secret := word.String()
		forms = append(forms, secret)
		// A drawn secret in lower case could be a word of the reply's own, such as "false".
		if lower := strings.ToLower(secret); secret == "CRANE" || strings.Contains(l.sent, `"secret":"`+lower) {
			forms = append(forms, lower)
		}
	}
	for _, form := range forms {
		l.private.Store(form, true)
		if hidden && strings.Contains(text, form) {
			l.leaks = append(l.leaks, form)
		}
	}
}
