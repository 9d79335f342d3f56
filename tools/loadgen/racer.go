package main

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"slices"
	"time"

	"fivesix/internal/catalog"
)

const (
	racersPerRace = 4
	// mostRows leaves each game in play, so that the idle streams are of running races.
	mostRows = catalog.MaxAttempts - 1
)

var raceOptions = fmt.Sprintf(`{"dictionary":false,"max_attempts":%d,"time_limit_seconds":3600}`, catalog.MaxAttempts)

// racer has one connection for its guesses, and another for its stream.
type racer struct {
	wire
	conn           net.Conn
	raceID, gameID []byte
	events         *bufio.Scanner

	repliedAt [mostRows]time.Time                // to each of its own guesses
	sawAt     [racersPerRace][mostRows]time.Time // each racer's rows, in its stream
}

// race is its racers, in the order in which they joined.
type race [racersPerRace]racer

// dialUntilDone opens a connection that is closed when ctx ends.
func dialUntilDone(ctx context.Context, addr string) (net.Conn, error) {
	conn, err := dial(addr, time.Now().Add(patience))
	if err == nil {
		context.AfterFunc(ctx, func() { _ = conn.Close() })
	}
	return conn, err
}

// gather makes a race, and deals its racers out among the servers. They stay until ctx ends.
func (r *race) gather(ctx context.Context, servers []*server) error {
	for seat := range r {
		if err := r[seat].enter(ctx, servers[seat%len(servers)].addr, r[0].raceID); err != nil {
			return fmt.Errorf("entering a race: %w", err)
		}
	}
	return nil
}

// enter makes a player, who joins a race or, given none, makes one, and opens its stream.
func (r *racer) enter(ctx context.Context, addr string, raceID []byte) (err error) {
	if r.conn, err = dialUntilDone(ctx, addr); err != nil {
		return err
	}
	r.wire = newWire(r.conn, addr)
	r.begin("POST /players", nil, "")
	reply, err := r.send(http.StatusCreated, `{"name":"A racer"}`)
	if err != nil {
		return err
	}
	r.token = slices.Clone(stringAfter(reply, `"token":"`))

	if raceID == nil {
		r.begin("POST /races", nil, "")
		reply, err = r.send(http.StatusCreated, raceOptions)
	} else {
		r.begin("POST /races/", raceID, "/join")
		reply, err = r.send(http.StatusOK)
	}
	if err != nil {
		return err
	}
	r.raceID = slices.Clone(stringAfter(reply, `"id":"`))
	r.events, err = r.openStream(ctx)
	return err
}

// openStream returns the lines of a new stream of the racer's, which ends with ctx.
func (r *racer) openStream(ctx context.Context) (*bufio.Scanner, error) {
	conn, err := dialUntilDone(ctx, r.host)
	if err != nil {
		return nil, err
	}
	r.begin("GET /races/", r.raceID, "/events")
	if _, err := conn.Write(append(r.request, "\r\n\r\n"...)); err != nil {
		return nil, err
	}
	reply, err := http.ReadResponse(bufio.NewReader(conn), nil) //nolint:bodyclose // it has no end; the connection is closed instead
	if err != nil {
		return nil, fmt.Errorf("opening a stream: %w", err)
	}
	if reply.StatusCode != http.StatusOK {
		problem, _ := io.ReadAll(reply.Body) // the status is the news
		return nil, fmt.Errorf("opening a stream: got status %d: %s", reply.StatusCode, problem)
	}
	return bufio.NewScanner(reply.Body), conn.SetDeadline(time.Time{})
}

// start has the host start the race, and returns when the guessing may begin.
func (r *race) start() (startsAt time.Time, _ error) {
	if _, err := r[0].ask("POST /races/", "/start"); err != nil {
		return startsAt, fmt.Errorf("starting a race: %w", err)
	}
	var reply []byte
	for seat := range r {
		var err error
		if reply, err = r[seat].ask("GET /races/", ""); err != nil {
			return startsAt, fmt.Errorf("reading a race: %w", err)
		}
		r[seat].gameID = slices.Clone(stringAfter(reply, `"game_id":"`))
	}
	return time.Parse(time.RFC3339, string(stringAfter(reply, `"starts_at":"`)))
}

func (r *racer) ask(methodAndPrefix, suffix string) ([]byte, error) {
	if err := r.conn.SetDeadline(time.Now().Add(patience)); err != nil {
		return nil, err
	}
	r.begin(methodAndPrefix, r.raceID, suffix)
	return r.send(http.StatusOK)
}

// guessAt waits until a row is due, and fills it with letters that are no word and cannot win.
func (r *racer) guessAt(ctx context.Context, due time.Time, row int) error {
	sleep(ctx, time.Until(due))
	if err := r.conn.SetDeadline(time.Now().Add(patience)); err != nil {
		return err
	}
	_, err := r.guess(r.gameID, "aeio"+string(rune('a'+row)))
	r.repliedAt[row] = time.Now()
	return err
}

// follow notes when each row first shows in the stream, until every racer has so many. It
// counts quotes where a decoder would take the servers' share of the cores.
func (r *racer) follow(rows int) error {
	var seen [racersPerRace]int
	for slices.Min(seen[:]) < rows {
		if !r.events.Scan() {
			return fmt.Errorf("a row never arrived: a stream ended with %v of each racer's %d", seen, rows)
		}
		now, rest := time.Now(), r.events.Bytes()
		for seat := range seen {
			var feedback []byte
			_, rest, _ = bytes.Cut(rest, []byte(`"feedback":[`))
			feedback, rest, _ = bytes.Cut(rest, []byte(`]`))
			for shown := min(rows, bytes.Count(feedback, []byte(`"`))/2); seen[seat] < shown; seen[seat]++ {
				r.sawAt[seat][seen[seat]] = now
			}
		}
	}
	return nil
}

// addDelays counts the time from each guess's reply to each other racer's sight of its row.
func (r *race) addDelays(delays *histogram, row int) {
	for guesser := range r {
		for watcher := range r {
			if watcher != guesser {
				delays.add(max(0, r[watcher].sawAt[guesser][row].Sub(r[guesser].repliedAt[row])))
			}
		}
	}
}
