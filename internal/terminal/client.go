package terminal

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"time"
)

const (
	maxTries      = 6
	firstPause    = 250 * time.Millisecond
	maxRetryPause = time.Minute      // a server that asks for more is given up on
	replyTimeout  = 30 * time.Second // outlasts the server's limit on solving a hint
	maxReplySize  = 1 << 20
)

type row struct {
	Guess, Feedback string
	Tiles           []string // only if some letter is more than one code point
}

type board struct {
	Status   string
	History  []row
	Keyboard map[string]string
}

// game is the part of the API's game that is shown.
type game struct {
	ID, Status, Message, Language, Difficulty, Share string
	History                                          []row
	Keyboard                                         map[string]string
	Boards                                           []board // only if there are several
	AttemptsLeft                                     int     `json:"attempts_left"`
	WordLength                                       int     `json:"word_length"`
}

// definition is what a finished game's word means.
type definition struct {
	Word   string
	Senses []struct {
		PartOfSpeech string `json:"part_of_speech"`
		Text         string
	}
	Boards []definition
}

// problem is a refusal in the API's own words.
type problem struct {
	Status              int
	Code, Detail, Field string
}

func (p *problem) Error() string { return stripControls(p.Detail) }

func hasCode(err error, codes ...string) bool {
	refusal, ok := errors.AsType[*problem](err)
	return ok && slices.Contains(codes, refusal.Code)
}

// refusedField is the field of a request that the server objects to, if any.
func refusedField(err error) string {
	if refusal, ok := errors.AsType[*problem](err); ok && refusal.Code == "invalid_request" {
		return refusal.Field
	}
	return ""
}

type client struct {
	server  string
	token   string // set only in a race
	clock   *serverClock
	onRetry func(cause error, pause time.Duration)
}

// call sends a request until it is answered. Every try has the same
// idempotency key, so a guess whose reply was lost counts once.
func (c client) call(ctx context.Context, method, path string, body map[string]any, reply any) error {
	var content []byte
	if body != nil {
		content, _ = json.Marshal(body) // strings and numbers always encode
	}
	header := http.Header{"Content-Type": {"application/json"}, "Idempotency-Key": {rand.Text()}}
	for try := 1; ; try++ {
		answer, err := c.fetch(ctx, method, path, header, content)
		if err == nil {
			err = answer.decode(reply)
		}
		if err == nil || answer.isFinal() || try == maxTries || ctx.Err() != nil {
			return err
		}
		pause := max(firstPause<<(try-1), answer.retryAfter())
		if pause > maxRetryPause {
			return err
		}
		c.onRetry(err, pause)
		if !sleep(ctx, pause) {
			return ctx.Err()
		}
	}
}

// open sends a request once, and leaves its reply's body to be read and closed.
func (c client) open(ctx context.Context, method, path string, header http.Header, content []byte) (*http.Response, error) {
	request, err := http.NewRequestWithContext(ctx, method, c.server+path, bytes.NewReader(content))
	if err != nil {
		return nil, err
	}
	maps.Copy(request.Header, header)
	if c.token != "" {
		request.Header.Set("Authorization", "Bearer "+c.token)
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, fmt.Errorf("no reply: %s", stripControls(err.Error()))
	}
	c.clock.observe(response.Header)
	return response, nil
}

// rawResponse is a whole reply. Its zero value stands for none.
type rawResponse struct {
	host    string
	status  int
	header  http.Header
	content []byte
}

// fetch sends a request once, and reads its reply.
func (c client) fetch(ctx context.Context, method, path string, header http.Header, content []byte) (rawResponse, error) {
	ctx, cancel := context.WithTimeout(ctx, replyTimeout)
	defer cancel()
	response, err := c.open(ctx, method, path, header, content)
	if err != nil {
		return rawResponse{}, err
	}
	defer response.Body.Close()
	content, err = io.ReadAll(io.LimitReader(response.Body, maxReplySize))
	if err != nil {
		return rawResponse{}, fmt.Errorf("the reply was cut short: %s", stripControls(err.Error()))
	}
	return rawResponse{response.Request.URL.Host, response.StatusCode, response.Header, content}, nil
}

// decode fills in the reply, which is nil if no body is expected, or returns the server's refusal.
func (a rawResponse) decode(reply any) error {
	if a.status < http.StatusMultipleChoices && (reply == nil || json.Unmarshal(a.content, reply) == nil) {
		return nil
	}
	if refusal := new(problem); json.Unmarshal(a.content, refusal) == nil && refusal.Code != "" {
		return refusal
	}
	return fmt.Errorf("%s answered %d, and not as Fivesix does", a.host, a.status)
}

// isFinal is whether another try would get the same answer.
func (a rawResponse) isFinal() bool {
	return a.status != 0 && a.status != http.StatusTooManyRequests && a.status < http.StatusInternalServerError
}

func (a rawResponse) retryAfter() time.Duration {
	seconds, _ := strconv.ParseInt(a.header.Get("Retry-After"), 10, 32) // 0 if absent
	return time.Duration(seconds) * time.Second
}

// sleep returns false if the context ends first.
func sleep(ctx context.Context, pause time.Duration) bool {
	select {
	case <-time.After(pause):
		return true
	case <-ctx.Done():
		return false
	}
}
