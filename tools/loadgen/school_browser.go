package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

// The page's own waits, from web/src/api/retry.ts.
const (
	pageTimeout                  = 8 * time.Second
	firstBackoff, longestBackoff = 400 * time.Millisecond, 5 * time.Second
)

const (
	browserConnections = 6
	// reloadAfter is how long a pupil looks at a dead page.
	reloadAfter = 10 * time.Second
)

var (
	linkedFile = regexp.MustCompile(`(?:src|href)="\./([^"]+)"`)
	keptFile   = regexp.MustCompile(`"(assets/[^"]+)"`)

	errDeadPage = errors.New("the page is dead")
)

// browser is a pupil's, and asks for what the page asks for.
type browser struct {
	school *school
	http   *http.Client
}

func (s *school) newBrowser() *browser {
	// With compression left to the caller, the client is spared unpacking files that it does not read.
	transport := &http.Transport{MaxConnsPerHost: browserConnections, MaxIdleConnsPerHost: browserConnections, DisableCompression: true}
	return &browser{school: s, http: &http.Client{Transport: transport}}
}

// send returns nil if no reply came.
func (b *browser) send(ctx context.Context, route, body string, header http.Header) *http.Response {
	method, path, _ := strings.Cut(route, " ")
	request, err := http.NewRequestWithContext(ctx, method, "http://"+b.school.addr+path, strings.NewReader(body))
	if err != nil {
		return nil
	}
	request.Header = header
	reply, err := b.http.Do(request)
	if errors.Is(ctx.Err(), context.Canceled) && err != nil {
		return nil // the pupil has moved on
	}
	b.school.requests.Add(1)
	if err != nil || isBusy(reply.StatusCode) {
		b.school.refused.Add(1)
	}
	return reply
}

// fetched is a whole reply. Its status is zero if none came.
type fetched struct {
	status int
	header http.Header
	body   []byte
}

func (b *browser) fetch(ctx context.Context, route, body string, header http.Header) fetched {
	reply := b.send(ctx, route, body, header)
	if reply == nil {
		return fetched{}
	}
	defer reply.Body.Close()
	text, err := io.ReadAll(reply.Body)
	if err != nil {
		return fetched{}
	}
	return fetched{reply.StatusCode, reply.Header, text}
}

func isBusy(status int) bool {
	return status == http.StatusTooManyRequests || status == http.StatusServiceUnavailable
}

func (f fetched) wait(header string) time.Duration {
	seconds, _ := strconv.Atoi(f.header.Get(header)) // a missing header asks for no wait
	return time.Duration(seconds) * time.Second
}

func bearer(token string) http.Header {
	if token == "" {
		return http.Header{}
	}
	return http.Header{"Authorization": {"Bearer " + token}}
}

// ask sends a request until it is answered, and honours Retry-After.
func (b *browser) ask(ctx context.Context, route, token, body string) (state raceState, _ error) {
	for backoff := firstBackoff; ctx.Err() == nil; backoff = min(2*backoff, longestBackoff) {
		try, giveUp := context.WithTimeout(ctx, pageTimeout)
		reply := b.fetch(try, route, body, bearer(token))
		giveUp()
		switch {
		case reply.status == 0 || isBusy(reply.status):
			sleep(ctx, max(backoff, reply.wait("Retry-After")))
		case reply.status > http.StatusCreated:
			return state, fmt.Errorf("%s: got status %d: %s", route, reply.status, reply.body)
		default:
			return state, json.Unmarshal(reply.body, &state)
		}
	}
	return state, ctx.Err()
}

// openPage loads the page, and reloads one that is dead. Such a pupil is counted once.
func (b *browser) openPage(ctx context.Context) error {
	countDead := sync.OnceFunc(func() { b.school.deadPages.Add(1) })
	cached := &sync.Map{}
	for ctx.Err() == nil {
		if err := b.loadPage(ctx, cached); !errors.Is(err, errDeadPage) {
			return err
		}
		countDead()
		sleep(ctx, reloadAfter)
	}
	return ctx.Err()
}

// loadPage fetches the document, the files that it links to, and then those that the service worker keeps.
func (b *browser) loadPage(ctx context.Context, cached *sync.Map) error {
	navigation := http.Header{"Accept": {"text/html"}}
	document := b.fetch(ctx, "GET /", "", navigation)
	for document.wait("Refresh") > 0 {
		b.school.busyPages.Add(1)
		sleep(ctx, document.wait("Refresh"))
		document = b.fetch(ctx, "GET /", "", navigation)
	}
	if document.status != http.StatusOK {
		return errDeadPage
	}
	if !linkedFile.Match(document.body) {
		return errors.New("the server has no page; build it with make build")
	}
	if err := b.loadFiles(ctx, linkedFile.FindAllSubmatch(document.body, -1), cached); err != nil {
		return err
	}
	go b.ask(ctx, "GET /languages", "", "") //nolint:errcheck // a race's page does not wait for it
	worker := b.fetch(ctx, "GET /sw.js", "", http.Header{})
	b.fetch(ctx, "GET /", "", http.Header{})
	return b.loadFiles(ctx, keptFile.FindAllSubmatch(worker.body, -1), cached)
}

// loadFiles fetches files together. A browser never asks again for a script or a stylesheet that failed.
func (b *browser) loadFiles(ctx context.Context, links [][][]byte, cached *sync.Map) error {
	var loading sync.WaitGroup
	var dead atomic.Bool
	for _, link := range links {
		name := string(link[1])
		if _, has := cached.Load(name); has {
			continue
		}
		loading.Go(func() {
			if b.fetch(ctx, "GET /"+name, "", http.Header{"Accept-Encoding": {"gzip"}}).status == http.StatusOK {
				cached.Store(name, true)
			} else if strings.HasSuffix(name, ".js") || strings.HasSuffix(name, ".css") {
				dead.Store(true)
			}
		})
	}
	loading.Wait()
	if dead.Load() {
		return errDeadPage
	}
	return nil
}
