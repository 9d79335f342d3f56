package terminal

import (
	"context"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

// bufferingProxy answers a poll with a race's status, and never delivers a stream.
type bufferingProxy struct{ finishesAt time.Time }

func (p bufferingProxy) RoundTrip(request *http.Request) (*http.Response, error) {
	if strings.HasSuffix(request.URL.Path, "/events") {
		<-request.Context().Done()
		return nil, request.Context().Err()
	}
	status := running
	if time.Now().After(p.finishesAt) {
		status = finished
	}
	reply := httptest.NewRecorder()
	_, _ = reply.WriteString(`{"status":"` + status + `"}`)
	response := reply.Result()
	response.Request = request
	return response, nil
}

func TestAFollowerPollsWhenTheStreamIsBuffered(t *testing.T) {
	t.Cleanup(func() { http.DefaultClient.Transport = nil })
	synctest.Test(t, func(t *testing.T) {
		// By then the first polls are over, and the follower is waiting for the stream.
		http.DefaultClient.Transport = bufferingProxy{finishesAt: time.Now().Add(2 * time.Second)}
		ctx, cancel := context.WithTimeout(t.Context(), 10*time.Second)
		defer cancel()
		updates := newSession(Options{Server: "http://game.test"}, io.Discard).follow(ctx, "/races/1")
		for {
			select {
			case update := <-updates:
				if update.race.Status == finished {
					return
				}
			case <-ctx.Done():
				t.Fatal("the follower never saw the race finish")
			}
		}
	})
}
