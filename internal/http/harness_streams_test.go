package http

import (
	"bufio"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"
)

// testTimeout only keeps a broken test from hanging.
const testTimeout = time.Minute

// eventStream is an open stream. Each of its events must match the spec and give nothing away.
type eventStream struct {
	*site
	response *http.Response
	lines    *bufio.Reader
}

// watch opens a race's stream, which is closed at the end of the test.
func (s *site) watch(race string, headers ...string) eventStream {
	s.Helper()
	response := s.send("GET "+race+"/events", "", headers...) //nolint:bodyclose // the cleanup does
	f := eventStream{s, response, bufio.NewReader(response.Body)}
	s.Cleanup(f.close)
	reply{s.T, response.StatusCode, response.Header, ""}.want(200, `{}`).
		wantHeader("Content-Type", "text/event-stream").wantHeader("X-Accel-Buffering", "no")
	return f
}

func (f eventStream) close() { _ = f.response.Body.Close() }

// next returns io.EOF if the server has ended the stream properly.
func (f eventStream) next() (reply, error) {
	f.Helper()
	defer time.AfterFunc(testTimeout, f.close).Stop()
	var text string
	for !strings.HasSuffix(text, "\n\n") {
		line, err := f.lines.ReadString('\n')
		if err != nil {
			return reply{}, err
		}
		text = strings.TrimPrefix(text+line, ":\n\n")
	}
	data, isRace := strings.CutPrefix(text, "event: race\ndata: ")
	if !isRace || strings.Count(data, "\n") != 2 {
		f.Fatalf("the event is %q", text)
	}
	event := reply{f.T, http.StatusOK, f.response.Header, data}
	if err := strictSpec.Components.Schemas["Race"].Value.VisitJSON(event.json()); err != nil {
		f.Errorf("an event breaks the spec: %v", err)
	}
	f.checkForLeaks(f.response.Request, "", event)
	return event, nil
}

// until reads up to the first event that holds a text.
func (f eventStream) until(text string) reply {
	f.Helper()
	for {
		event, err := f.next()
		if err != nil {
			f.Fatalf("no event held %s: %v", text, err)
		}
		if strings.Contains(event.body, text) {
			return event
		}
	}
}

// skipTo reads on in the background, since the server drops a reader that stalls. It checks
// no event, and reports nil once a line has held the text.
func (f eventStream) skipTo(text string) <-chan error {
	done := make(chan error, 1)
	go func() {
		defer time.AfterFunc(testTimeout, f.close).Stop()
		for {
			line, err := f.lines.ReadString('\n')
			if err != nil || strings.Contains(line, text) {
				done <- err
				return
			}
		}
	}()
	return done
}

func (f eventStream) wantEnd() {
	f.Helper()
	var err error
	for err == nil {
		_, err = f.next()
	}
	if err != io.EOF { //nolint:errorlint // any other end is a cut
		f.Errorf("the stream ended with %v", err)
	}
}

func (s *site) eventually(claim string, holds func() bool) {
	s.Helper()
	for began := time.Now(); !holds(); time.Sleep(time.Millisecond) {
		if time.Since(began) > testTimeout {
			s.Fatalf("it never came true that %s", claim)
		}
	}
}

// awaitStreams waits until the server has noticed which of its streams were closed.
func (s *site) awaitStreams(wantStreams, wantRaces int) {
	s.Helper()
	s.eventually(fmt.Sprintf("%d streams watch %d races", wantStreams, wantRaces), func() bool {
		streams, races := s.services.Races.Watching()
		return streams == wantStreams && races == wantRaces
	})
}
