package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"
	"time"
)

// replyLimit outlasts the 30 s that the server allows itself for a reply.
const replyLimit = 40 * time.Second

// errTurnedAway ends a visit for a reason that the API allows.
var errTurnedAway = errors.New("turned away")

// isFault tells an error that fails the soak from one that only ends a visit.
func isFault(ctx context.Context, err error) bool {
	return err != nil && !errors.Is(err, errTurnedAway) && !over(ctx)
}

// visitor is a well-formed client of a soak, on one connection.
type visitor struct {
	soak           *soak
	http           *http.Client
	address, token string
	pause          time.Duration // before each request
	wellBehaved    bool          // it keeps within its limits, and must be served
	began          time.Time
	err            error // the visit's first; its later requests are not sent
}

// answer has the fields of a reply that a visit goes on from.
type answer struct {
	ID, Token, Date, Status string
	InviteCode              string    `json:"invite_code"`
	GameID                  string    `json:"game_id"`
	StartsAt                time.Time `json:"starts_at"`
}

// person is one of several players for whom a visitor acts in turn.
type person struct{ id, token, address string }

// signUp makes a player at an address of their own, and acts for them.
func (v *visitor) signUp(ctx context.Context, name string) person {
	v.address, v.token = anyAddress(), ""
	player := v.call(ctx, "POST /players", `{"name":"`+name+`"}`, 201)
	v.token = player.Token
	return person{player.ID, v.token, v.address}
}

func (v *visitor) as(p person) *visitor {
	v.address, v.token = p.address, p.token
	return v
}

func (s *soak) newVisitor(address string) *visitor {
	return &visitor{soak: s, address: address, began: time.Now(), http: &http.Client{Transport: &http.Transport{}, Timeout: replyLimit}}
}

// anyAddress is text for X-Forwarded-For, from the range kept for benchmarks,
// which has more addresses than the rate limiter remembers.
func anyAddress() string {
	return fmt.Sprintf("198.%d.%d.%d", 18+rand.IntN(2), rand.IntN(256), rand.IntN(256))
}

func (v *visitor) visit(ctx context.Context) error {
	v.token, v.began, v.err = "", time.Now(), nil
	kind := rand.IntN(10)
	if kind < 5 {
		return v.wholeGame(ctx, "")
	} else if kind == 5 {
		return v.badRequests(ctx)
	}
	v.token = v.call(ctx, "POST /players", `{"name":"Zoë"}`, 201).Token
	var puzzle string
	switch kind {
	case 6, 7:
		puzzle = v.call(ctx, "GET /puzzles/daily?time_zone=Europe/Madrid", "", 200).ID
	case 8:
		puzzle = v.call(ctx, "POST /puzzles", `{"secret":"crane"}`, 201).ID
		v.token = v.call(ctx, "POST /players", "", 201).Token
	}
	if err := v.wholeGame(ctx, puzzle); err != nil {
		return err
	}
	if puzzle != "" {
		v.call(ctx, "GET /puzzles/"+puzzle+"/results", "", 200)
	}
	v.call(ctx, "GET /players/me/stats", "", 200)
	v.call(ctx, "GET /players/me/games", "", 200)
	if rand.IntN(10) == 0 {
		v.call(ctx, "DELETE /players/me", "", 204)
	}
	return v.err
}

// wholeGame plays a puzzle, or else a random word, to the end.
func (v *visitor) wholeGame(ctx context.Context, puzzle string) error {
	options := ""
	if puzzle != "" {
		options = `{"puzzle_id":"` + puzzle + `"}`
	}
	game := "/games/" + v.call(ctx, "POST /games", options, 201).ID
	helped := rand.IntN(10) == 0
	for turn, pick := range rand.Perm(len(words))[:6] {
		if helped && turn < 3 {
			v.call(ctx, "POST "+game+"/hints", "", 200, 503)
		}
		if v.guess(ctx, game, words[pick]) {
			if helped {
				v.call(ctx, "GET "+game+"/analysis", "", 200, 503)
			}
			return v.err
		}
	}
	return errors.New("a game was still in play after six guesses")
}

