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

// mostRereads in one poll bounds what races in which nothing happens cost the store.
// Beyond 200 of them, each waits longer for its turn.
const mostRereads = 10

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

// offer never waits, since a newer update takes the place of an older. Only one goroutine may call it.
func (w watcher) offer(update Update) {
	select {
	case <-w:
	default:
	}
	w <- update
}

// room is a race that is being watched on this process. One goroutine reads the race for all
// its watchers, so their states come in order, and cost the store the same however many they are.
type room struct {
	wake chan struct{}

	// Service.mu guards the rest.
	newcomers, watchers map[watcher]bool // a newcomer awaits a read that begins after they came
	state               *State
	version             int
	readAt              time.Time
}

func (r *room) nudge() {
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
	r := s.rooms[id]
	if r == nil {
		r = &room{wake: make(chan struct{}, 1), newcomers: map[watcher]bool{}, watchers: map[watcher]bool{}}
		s.rooms[id] = r
		go s.keepReading(id, r)
	}
	if !s.polling {
		s.polling = true
		go s.keepPolling()
	}
	w := make(watcher, 1)
	r.newcomers[w] = true
	s.watchers++
	r.nudge()

	return w, func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.watchers--
		delete(r.newcomers, w)
		delete(r.watchers, w)
		if len(r.newcomers)+len(r.watchers) == 0 {
			r.nudge() // so that it closes
		}
	}
}

// Watching counts the watchers, and the races that they watch.
func (s *Service) Watching() (watchers, races int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.watchers, len(s.rooms)
}

// Changed has a race read again for its watchers, if it has any on this process.
func (s *Service) Changed(id uuid.UUID) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if r := s.rooms[id]; r != nil {
		r.nudge()
	}
}

func (s *Service) keepReading(id uuid.UUID, r *room) {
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

// beginRead closes the room if it is empty.
func (s *Service) beginRead(id uuid.UUID, r *room) (newcomers []watcher, open bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(r.newcomers)+len(r.watchers) == 0 {
		delete(s.rooms, id)
		return nil, false
	}
	r.readAt = time.Now()
	return slices.Collect(maps.Keys(r.newcomers)), true
}

func (s *Service) publish(r *room, newcomers []watcher, view View, version int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	r.version = version
	if r.state == nil || !reflect.DeepEqual(r.state.View, view) {
		r.state = &State{View: view}
		for w := range r.watchers {
			w.offer(Update{State: r.state})
		}
	}
	for _, w := range newcomers {
		if r.newcomers[w] { // or it has stopped meanwhile
			delete(r.newcomers, w)
			r.watchers[w] = true
			w.offer(Update{State: r.state})
		}
	}
}

// fail refuses the newcomers. The others wait for a store that is down, and are told only
// if the race is gone.
func (s *Service) fail(r *room, newcomers []watcher, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, w := range newcomers {
		delete(r.newcomers, w)
		w.offer(Update{Err: err})
	}
	if errors.Is(err, ErrNotFound) {
		for w := range r.watchers {
			w.offer(Update{Err: err})
		}
		clear(r.watchers)
	}
}

// keepPolling runs for as long as any race is watched. It asks for all their versions at
// once, because PostgreSQL's LISTEN hears nothing through a pooler.
func (s *Service) keepPolling() {
	ticker := time.NewTicker(s.config.PollInterval)
	defer ticker.Stop()
	for range ticker.C {
		s.mu.Lock()
		ids := slices.Collect(maps.Keys(s.rooms))
		s.polling = len(ids) > 0
		s.mu.Unlock()
		if len(ids) == 0 {
			return
		}
		// A store that is down shows in the readiness check, and is asked again at the next tick.
		if versions, err := s.store.RaceVersions(context.Background(), ids); err == nil {
			s.nudgeStale(ids, versions)
		}
	}
}

func (s *Service) nudgeStale(ids []uuid.UUID, versions map[uuid.UUID]int) {
	now := s.clock.Now()
	s.mu.Lock()
	defer s.mu.Unlock()
	var quiet []*room
	for _, id := range ids {
		r := s.rooms[id]
		if r == nil || r.state == nil {
			continue
		}
		version, found := versions[id]
		overdue := r.state.Status == Running && !now.Before(r.state.EndsAt)
		if !found || version > r.version || overdue {
			r.nudge()
		} else if time.Since(r.readAt) >= s.config.RereadInterval {
			quiet = append(quiet, r)
		}
	}
	slices.SortFunc(quiet, func(a, b *room) int { return a.readAt.Compare(b.readAt) })
	for _, r := range quiet[:min(len(quiet), mostRereads)] {
		r.nudge()
	}
}
