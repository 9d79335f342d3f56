package http

import (
	"bytes"
	"encoding/json"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"reflect"
	"regexp"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/catalog"
	"fivesix/internal/engine"
	"fivesix/internal/expiry"
	"fivesix/internal/services"
	"fivesix/internal/store"
	"fivesix/internal/store/teststore"
	"fivesix/internal/words"
)

// site is the real service on a real socket. Whatever a test asks of it, each
// reply must match the spec, and no reply or log line may give anything away.
type site struct {
	*testing.T
	url      string
	client   *http.Client
	server   *http.Server
	config   services.Config
	services services.Set
	secrets  *secretRecorder
	elapsed  atomic.Int64
	logs     lockedBuffer
	private  sync.Map // texts that no log may hold
}

const (
	aDay      = 24 * time.Hour
	playerTTL = 1000 * aDay
)

var noon = time.Date(2030, 6, 15, 12, 0, 0, 5e8, time.UTC)

func newSite(t *testing.T, config Config, changes ...func(*services.Config)) *site {
	return newSiteWith(t, teststore.New(t), config, changes...)
}

func newSiteWith(t *testing.T, backend store.Backend, config Config, changes ...func(*services.Config)) *site {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	return newSiteOn(t, listener, &http.Transport{}, backend, config, changes...)
}

// newSiteOn serves on a listener, which the transport must reach.
func newSiteOn(
	t *testing.T, listener net.Listener, transport *http.Transport, backend store.Backend, config Config, changes ...func(*services.Config),
) *site {
	languages, err := words.BuiltIn()
	if err != nil {
		t.Fatal(err)
	}
	s := &site{T: t, client: &http.Client{Transport: transport}}
	for _, key := range config.OperatorKeys {
		s.private.Store(key, true)
	}
	s.config = services.Config{
		Store: backend, Catalog: catalog.Catalog{Languages: languages}, Lifetimes: expiry.Lifetimes{Game: time.Hour, Player: playerTTL},
		Clock: func() time.Time { return noon.Add(time.Duration(s.elapsed.Load())) },
	}
	for _, change := range changes {
		change(&s.config)
	}
	if s.secrets, _ = s.config.Store.(*secretRecorder); s.secrets == nil { // a replica shares the first site's
		s.secrets = &secretRecorder{Backend: s.config.Store}
	}
	s.config.Store = s.secrets
	s.services = services.New(s.config)
	server := &httptest.Server{Listener: listener, Config: NewServer(s.services, slog.New(slog.NewJSONHandler(&s.logs, nil)), config)}
	server.Start()
	s.url, s.server = server.URL, server.Config
	t.Cleanup(func() {
		transport.CloseIdleConnections()
		server.Close()
		logs := logVocabulary.ReplaceAllString(s.logs.String(), "")
		for text := range s.private.Range {
			if strings.Contains(logs, text.(string)) {
				t.Errorf("the log holds %s", text)
			}
		}
	})
	return s
}

// logVocabulary matches the log's own words in capitals, since PATCH, ERROR or TRUST may be drawn as a secret.
var logVocabulary = regexp.MustCompile(`"(route|level)":"[A-Z]+|FIVESIX_[A-Z_]+`)

func (s *site) advanceClock(d time.Duration) { s.elapsed.Add(int64(d)) }

// setClock takes a time such as 2030-06-15T23:59:00+02:00.
func (s *site) setClock(text string) {
	s.Helper()
	now, err := time.Parse(time.RFC3339, text)
	if err != nil {
		s.Fatal(err)
	}
	s.elapsed.Store(int64(now.Sub(noon)))
}

type reply struct {
	*testing.T
	status int
	header http.Header
	body   string
}

// call sends a request such as "POST /games", with headers such as "Name: value".
func (s *site) call(request, body string, headers ...string) reply {
	s.Helper()
	received := s.send(request, body, headers...)
	defer received.Body.Close()
	return s.read(received, body)
}

