package terminal

import (
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"time"
)

const (
	maxTries     = 6
	firstPause   = 250 * time.Millisecond
	longestPause = time.Minute      // a server that asks for more is given up on
	replyTimeout = 30 * time.Second // outlasts the server's limit on solving a hint
	maxReplySize = 1 << 20
)

// game is the part of the API's game that is shown.
type game struct {
	ID, Status, Message, Language, Difficulty, Share string
	History                                          []struct{ Guess, Feedback string }
	Keyboard                                         map[string]string
	AttemptsLeft                                     int `json:"attempts_left"`
	WordLength                                       int `json:"word_length"`
}

// definition is what a finished game's word means.
type definition struct {
	Word   string
	Senses []struct {
		PartOfSpeech string `json:"part_of_speech"`
		Text         string
	}
}

// problem is a refusal in the API's own words.
type problem struct {
	Status       int
	Code, Detail string
}

func (p *problem) Error() string { return plain(p.Detail) }

func hasCode(err error, code string) bool {
	refusal, ok := errors.AsType[*problem](err)
	return ok && refusal.Code == code
}

type client struct {
	server  string
	onRetry func(cause error, pause time.Duration)
}

// call sends a request until it is answered. Every try has the same
// idempotency key, so a guess whose reply was lost counts once.
func (c client) call(ctx context.Context, method, path string, body map[string]any, reply any) error {
	var content []byte
	if body != nil {
		content, _ = json.Marshal(body) // strings and numbers always encode
	}
	key := rand.Text()
	for try := 1; ; try++ {
		request, err := http.NewRequestWithContext(ctx, method, c.server+path, bytes.NewReader(content))
		if err != nil {
			return err
		}
		request.Header.Set("Content-Type", "application/json")
		request.Header.Set("Idempotency-Key", key)
		pause, err := send(request, reply, firstPause<<(try-1))
		if pause == 0 || pause > longestPause || try == maxTries || ctx.Err() != nil {
			return err
		}
		c.onRetry(err, pause)
		select {
		case <-time.After(pause):
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// send makes one try. If another could help, it returns how long to wait
// first: the backoff, or longer if the server asks.
func send(request *http.Request, reply any, backoff time.Duration) (pause time.Duration, _ error) {
	response, err := (&http.Client{Timeout: replyTimeout}).Do(request)
	if err != nil {
		return backoff, fmt.Errorf("no reply: %s", plain(err.Error()))
	}
	defer response.Body.Close()
	content, err := io.ReadAll(io.LimitReader(response.Body, maxReplySize))
	if err != nil {
		return backoff, fmt.Errorf("the reply was cut short: %s", plain(err.Error()))
	}
	status := response.StatusCode
	if status < http.StatusMultipleChoices && json.Unmarshal(content, reply) == nil {
		return 0, nil
	}
	if status == http.StatusTooManyRequests || status >= http.StatusInternalServerError {
		seconds, _ := strconv.ParseInt(response.Header.Get("Retry-After"), 10, 32) // 0 if absent
		pause = max(backoff, time.Duration(seconds)*time.Second)
	}
	if refusal := new(problem); json.Unmarshal(content, refusal) == nil && refusal.Code != "" {
		return pause, refusal
	}
	return pause, fmt.Errorf("%s answered %d, and not as Fivesix does", request.URL.Host, status)
}
