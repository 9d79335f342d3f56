package main

import (
	"errors"
	"net/http"
	"testing"
	"time"
)

func passingSoak() *soak {
	usual := metrics{residentBytes: 50 * mebibyte, goroutines: 60, openFiles: 50}
	surge := metrics{residentBytes: 300 * mebibyte, goroutines: 4000, openFiles: 2000, openStreams: 150}
	s := &soak{duration: time.Minute, samples: [10]metrics{usual, usual, usual, surge, surge, surge, usual, surge, usual, usual}}
	s.api.requests.Store(100)
	s.api.slow.Store(2)
	s.solver.requests.Store(100)
	s.solver.refused.Store(2)
	s.status429s.Store(1)
	s.groups.Store(1)
	s.races.Store(1)
	s.lobbies.Store(1)
	return s
}

func TestEachThresholdCanFailASoak(t *testing.T) {
	leak := func(s *soak) { s.samples[8], s.samples[9] = s.samples[4], s.samples[4] }
	for want, spoil := range map[string]func(*soak){
		"":                        func(*soak) {},
		"replies of 500":          func(s *soak) { s.final.status500s = 1 },
		"resident MiB at the end": leak,
		"goroutines at the end":   leak,
		"open files at the end":   leak,
		"streams open with no":    func(s *soak) { s.final.openStreams = 1 },
		"races watched with no":   func(s *soak) { s.final.watchedRaces = 1 },
		"MiB taken by hoarded":    func(s *soak) { s.samples[7].residentBytes *= 2 },
		"files taken by hoarded":  func(s *soak) { s.samples[7].openFiles *= 2 },
		"pings of the store":      func(s *soak) { s.samples[9].storePings = 1000 },
		"requests refused":        func(s *soak) { s.api.refused.Add(1) },
		"requests that were slow": func(s *soak) { s.api.slow.Add(1) },
		"hints refused":           func(s *soak) { s.solver.refused.Add(1) },
		"well-behaved requests:":  func(s *soak) { s.api.requests.Store(0) },
		"well-behaved hints:":     func(s *soak) { s.solver.requests.Store(0) },
		"replies of 429":          func(s *soak) { s.status429s.Store(0) },
		"streams in the metrics":  func(s *soak) { clear(s.samples[:]) },
		"groups that ran":         func(s *soak) { s.groups.Store(0) },
		"races that ran":          func(s *soak) { s.races.Store(0) },
		"lobbies that ran":        func(s *soak) { s.lobbies.Store(0) },
	} {
		s := passingSoak()
		spoil(s)
		wantError(t, s.check(), want)
	}
}

func TestAWrongReplyFailsASoakAndARefusalIsCounted(t *testing.T) {
	s := &soak{start: time.Now(), duration: time.Hour, gameTTL: time.Hour}
	soakOn := func(addr string, script func(*session)) error {
		s.addr = addr
		return s.repeat(t.Context(), scenario{run: script}, time.Now().Add(time.Minute))
	}
	playOn := func(s *session) { s.playToEnd("/games/a", 0) }
	awaitChange := func(s *session) { s.err = s.await(s.openStream("/races/a"), func(resource) bool { return false }) }

	busy := listen(t, func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Retry-After", "1")
		w.WriteHeader(http.StatusTooManyRequests)
	})
	err := s.runSession(t.Context(), newClient(busy), scenario{run: playOn})
	if !errors.Is(err, errRejected) || s.api.refused.Load() != 1 || s.status429s.Load() != 1 {
		t.Errorf("got %v, and counted %d refusals", err, s.api.refused.Load())
	}
	wantError(t, soakOn(stub(t, 404, ""), playOn), "unexpected status 404")
	wantError(t, soakOn(stub(t, 503, ""), playOn), "no Retry-After")
	wantError(t, soakOn(stub(t, 200, `{"status":"incomplete"}`), playOn), "still in play")
	wantError(t, soakOn(stub(t, 200, "data: {}\n\n"), awaitChange), "the stream ended")
}

func TestAServerThatKeepsAStalledReaderFailsASoak(t *testing.T) {
	s := &soak{addr: listen(t, func(http.ResponseWriter, *http.Request) { <-t.Context().Done() })}
	wantError(t, s.stallStream(t.Context(), "/races/a", time.Now().Add(time.Second/2-2*replyTimeout)), "never hung up")
}
