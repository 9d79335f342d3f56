package proof

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"time"
)

const maxAttempts = 6

// word is the nth of 26 different guesses, none of which wins.
func word(n int) string { return "WORD" + string(rune('A'+n)) }

// reply is what a request got. Its status is zero if it got nothing.
type reply struct {
	status  int
	id      string
	code    string // of a refusal
	guesses []string
	text    string // the body, or why there is none
}

func (r reply) String() string { return fmt.Sprintf("%d %s", r.status, r.text) }

// inDoubt reports whether the request may or may not have taken effect.
func (r reply) inDoubt() bool { return r.status == 0 || r.status == http.StatusServiceUnavailable }

func (r reply) shows(guesses ...string) bool {
	return r.status == http.StatusOK && slices.Equal(r.guesses, guesses)
}

func (s *server) create() reply {
	return s.send(http.MethodPost, "/games", `{"secret":"crane","dictionary":false}`, "")
}

func (s *server) get(path string) reply { return s.send(http.MethodGet, path, "", "") }

func (s *server) guess(id, word, key string) reply {
	return s.send(http.MethodPost, "/games/"+id+"/guesses", `{"guess":"`+word+`"}`, key)
}

// mustCreate, mustRead and mustGuess ask again until they are answered.

func (s *server) mustCreate() string {
	s.t.Helper()
	r := s.retryOn503(s.create)
	if r.status != http.StatusCreated {
		s.t.Fatalf("creating a game: %v", r)
	}
	return r.id
}

func (s *server) mustRead(id string) reply {
	return s.retryOn503(func() reply { return s.get("/games/" + id) })
}

// mustGuess uses the word as its own key.
func (s *server) mustGuess(id, word string) reply {
	return s.retryOn503(func() reply { return s.guess(id, word, word) })
}

func (s *server) retryOn503(request func() reply) reply {
	for deadline := time.Now().Add(testTimeout); ; time.Sleep(20 * time.Millisecond) {
		r := request()
		if r.status != http.StatusServiceUnavailable {
			return r
		} else if time.Now().After(deadline) {
			s.t.Errorf("service did not return: %v", r)
			return r
		}
	}
}

func (s *server) send(method, path, body, key string) reply {
	return s.sendAs("", method, path, body, key)
}

func (s *server) newRequest(token, method, path, body string) *http.Request {
	request, err := http.NewRequest(method, s.url+path, strings.NewReader(body))
	if err != nil {
		panic(err)
	}
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	return request
}

func (s *server) sendAs(token, method, path, body, key string) reply {
	request := s.newRequest(token, method, path, body)
	request.GetBody = nil // or Go would resend a request with a key by itself
	if key != "" {
		request.Header.Set("Idempotency-Key", key)
	}
	response, err := s.client.Do(request)
	if err != nil {
		return reply{text: err.Error()}
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	if err != nil {
		return reply{text: err.Error()}
	}

	var game struct {
		ID, Code string
		History  []struct{ Guess string }
	}
	err = json.Unmarshal(text, &game)
	r := reply{status: response.StatusCode, id: game.ID, code: game.Code, text: string(text)}
	for _, row := range game.History {
		r.guesses = append(r.guesses, row.Guess)
	}

	s.checkForPassword("a reply", r.text)
	if r.status == http.StatusServiceUnavailable {
		if response.Header.Get("Retry-After") == "" {
			s.t.Errorf("%s %s: 503 without Retry-After", method, path)
		}
	} else if err != nil || r.status >= http.StatusInternalServerError {
		s.t.Errorf("%s %s: %v", method, path, r)
	}
	return r
}
