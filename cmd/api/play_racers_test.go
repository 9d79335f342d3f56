package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"
)

// testTimeout only ends a test that is stuck. It does not measure speed.
const testTimeout = time.Minute

// raceFixture is the real service with a race of CRANE in its lobby. Ann hosts it, through the API.
type raceFixture struct {
	t                 *testing.T
	server, race, ann string
}

// newRace's race begins as soon as it is started.
func newRace(t *testing.T, options string) raceFixture {
	return newRaceWith(t, time.Millisecond, options)
}

// shortCountdown is the shortest that lasts a whole second, as a countdown ends on one.
const shortCountdown = 2 * time.Second

func newRaceWith(t *testing.T, countdown time.Duration, options string) raceFixture {
	t.Parallel()
	words := t.TempDir()
	lists := fstest.MapFS{"en/answers.txt": {Data: []byte("crane")}, "en/allowed.txt": {Data: []byte("candy, moist")}}
	if err := os.CopyFS(words, lists); err != nil {
		t.Fatal(err)
	}
	addr, _ := startWith(t, timing{countdown: countdown}, "--words", words, "--rate-limit", "0")
	k := raceFixture{t: t, server: "http://" + addr}
	k.ann = k.player("Ann")
	k.race = k.request(http.MethodPost, k.ann, "/races", options).ID
	return k
}

// apiReply has the fields that these tests read from players and races.
type apiReply struct {
	ID, Token, Status string
	GameID            string `json:"game_id"`
	Racers            []struct {
		Name, Status string
		ID           string `json:"player_id"`
	}
}

func (k raceFixture) request(method, token, path, body string) (reply apiReply) {
	k.t.Helper()
	request, _ := http.NewRequest(method, k.server+path, strings.NewReader(body))
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		k.t.Fatal(err)
	}
	defer response.Body.Close()
	content, _ := io.ReadAll(response.Body)
	if response.StatusCode != http.StatusNoContent && (response.StatusCode > http.StatusCreated || json.Unmarshal(content, &reply) != nil) {
		k.t.Fatalf("%s %s got %s", method, path, content)
	}
	return reply
}

func (k raceFixture) player(name string) (token string) {
	return k.request(http.MethodPost, "", "/players", fmt.Sprintf(`{"name":%q}`, name)).Token
}

func (k raceFixture) state() apiReply { return k.request(http.MethodGet, k.ann, "/races/"+k.race, "") }

// do joins, leaves, starts or rematches.
func (k raceFixture) do(token, action string) apiReply {
	return k.request(http.MethodPost, token, "/races/"+k.race+"/"+action, "")
}

func (k raceFixture) annGuesses(word string) {
	k.request(http.MethodPost, k.ann, "/games/"+k.state().GameID+"/guesses", fmt.Sprintf(`{"guess":%q}`, word))
}

func (k raceFixture) link() string { return k.server + "/?race=" + k.race }

// linkThroughProxy is the race's link by way of a proxy, which serves it under a path.
func (k raceFixture) linkThroughProxy(intercept func(http.ResponseWriter, *http.Request, http.Handler), tamper func(*http.Response)) string {
	target, _ := url.Parse(k.server)
	forward := httputil.NewSingleHostReverseProxy(target)
	forward.ErrorLog = log.New(io.Discard, "", 0)
	forward.ModifyResponse = func(reply *http.Response) error { tamper(reply); return nil }
	proxy := httptest.NewServer(http.StripPrefix("/word", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		intercept(w, r, forward)
	})))
	k.t.Cleanup(proxy.Close)
	return proxy.URL + "/word/?race=" + k.race
}

// transcript is a screen that can be read while it is being written.
type transcript struct {
	t    *testing.T
	mu   sync.Mutex
	text strings.Builder
	read int // how much await has passed
}

func (s *transcript) Write(text []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.text.Write(text)
}

func (s *transcript) String() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.text.String()
}

// await waits for each part to follow the one before.
func (s *transcript) await(parts ...string) {
	s.t.Helper()
	for _, part := range parts {
		if !eventually(func() bool { return strings.Contains(s.String()[s.read:], part) }) {
			s.t.Fatalf("%q is missing or out of order in\n%s", part, s)
		}
		s.read += strings.Index(s.String()[s.read:], part) + len(part)
	}
}

func eventually(holds func() bool) bool {
	for deadline := time.Now().Add(testTimeout); time.Now().Before(deadline); time.Sleep(5 * time.Millisecond) {
		if holds() {
			return true
		}
	}
	return false
}

// playSession is a run of fivesix play.
type playSession struct {
	*transcript
	keys      io.WriteCloser
	interrupt context.CancelFunc
	result    func() error // waits for the end
}

func startPlay(t *testing.T, args ...string) playSession {
	moves, keys := io.Pipe()
	screen := &transcript{t: t}
	return startPlayOn(screen, keys, moves, screen, args)
}

func startPlayOn(screen *transcript, keys io.WriteCloser, stdin io.Reader, stdout io.Writer, args []string) playSession {
	ctx, interrupt := context.WithCancel(context.Background())
	done := make(chan error, 1)
	go func() { done <- run(ctx, append([]string{"play"}, args...), environment{stdin: stdin, stdout: stdout}) }()
	s := playSession{screen, keys, interrupt, sync.OnceValue(func() error { return <-done })}
	screen.t.Cleanup(func() {
		interrupt()
		_ = s.result() // a test that cares has read it
		keys.Close()
	})
	return s
}

func (s playSession) types(text string) {
	if _, err := io.WriteString(s.keys, text); err != nil {
		s.t.Fatal(err)
	}
}

func (s playSession) wantCleanExit() {
	s.t.Helper()
	if err := s.result(); err != nil {
		s.t.Fatalf("%v, after\n%s", err, s)
	}
}
