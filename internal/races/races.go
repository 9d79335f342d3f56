// Package races lets people play one word at the same time. A race is a roster and a clock;
// its games are ordinary games, which package play moves.
package races

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/google/uuid"
	"golang.org/x/sync/singleflight"

	"fivesix/internal/apperr"
	"fivesix/internal/calendar"
	"fivesix/internal/catalog"
	"fivesix/internal/expiry"
	"fivesix/internal/play"
	"fivesix/internal/store"
)

// The errors that this package adds to those of store and play.
var (
	ErrNotFound   = apperr.NotFound("race_not_found", "there is no such race; it may have expired, or everyone may have left")
	ErrNotHost    = apperr.Forbidden("forbidden", "only the race's host may do this")
	ErrNotEntrant = apperr.Forbidden("forbidden", "only those who were in the race may ask for a rematch")
	ErrEmpty      = apperr.Conflict("race_empty", "nobody has joined the race yet")

	errNotStarted     = fmt.Errorf("there is nothing to end yet: %w", play.ErrRaceNotStarted)
	errSecretOfRacer  = apperr.InvalidField("secret", "may be chosen only by a host who is a spectator")
	errRematchStarted = fmt.Errorf("the rematch is next_race_id, and it is too late to join: %w", store.ErrRaceStarted)
)

const maxRacers = 50

// Those who were removed are read with every view of a race, so they have a limit too.
var limits = store.RaceLimits{Racers: maxRacers, Entrants: 10 * maxRacers}

// maxTries bounds a write that is made again because another came first. It allows for
// every racer to get in the way twice.
const maxTries = 2 * maxRacers

var errTooManyConflicts = fmt.Errorf("%w: a race keeps changing between a read and a write", store.ErrUnavailable)

// Store is what the Service needs of a backend.
type Store interface {
	store.Races
	store.History
}

// Config holds the durations that tests shorten. A zero field has its default.
type Config struct {
	// Countdown ends on a whole second, so the default starts a race three to four seconds on.
	Countdown time.Duration
	// PollInterval is how often the store is asked which races other replicas have changed.
	PollInterval time.Duration
	// RereadInterval is how long a change can go unseen if it raises no version, as when a
	// racer is renamed, banned or deleted. A read that failed is also tried again then.
	RereadInterval time.Duration
}

// Service is safe for concurrent use.
type Service struct {
	store   Store
	catalog catalog.Catalog
	expiry  *expiry.Service
	clock   calendar.Clock
	config  Config

	begun, lost atomic.Int64
	writes      singleflight.Group // by race

	mu       sync.Mutex
	topics   map[uuid.UUID]*topic // of the races that are being watched
	watchers int
	polling  bool
}

// New makes a Service.
func New(store Store, catalog catalog.Catalog, expiry *expiry.Service, clock calendar.Clock, config Config) *Service {
	config.Countdown = cmp.Or(config.Countdown, 4*time.Second)
	config.PollInterval = cmp.Or(config.PollInterval, 100*time.Millisecond)
	config.RereadInterval = cmp.Or(config.RereadInterval, 2*time.Second)
	return &Service{store: store, catalog: catalog, expiry: expiry, clock: clock, config: config, topics: map[uuid.UUID]*topic{}}
}

// Counts are the games that this process has begun by starting a race, and ended by finishing one.
func (s *Service) Counts() play.Counts {
	return play.Counts{Begun: s.begun.Load(), Lost: s.lost.Load()}
}

// Race shows a race, as anyone who has its id may see it.
func (s *Service) Race(ctx context.Context, id uuid.UUID) (View, error) {
	race, err := s.load(ctx, id)
	if err != nil {
		return View{}, err
	}
	return s.viewOf(&race), nil
}

// Finished reports whether the race of a game is over. A race that has started is gone only
// after its deadline.
func (s *Service) Finished(ctx context.Context, id uuid.UUID) (bool, error) {
	race, err := s.loadAndEndOverdue(ctx, id)
	if errors.Is(err, store.ErrNotFound) {
		return true, nil
	}
	return err == nil && race.status() == Finished, err
}

// load hides a race from the moment that it expires, however much later the store deletes it.
func (s *Service) load(ctx context.Context, id uuid.UUID) (race, error) {
	found, err := s.loadAndEndOverdue(ctx, id)
	if errors.Is(err, store.ErrNotFound) || err == nil && (len(found.entrants) == 0 || !found.ExpiresAt.After(s.clock.Now())) {
		return race{}, ErrNotFound
	}
	return found, err
}

// loadAndEndOverdue reads a race, first ending any games that are overdue or abandoned. Races thus
// need no timer, and are reported finished only once that is committed: a last guess on a replica
// whose clock is behind either commits first, and counts, or fails.
func (s *Service) loadAndEndOverdue(ctx context.Context, id uuid.UUID) (race, error) {
	for range maxTries {
		record, entrants, err := s.store.Race(ctx, id)
		if err != nil {
			return race{}, err
		}
		now := s.clock.Now()
		ended := endedGames(entrants, now)
		if len(ended) == 0 {
			return raceOf(record, entrants, now), nil
		}
		if err := s.saveLost(ctx, id, ended); err != nil {
			return race{}, err
		}
	}
	return race{}, errTooManyConflicts
}

// saveLost saves games that have been ended for their players, unless another write comes first. The
// caller must read the race again.
func (s *Service) saveLost(ctx context.Context, id uuid.UUID, games []store.Game) error {
	err := s.writeSingleflight(ctx, id, func(ctx context.Context) error {
		err := s.store.UpdateRaceGames(ctx, games)
		if err == nil {
			s.lost.Add(int64(len(games)))
		}
		return err
	})
	if errors.Is(err, store.ErrConflict) {
		return nil
	}
	return err
}

// writeSingleflight runs a write that starts or ends a race, or shares the result of one in flight. Otherwise, at a
// deadline, each of 50 readers would write all 50 games. The caller must read the race again.
func (s *Service) writeSingleflight(ctx context.Context, id uuid.UUID, write func(context.Context) error) error {
	_, err, _ := s.writes.Do(id.String(), func() (any, error) {
		defer s.Changed(id)
		return nil, write(context.WithoutCancel(ctx))
	})
	return err
}

// endedGames stops the games of racers who have been removed. Failing those, it gives up all the games
// in play, if their time has run out or if each belongs to someone who has been banned or deleted.
func endedGames(entrants []store.Entrant, now time.Time) (ended []store.Game) {
	for _, each := range entrants {
		if each.Removed && isPlaying(each) {
			ended = append(ended, each.Game.StoppedByHost(now))
		}
	}
	if ended != nil {
		return ended
	}
	for _, each := range entrants {
		if !isPlaying(each) {
			continue
		}
		if !each.Game.Overdue(now) && !each.Banned && each.ExpiresAt.After(now) {
			return nil
		}
		ended = append(ended, each.Game.GivenUp(now))
	}
	return ended
}