func (s *site) send(request, body string, headers ...string) *http.Response {
	s.Helper()
	method, path, _ := strings.Cut(request, " ")
	sent, err := http.NewRequest(method, s.url+path, strings.NewReader(body))
	if err != nil {
		s.Fatal(err)
	}
	for _, header := range headers {
		name, value, _ := strings.Cut(header, ": ")
		sent.Header.Add(name, value)
	}
	if sent.Header.Get("Transfer-Encoding") == "chunked" {
		sent.ContentLength = -1
	}
	received, err := s.client.Do(sent)
	if err != nil {
		s.Fatal(err)
	}
	return received
}

func (s *site) read(received *http.Response, sent string) reply {
	s.Helper()
	text, err := io.ReadAll(received.Body)
	if err != nil {
		s.Fatal(err)
	}
	r := reply{s.T, received.StatusCode, received.Header, string(text)}
	validateAgainstSpec(received.Request, r)
	s.checkForLeaks(received.Request, sent, r)
	return r
}

const (
	operatorKey = "an-operator-key-for-tests-0123456789"
	keyHeader   = "Authorization: Bearer " + operatorKey
)

var withKey = Config{OperatorKeys: []string{operatorKey}}

// callAsOperator is call with the operator's key.
func (s *site) callAsOperator(request, body string, headers ...string) reply {
	s.Helper()
	return s.call(request, body, append(headers, keyHeader)...)
}

// stateOf finds a game, a race or a puzzle in the store. The id of a game or a race is then private.
func (s *site) stateOf(text string) (_ engine.Game, found bool) {
	id, err := uuid.Parse(text)
	if err != nil {
		return engine.Game{}, false
	}
	if game, err := s.config.Store.Game(s.Context(), id); err == nil {
		s.private.Store(id.String(), true)
		return game.State, true
	}
	if race, _, err := s.config.Store.Race(s.Context(), id); err == nil {
		s.private.Store(id.String(), true)
		return race.InitialState, true
	}
	puzzle, err := s.config.Store.Puzzle(s.Context(), id)
	return puzzle.InitialState, err == nil
}

// newGame returns the game's path.
func (s *site) newGame(options string, headers ...string) string {
	s.Helper()
	return s.call("POST /games", options, headers...).want(201, `{}`).header.Get("Location")
}

func (s *site) guess(game, word string, headers ...string) reply {
	s.Helper()
	return s.call("POST "+game+"/guesses", `{"guess":"`+word+`"}`, headers...)
}

// want checks the status, and the given fields of the body.
func (r reply) want(status int, fields string) reply {
	r.Helper()
	var want map[string]any
	if err := json.Unmarshal([]byte(fields), &want); err != nil {
		r.Fatal(err)
	}
	if r.status != status {
		r.Errorf("got %d %s, want %d", r.status, r.body, status)
		return r
	}
	for name, value := range want {
		if got, has := r.json()[name]; !has || !reflect.DeepEqual(got, value) {
			r.Errorf("%s is %#v, want %#v in %s", name, got, value, r.body)
		}
	}
	return r
}

func (r reply) refused(status int, code string) reply {
	r.Helper()
	return r.want(status, `{"code":"`+code+`"}`)
}

func (r reply) wantHeader(name, want string) reply {
	r.Helper()
	if got := r.header.Get(name); got != want {
		r.Errorf("%s is %q, want %q", name, got, want)
	}
	return r
}

func (r reply) json() (fields map[string]any) {
	r.Helper()
	if err := json.Unmarshal([]byte(r.body), &fields); err != nil {
		r.Errorf("%v: %s", err, r.body)
	}
	return fields
}

// concurrently makes the calls together, and counts their statuses.
func concurrently(calls int, call func(i int) reply) map[int]int {
	statuses := make([]int, calls)
	start := make(chan struct{})
	var callers sync.WaitGroup
	for i := range calls {
		callers.Go(func() { <-start; statuses[i] = call(i).status })
	}
	close(start)
	callers.Wait()
	counts := map[int]int{}
	for _, status := range statuses {
		counts[status]++
	}
	return counts
}

type lockedBuffer struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (b *lockedBuffer) Write(text []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(text)
}

func (b *lockedBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String()
}