// guess reports whether the game is over, or the visit is.
func (v *visitor) guess(ctx context.Context, game, word string) (over bool) {
	return v.call(ctx, "POST "+game+"/guesses", `{"guess":"`+word+`"}`, 200).Status != "incomplete"
}

func (v *visitor) badRequests(ctx context.Context) error {
	game := "/games/" + v.call(ctx, "POST /games", "", 201).ID
	v.call(ctx, "POST "+game+"/guesses", `{"guess":`, 400)
	v.call(ctx, "POST "+game+"/guesses", `{"guess":"zzzzz"}`, 422)
	v.call(ctx, "GET "+game+"/analysis", "", 409, 503)
	v.call(ctx, "GET /games/unknown", "", 404)
	v.call(ctx, "PUT /games", "", 405)
	v.call(ctx, "GET /players/me", "", 401)
	v.call(ctx, "POST /games", strings.Repeat(" ", 65<<10), 413)
	return v.err
}

func (v *visitor) call(ctx context.Context, route, body string, want ...int) (a answer) {
	v.step(ctx, route, func() error { return v.exchange(ctx, route, body, &a, want) })
	return a
}

// step does the next thing in a visit, unless the visit has failed.
func (v *visitor) step(ctx context.Context, what string, do func() error) {
	if v.err != nil {
		return
	}
	sleep(ctx, v.pause)
	if err := do(); err != nil {
		v.err = fmt.Errorf("%s: %w", what, err)
	}
}

func (v *visitor) newRequest(ctx context.Context, route, body string) (*http.Request, error) {
	method, path, _ := strings.Cut(route, " ")
	request, err := http.NewRequestWithContext(ctx, method, "http://"+v.soak.addr+path, strings.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("X-Forwarded-For", v.address)
	if strings.HasSuffix(path, "/guesses") {
		request.Header.Set("Idempotency-Key", fmt.Sprint(rand.Uint64()))
	}
	if v.token != "" {
		request.Header.Set("Authorization", "Bearer "+v.token)
	}
	return request, nil
}

func (v *visitor) exchange(ctx context.Context, route, body string, into *answer, want []int) error {
	request, err := v.newRequest(ctx, route, body)
	if err != nil {
		return err
	}
	sent := time.Now()
	reply, err := v.http.Do(request)
	if err != nil {
		return err
	}
	defer reply.Body.Close()
	text, err := io.ReadAll(reply.Body)
	if err != nil {
		return err
	}
	if err := v.check(reply, text, sent, want...); err != nil || reply.StatusCode > http.StatusCreated {
		return err
	}
	return json.Unmarshal(text, into)
}

// check records a reply, and returns an error unless its status is one that is wanted.
func (v *visitor) check(reply *http.Response, text []byte, sent time.Time, want ...int) error {
	status, path := reply.StatusCode, reply.Request.URL.Path
	refused := v.soak.count(status)
	v.record(strings.HasSuffix(path, "/hints") || strings.HasSuffix(path, "/analysis"), refused, sent)
	expired := (status == http.StatusNotFound || status == http.StatusUnauthorized) && v.mayHaveExpired()
	switch {
	case refused && reply.Header.Get("Retry-After") == "":
		return fmt.Errorf("got status %d with no Retry-After", status)
	case slices.Contains(want, status):
		return nil
	case refused || expired:
		return fmt.Errorf("%w with status %d", errTurnedAway, status)
	}
	return fmt.Errorf("got status %d, want %d: %s", status, want[0], text)
}

func (v *visitor) record(needsSolver, refused bool, sent time.Time) {
	if v.wellBehaved && v.soak.isCalmSince(sent) {
		v.soak.treatment.record(needsSolver, refused, time.Since(sent))
	}
}

// mayHaveExpired reports whether the visit has outlasted the games and races that it made.
func (v *visitor) mayHaveExpired() bool { return time.Since(v.began) >= v.soak.gameTTL }

// countIn ends a visit, and counts it if nothing cut it short.
func (v *visitor) countIn(visits *atomic.Int64) error {
	if v.err == nil {
		visits.Add(1)
	}
	return v.err
}
