package proof

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"reflect"
	"slices"
	"sync"
	"testing"
	"time"
)

// watcher keeps all that one stream of a race has sent.
type watcher struct {
	mu       sync.Mutex
	events   []event
	comments int
	ended    bool
	err      error // nil if the server ended the stream in good order
}

type event struct {
	ownRace
	arrived time.Time
}

// watch asks for a stream until it is answered, and returns once its first event has come.
func watch(t *testing.T, reader *racer, id string) *watcher {
	t.Helper()
	request := reader.server.newRequest(reader.token, http.MethodGet, "/races/"+id+"/events", "").WithContext(t.Context())
	client := http.Client{Transport: reader.server.client.Transport} // with no limit on a reply's time
	w := &watcher{}
	go func() {
		err := errUnavailable
		for ; errors.Is(err, errUnavailable); time.Sleep(20 * time.Millisecond) {
			err = w.follow(&client, request)
		}
		w.mu.Lock()
		defer w.mu.Unlock()
		w.ended, w.err = true, err
	}()
	w.await(t, "the first event", func(event) bool { return true })
	return w
}

func watchAll(t *testing.T, readers []*racer, id string) (watchers []*watcher) {
	t.Helper()
	for _, r := range readers {
		watchers = append(watchers, watch(t, r, id))
	}
	return watchers
}

var errUnavailable = errors.New("the stream was refused with 503")

func (w *watcher) follow(client *http.Client, request *http.Request) error {
	response, err := client.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	switch response.StatusCode {
	case http.StatusOK:
		return w.read(response.Body)
	case http.StatusServiceUnavailable:
		return errUnavailable
	default:
		return errors.New(response.Status)
	}
}

func (w *watcher) read(body io.Reader) (err error) {
	lines := bufio.NewScanner(body)
	for err == nil && lines.Scan() {
		w.mu.Lock()
		if data, isData := bytes.CutPrefix(lines.Bytes(), []byte("data: ")); isData {
			e := event{arrived: time.Now()}
			if err = json.Unmarshal(data, &e.ownRace); err == nil {
				w.events = append(w.events, e)
			}
		} else if lines.Text() == ":" {
			w.comments++
		}
		w.mu.Unlock()
	}
	if lines.Err() != nil {
		return lines.Err()
	}
	return err
}

// await returns the first event that is as wanted.
func (w *watcher) await(t *testing.T, what string, wanted func(event) bool) (found event) {
	t.Helper()
	waitFor(t, what+" in a stream", func() bool {
		w.mu.Lock()
		defer w.mu.Unlock()
		at := slices.IndexFunc(w.events, wanted)
		if at >= 0 {
			found = w.events[at]
		} else if w.ended {
			t.Fatalf("a stream ended before %s, with the error %v, after %+v", what, w.err, w.events)
		}
		return at >= 0
	})
	return found
}

// awaitEnd returns the error with which the stream ended, if any.
func (w *watcher) awaitEnd(t *testing.T) (err error) {
	t.Helper()
	waitFor(t, "a stream to end", func() bool {
		w.mu.Lock()
		defer w.mu.Unlock()
		err = w.err
		return w.ended
	})
	return err
}

func (w *watcher) sent() (events []event, comments int) {
	w.mu.Lock()
	defer w.mu.Unlock()
	return slices.Clone(w.events), w.comments
}

// outcome checks that a race is finished, and is the same on every replica and at the end
// of every stream.
func outcome(t *testing.T, replicas []*server, id string, watchers ...*watcher) race {
	t.Helper()
	final := readRace(t, anonymous(replicas[0]), id).race
	if !final.finished() {
		t.Fatalf("the race is not finished: %+v", final)
	}
	checkRanks(t, final)
	for _, s := range replicas[1:] {
		checkLeadsTo(t, final, readRace(t, anonymous(s), id).race)
	}
	for _, w := range watchers {
		w.await(t, "the finish", event.finished)
		w.checkLeadsTo(t, final)
	}
	return final
}

// checkLeadsTo checks that no event was taken back by the next, or by the race's outcome.
func (w *watcher) checkLeadsTo(t *testing.T, final race) {
	t.Helper()
	events, _ := w.sent()
	later := final
	for _, e := range slices.Backward(events) {
		checkRanks(t, e.race)
		checkLeadsTo(t, e.race, later)
		later = e.race
	}
}

func checkLeadsTo(t *testing.T, earlier, later race) {
	t.Helper()
	if !leadsTo(earlier, later) {
		t.Fatalf("a race was\n%+v\nand then\n%+v", earlier, later)
	}
}

// leadsTo reports whether a race that nobody leaves can go from one state to another.
func leadsTo(earlier, later race) bool {
	switch {
	case earlier.finished():
		return reflect.DeepEqual(earlier, later)
	case earlier.Status == "running" && (!earlier.StartsAt.Equal(later.StartsAt) || len(earlier.Racers) != len(later.Racers)):
		return false
	case len(earlier.Racers) > len(later.Racers):
		return false
	}
	for i, was := range earlier.Racers {
		is := later.Racers[i]
		if was.Status == "incomplete" { // so more rows may follow, and a result
			is = standing{Player: is.Player, Status: was.Status, Feedback: is.Feedback[:min(len(is.Feedback), len(was.Feedback))]}
		}
		is.Guesses = nil // which show only at the finish
		if !reflect.DeepEqual(was, is) {
			return false
		}
	}
	return true
}

// checkRanks checks that the winners, and only they, are ranked from 1 in the order of their times.
func checkRanks(t *testing.T, r race) {
	t.Helper()
	byRank := slices.SortedFunc(slices.Values(r.Racers), func(a, b standing) int { return a.Rank - b.Rank })
	var last standing
	for _, each := range byRank {
		isNext := each.Rank == last.Rank+1 && each.Took >= last.Took
		if won := each.Status == "win"; won && !isNext || !won && each.Rank != 0 {
			t.Fatalf("the ranks are out of order: %+v", byRank)
		}
		last = each
	}
}
