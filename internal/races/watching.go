package races

import (
	"context"
	"errors"
	"maps"
	"reflect"
	"slices"
	"sync"
	"time"

	"github.com/google/uuid"
)

// maxRereadsPerPoll bounds the store load from idle races. With over 200 of them, each is reread less often.
const maxRereadsPerPoll = 10

// State is a view that all of a race's watchers share.
type State struct {
	View
	once    sync.Once
	encoded []byte
}

// Encoded returns what encode makes of the view. Only the first call runs it.
func (s *State) Encoded(encode func(*View) []byte) []byte {
	s.once.Do(func() { s.encoded = encode(&s.View) })
	return s.encoded
}

// Update is a race's latest state, or else the error after which there are no more.
type Update struct {
	State *State
	Err   error
}

// watcher holds the one update that its reader has yet to take.
type watcher chan Update

// sendLatest never blocks: it replaces any unread update. Only one goroutine may call it.
func (w watcher) sendLatest(update Update) {
	select {
	case <-w:
	default:
	}
	w <- update
}

// topic is a race that is being watched on this process. One goroutine reads the race and fans it out,
// so that updates arrive in order and the store load does not grow with the watchers.
type topic struct {
	wake chan struct{}

	// Service.mu guards the rest.
	pending, watchers map[watcher]bool // pending ones await a read that begins after they subscribed
	state             *State
	version           int
	readAt            time.Time
}

func (r *topic) notify() {
	select {
	case r.wake <- struct{}{}:
	default:
	}
}

// Watch follows a race until stop is called. The first update comes at once, and another
// whenever the view changes. A reader that falls behind gets only the latest.
func (s *Service) Watch(id uuid.UUID) (updates <-chan Update, stop func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	r := s.topics[id]
	if r == nil {
		r = &topic{wake: make(chan struct{}, 1), pending: map[watcher]bool{}, watchers: map[watcher]bool{}}
		s.topics[id] = r
		go s.readLoop(id, r)
	}
	if !s.polling {
		s.polling = true
		go s.pollLoop()
	}
	w := make(watcher, 1)
	r.pending[w] = true
	s.watchers++
	r.notify()

	return w, func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.watchers--
		delete(r.pending, w)
		delete(r.watchers, w)
		if len(r.pending)+len(r.watchers) == 0 {
			r.notify() // so that it closes
		}
	}
}

// Watching counts the watchers, and the races that they watch.
func (s *Service) Watching() (watchers, races int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.watchers, len(s.topics)
}

// Changed has a race read again for its watchers, if it has any on this process.
func (s *Service) Changed(id uuid.UUID) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if r := s.topics[id]; r != nil {
		r.notify()
	}
}

func (s *Service) readLoop(id uuid.UUID, r *topic) {
	for range r.wake {
		newcomers, open := s.beginRead(id, r)
		if !open {
			return
		}
		race, err := s.load(context.Background(), id)
		if err != nil {
			s.fail(r, newcomers, err)
		} else {
			s.publish(r, newcomers, s.viewOf(&race), race.Version)
		}
	}
}

// beginRead returns the pending watchers, or removes the topic if nobody is watching.
func (s *Service) beginRead(id uuid.UUID, r *topic) (newcomers []watcher, open bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(r.pending)+len(r.watchers) == 0 {
		delete(s.topics, id)
		return nil, false
	}
	r.readAt = time.Now()
	return slices.Collect(maps.Keys(r.pending)), true
}

func (s *Service) publish(r *topic, newcomers []watcher, view View, version int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	r.version = version
	if r.state == nil || !reflect.DeepEqual(r.state.View, view) {
		r.state = &State{View: view}
		for w := range r.watchers {
			w.sendLatest(Update{State: r.state})
		}
	}
	for _, w := range newcomers {
		if r.pending[w] { // or it has stopped meanwhile
			delete(r.pending, w)
			r.watchers[w] = true
			w.sendLatest(Update{State: r.state})
		}
	}
}

// fail sends the error to the pending watchers. The others ride out a store outage, and are told only
// if the race is gone.
func (s *Service) fail(r *topic, newcomers []watcher, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, w := range newcomers {
		delete(r.pending, w)
		w.sendLatest(Update{Err: err})
	}
	if errors.Is(err, ErrNotFound) {
		for w := range r.watchers {
			w.sendLatest(Update{Err: err})
		}
		clear(r.watchers)
	}
}

// pollLoop runs for as long as any race is watched. It asks for all their versions at
// once, because PostgreSQL's LISTEN hears nothing through a pooler.
func (s *Service) pollLoop() {
	ticker := time.NewTicker(s.config.PollInterval)
	defer ticker.Stop()
	for range ticker.C {
		s.mu.Lock()
		ids := slices.Collect(maps.Keys(s.topics))
		s.polling = len(ids) > 0
		s.mu.Unlock()
		if len(ids) == 0 {
			return
		}
		// A store that is down shows in the readiness check, and is asked again at the next tick.
		if versions, err := s.store.RaceVersions(context.Background(), ids); err == nil {
			s.notifyStale(ids, versions)
		}
	}
}

func (s *Service) notifyStale(ids []uuid.UUID, versions map[uuid.UUID]int) {
	now := s.clock.Now()
	s.mu.Lock()
	defer s.mu.Unlock()
	var quiet []*topic
	for _, id := range ids {
		r := s.topics[id]
		if r == nil || r.state == nil {
			continue
		}
		version, found := versions[id]
		overdue := r.state.Status == Running && !now.Before(r.state.EndsAt)
		if !found || version > r.version || overdue {
			r.notify()
		} else if time.Since(r.readAt) >= s.config.RereadInterval {
			quiet = append(quiet, r)
		}
	}
	slices.SortFunc(quiet, func(a, b *topic) int { return a.readAt.Compare(b.readAt) })
	for _, r := range quiet[:min(len(quiet), maxRereadsPerPoll)] {
		r.notify()
	}
}
