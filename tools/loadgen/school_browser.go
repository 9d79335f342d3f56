package main

import (
	"context"
	"errors"
	"math/rand/v2"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

// The page's own timings, from transport.ts and race/follow.ts in packages/client/src.
const (
	pageTimeout                  = 8 * time.Second
	minBackoff, maxBackoff       = 400 * time.Millisecond, 5 * time.Second
	minReconnect, maxReconnect   = time.Second, 30 * time.Second
	pollInterval, clockSyncPolls = time.Second, 3
	quietPollsInLobby            = 2
	quietPollsLater              = 5
)

var (
	linkedFile    = regexp.MustCompile(`(?:src|href)="\./([^"]+)"`)
	precachedFile = regexp.MustCompile(`"(assets/[^"]+)"`)

	errDeadPage = errors.New("the page, a script or a stylesheet failed to load")
)

// browser makes the requests that the page and its service worker make.
type browser struct {
	client
	school *school
	cache  *sync.Map // the names of the files that it has
}

func newBrowser(ctx context.Context, addr string, s *school) browser {
	b := browser{newClient(addr), s, new(sync.Map)}
	b.transport.MaxConnsPerHost = 6
	context.AfterFunc(ctx, b.close)
	return b
}

// countIfRefused reports whether a request got a 429, a 503 or no reply, and so may be repeated.
func (b browser) countIfRefused(ctx context.Context, err error) bool {
	reply, replied := errors.AsType[response](err)
	refused := err != nil && (!replied || reply.isRefusal())
	if refused && ctx.Err() == nil {
		b.school.refused.Add(1)
	}
	return refused
}

func headerSeconds(r response, name string) time.Duration {
	seconds, _ := strconv.Atoi(r.header.Get(name)) // zero if there is none
	return time.Duration(seconds) * time.Second
}

// retry calls the API until it is answered, and honours Retry-After.
func (b browser) retry(ctx context.Context, route, body string, want int) (resource, error) {
	for backoff := minBackoff; ctx.Err() == nil; backoff = min(2*backoff, maxBackoff) {
		attempt, cancel := context.WithTimeout(ctx, pageTimeout)
		result, err := b.call(attempt, route, body, want)
		cancel()
		if !b.countIfRefused(ctx, err) {
			return result, err
		}
		refusal, _ := errors.AsType[response](err)
		sleep(ctx, max(backoff, headerSeconds(refusal, "Retry-After")))
	}
	return resource{}, ctx.Err()
}

// get fetches a file once. The status is zero if no whole reply came.
func (b browser) get(ctx context.Context, name string, headers ...string) response {
	reply, err := b.do(ctx, "GET /"+name, "", headers...)
	if err != nil {
		reply = response{}
	}
	if err != nil || reply.isRefusal() {
		b.school.refused.Add(1)
	}
	return reply
}

// openPage loads the page. A pupil reloads a dead one every ten seconds, and is counted once.
func (b browser) openPage(ctx context.Context) error {
	err := b.loadPage(ctx)
	if errors.Is(err, errDeadPage) {
		b.school.deadPages.Add(1)
	}
	for errors.Is(err, errDeadPage) && ctx.Err() == nil {
		sleep(ctx, 10*time.Second)
		err = b.loadPage(ctx)
	}
	return err
}

// loadPage fetches the document, the files that it links to, and then those that the service worker precaches.
func (b browser) loadPage(ctx context.Context) error {
	document := b.get(ctx, "", "Accept: text/html")
	for headerSeconds(document, "Refresh") > 0 {
		b.school.busyPages.Add(1)
		sleep(ctx, headerSeconds(document, "Refresh"))
		document = b.get(ctx, "", "Accept: text/html")
	}
	if document.status != http.StatusOK {
		return errDeadPage
	}
	if !linkedFile.Match(document.body) {
		return errors.New("the server has no page; build it with make build")
	}
	if err := b.loadFiles(ctx, linkedFile, document); err != nil {
		return err
	}
	go b.retry(ctx, "GET /languages", "", 200) //nolint:errcheck // a race's page does not wait for it
	worker := b.get(ctx, "sw.js")
	_ = b.get(ctx, "") // the service worker's own copy
	return b.loadFiles(ctx, precachedFile, worker)
}

// loadFiles fetches together the files that a text names. A browser does not retry one that fails.
func (b browser) loadFiles(ctx context.Context, pattern *regexp.Regexp, text response) error {
	var loading sync.WaitGroup
	var dead atomic.Bool
	for _, match := range pattern.FindAllSubmatch(text.body, -1) {
		name := string(match[1])
		if _, cached := b.cache.Load(name); cached {
			continue
		}
		loading.Go(func() {
			// Naming the encoding keeps net/http from unpacking a file that nobody reads.
			if b.get(ctx, name, "Accept-Encoding: gzip").status == http.StatusOK {
				b.cache.Store(name, true)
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

// follow reads a race's stream until ctx ends, and polls: every second while that is not
// delivering, and otherwise when it has been quiet for a while. The channel holds only the latest state.
func (b browser) follow(ctx context.Context, race string) <-chan resource {
	latest := make(chan resource, 1)
	var updating sync.Mutex
	var pollsToSkip atomic.Int32
	update := func(state resource) {
		pollsToSkip.Store(quietPollsLater - 1)
		if state.Status == "waiting" {
			pollsToSkip.Store(quietPollsInLobby - 1)
		}
		updating.Lock()
		defer updating.Unlock()
		select {
		case <-latest:
		default:
		}
		latest <- state
	}
	var streaming atomic.Bool
	var eventCount atomic.Int32
	go func() {
		for wait := minReconnect; ctx.Err() == nil; wait = min(2*wait, maxReconnect) {
			if stream, err := b.openStream(ctx, race); err != nil {
				b.countIfRefused(ctx, err)
			} else {
				for e := range stream.events {
					streaming.Store(true)
					eventCount.Add(1)
					update(e.race)
				}
			}
			streaming.Store(false)
			sleep(ctx, wait/2+rand.N(wait))
		}
	}()
	go func() {
		for ; ctx.Err() == nil; sleep(ctx, pollInterval) {
			if streaming.Load() && pollsToSkip.Add(-1) >= 0 {
				continue
			}
			eventsBefore := eventCount.Load()
			if state, err := b.retry(ctx, "GET "+race, "", 200); err == nil && eventCount.Load() == eventsBefore {
				update(state)
			}
		}
	}()
	go func() {
		sleep(ctx, pollInterval)
		for range clockSyncPolls {
			sleep(ctx, rand.N(time.Second))
			_, _ = b.retry(ctx, "GET "+race, "", 200) // the page wants only the Date header
		}
	}()
	return latest
}
