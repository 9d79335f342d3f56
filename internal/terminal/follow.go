package terminal

import (
	"context"
	"encoding/json"
	"io"
	"net/http"
	"time"

	"github.com/tmaxmax/go-sse"
)

const (
	// The first polls are spread over a second, so one of them sees the server's Date change.
	// That sets the clock to within their interval.
	clockPolls    = 5
	clockInterval = time.Second / clockPolls

	pollInterval       = time.Second
	pollsWithoutStream = 30 // before a stream that could not be had is tried again

	firstEventTimeout = 3 * time.Second  // a proxy that buffers the stream never delivers it
	silenceTimeout    = 20 * time.Second // the server sends a comment every 15 s
)

// update is a race's state, or why it could not be read.
type update struct {
	race race
	err  error
}

// follower reads a race from its stream, and polls whenever that is not delivering.
type follower struct {
	client
	path    string
	etag    string
	updates chan update
}

// follow sends a race's states until the context ends.
func (c client) follow(ctx context.Context, path string) <-chan update {
	f := &follower{client: c, path: path, updates: make(chan update)}
	go func() {
		f.poll(ctx, clockPolls, clockInterval)
		for ctx.Err() == nil {
			if delivered := f.stream(ctx); delivered {
				f.poll(ctx, 1, pollInterval)
			} else {
				f.poll(ctx, pollsWithoutStream, pollInterval)
			}
		}
	}()
	return f.updates
}

func (f *follower) send(ctx context.Context, u update) {
	select {
	case f.updates <- u:
	case <-ctx.Done():
	}
}

func (f *follower) poll(ctx context.Context, times int, interval time.Duration) {
	for range times {
		header := http.Header{}
		if f.etag != "" {
			header.Set("If-None-Match", f.etag)
		}
		answer, err := f.fetch(ctx, http.MethodGet, f.path, header, nil)
		if answer.status != http.StatusNotModified {
			var state race
			if err == nil {
				err = answer.decode(&state)
			}
			f.etag = answer.header.Get("ETag") // an error has none, so its end is reported too
			f.send(ctx, update{state, err})
		}
		if !sleep(ctx, max(interval, min(answer.retryAfter(), maxRetryPause))) {
			return
		}
	}
}

// stream returns when the stream ends or falls silent. The poll that follows finds out why.
func (f *follower) stream(ctx context.Context) (delivered bool) {
	streaming, hangUp := context.WithCancel(ctx)
	defer hangUp()
	watchdog := time.AfterFunc(firstEventTimeout, hangUp)
	defer watchdog.Stop()

	response, err := f.open(streaming, http.MethodGet, f.path+"/events", http.Header{"Accept": {"text/event-stream"}}, nil)
	if err != nil {
		return false
	}
	defer response.Body.Close()
	for event, err := range sse.Read(watchedReader{response.Body, watchdog}, &sse.ReadConfig{MaxEventSize: maxReplySize}) {
		var state race
		if err == nil && event.Type == "race" && json.Unmarshal([]byte(event.Data), &state) == nil {
			delivered = true
			f.send(ctx, update{race: state})
		}
	}
	return delivered
}

// watchedReader puts off a timer for as long as bytes arrive.
type watchedReader struct {
	io.Reader
	watchdog *time.Timer
}

func (r watchedReader) Read(into []byte) (int, error) {
	n, err := r.Reader.Read(into)
	r.watchdog.Reset(silenceTimeout)
	return n, err
}
