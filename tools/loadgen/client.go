package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/tmaxmax/go-sse"
)

// replyTimeout outlasts the 30 s that the server allows itself for a reply.
const replyTimeout = 40 * time.Second

// client makes every request but those of the throughput benchmark. Copies share its connections.
type client struct {
	transport           *http.Transport
	addr                string
	token, forwardedFor string // each is sent unless it is empty
}

func newClient(addr string) client {
	transport := &http.Transport{MaxIdleConnsPerHost: seedWorkers, ResponseHeaderTimeout: replyTimeout}
	return client{transport: transport, addr: addr}
}

func (c client) close() { c.transport.CloseIdleConnections() }

// resource has the fields that loadgen reads from a player, puzzle, game, group or race.
type resource struct {
	ID         string      `json:"id"`
	Token      string      `json:"token"`
	Date       string      `json:"date"`
	Status     string      `json:"status"`
	InviteCode string      `json:"invite_code"`
	GameID     string      `json:"game_id"`
	StartsAt   time.Time   `json:"starts_at"`
	Racers     []raceEntry `json:"racers"`
}

type raceEntry struct {
	PlayerID string   `json:"player_id"`
	Feedback []string `json:"feedback"`
}

// response is a whole reply. As an error, it is a reply with an unexpected status.
type response struct {
	status int
	header http.Header
	body   []byte
}

func (r response) Error() string {
	return fmt.Sprintf("unexpected status %d: %.300s", r.status, r.body)
}

func (r response) isRefusal() bool {
	return r.status == http.StatusTooManyRequests || r.status == http.StatusServiceUnavailable
}

func readResponse(reply *http.Response) (response, error) {
	defer reply.Body.Close()
	body, err := io.ReadAll(reply.Body)
	return response{reply.StatusCode, reply.Header, body}, err
}

// send takes a route such as "GET /games", and headers such as "Accept: text/html".
func (c client) send(ctx context.Context, route, body string, headers ...string) (*http.Response, error) {
	method, path, _ := strings.Cut(route, " ")
	request, err := http.NewRequestWithContext(ctx, method, "http://"+c.addr+path, strings.NewReader(body))
	if err != nil {
		return nil, err
	}
	for _, header := range headers {
		name, value, _ := strings.Cut(header, ": ")
		request.Header.Set(name, value)
	}
	if c.token != "" {
		request.Header.Set("Authorization", "Bearer "+c.token)
	}
	if c.forwardedFor != "" {
		request.Header.Set("X-Forwarded-For", c.forwardedFor)
	}
	if strings.HasSuffix(path, "/guesses") {
		request.Header.Set("Idempotency-Key", fmt.Sprint(rand.Uint64()))
	}
	if strings.HasPrefix(path, "/browser/") {
		request.Header.Set("Origin", "http://"+c.addr)
	}
	return c.transport.RoundTrip(request)
}

// do returns the reply, whatever its status.
func (c client) do(ctx context.Context, route, body string, headers ...string) (response, error) {
	ctx, cancel := context.WithTimeout(ctx, replyTimeout)
	defer cancel()
	reply, err := c.send(ctx, route, body, headers...)
	if err != nil {
		return response{}, err
	}
	return readResponse(reply)
}

// call fails unless the reply has the wanted status, and decodes a 200 or a 201.
func (c client) call(ctx context.Context, route, body string, want int) (r resource, _ error) {
	reply, err := c.do(ctx, route, body)
	if err == nil && reply.status != want {
		err = reply
	}
	if err == nil && want <= http.StatusCreated {
		err = json.Unmarshal(reply.body, &r)
	}
	if err != nil {
		return r, fmt.Errorf("%s: %w", route, err)
	}
	return r, nil
}

var errStreamEnded = errors.New("the stream ended")

// stream delivers the states of a race.
type stream struct {
	events chan event
	err    error // why events was closed
}

type event struct {
	race     resource
	received time.Time
}

// openStream follows the race at a path until ctx ends.
func (c client) openStream(ctx context.Context, race string) (*stream, error) {
	reply, err := c.send(ctx, "GET "+race+"/events", "") //nolint:bodyclose // closed on both paths below
	if err != nil {
		return nil, err
	}
	if reply.StatusCode != http.StatusOK {
		problem, _ := readResponse(reply) // the status is enough
		return nil, fmt.Errorf("opening a stream: %w", problem)
	}
	s := &stream{events: make(chan event)}
	go func() {
		defer reply.Body.Close()
		s.err = s.read(ctx, reply.Body)
		close(s.events)
	}()
	return s, nil
}

func (s *stream) read(ctx context.Context, body io.Reader) error {
	for message, err := range sse.Read(body, nil) {
		if err != nil {
			return fmt.Errorf("the stream was cut: %w", err)
		}
		e := event{received: time.Now()}
		if err := json.Unmarshal([]byte(message.Data), &e.race); err != nil {
			return err
		}
		select {
		case s.events <- e:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return errStreamEnded
}

// await reads events until done accepts one.
func (s *stream) await(timeout time.Duration, done func(event) bool) error {
	for expired := time.After(timeout); ; {
		select {
		case e, open := <-s.events:
			if !open {
				return s.err
			} else if done(e) {
				return nil
			}
		case <-expired:
			return fmt.Errorf("the event did not come within %s", timeout)
		}
	}
}
