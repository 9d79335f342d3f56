package puzzles

import (
	"context"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/google/uuid"
	lru "github.com/hashicorp/golang-lru/v2"

	"fivesix/internal/calendar"
	"fivesix/internal/fair"
	"fivesix/internal/store"
)

const (
	// crowd is how many plays a puzzle must exceed for its readers to share a summary.
	crowd = 1000
	// After renewAfter, one reader makes a new summary while the others go on with the
	// old. After summaryLife, none may use it: the API promises two seconds.
	renewAfter  = time.Second
	summaryLife = 1800 * time.Millisecond
	// mostSummaries bounds their memory, which is up to about 1 MB each.
	mostSummaries = 64
)

// slowReads has two slots, so that one client always leaves one for the others.
var slowReads = fair.Limits{Slots: 2, WaitersPerClient: 256, LongestWait: 3 * time.Second}

// summary is the part of a puzzle's results that is the same for every reader. Its
// figures never change once it has been made.
type summary struct {
	serial   uint64    // of its read, in the order in which reads began
	readAt   time.Time // when its read began
	renewing atomic.Bool

	played  int
	byScore map[store.Score]int
	bands   []store.Band
	before  []int // for each band, the games in all the bands before it
	best    []Standing
}

// bandOf finds the last band that has a place's score and does not start after it, and
// how many games are ranked before that band.
func (s *summary) bandOf(place store.Place) (_ store.Band, before int) {
	after, starts := slices.BinarySearchFunc(s.bands, place, func(band store.Band, p store.Place) int { return band.From.Compare(p) })
	if starts {
		after++
	}
	if last := after - 1; last >= 0 && s.bands[last].From.Score == place.Score {
		return s.bands[last], s.before[last]
	}
	return store.Band{From: store.Place{Score: place.Score}}, s.betterThan(place.Score)
}

func (s *summary) betterThan(score store.Score) (games int) {
	for other, count := range s.byScore {
		if other.Compare(score) < 0 {
			games += count
		}
	}
	return games
}

// summaries caches each puzzle's summary, so that its readers share one query.
type summaries struct {
	store  store.Rankings
	clock  calendar.Clock
	latest *lru.Cache[uuid.UUID, *summary]
	saving sync.Mutex    // so that a slow read cannot replace a later one
	reads  atomic.Uint64 // how many have begun
	// Reads take turns, so that a client who goes through many puzzles holds up no other.
	turns *fair.Queue
}

func newSummaries(rankings store.Rankings, clock calendar.Clock) *summaries {
	latest, _ := lru.New[uuid.UUID, *summary](mostSummaries) // fails only on a size under 1
	return &summaries{store: rankings, clock: clock, latest: latest, turns: fair.NewQueue(slowReads)}
}

// of returns a summary that is exact as of this call, or a recent one if the puzzle
// has a crowd.
func (s *summaries) of(ctx context.Context, client netip.Addr, puzzle uuid.UUID) (*summary, error) {
	readsBefore := s.reads.Load()
	known, found := s.latest.Get(puzzle)
	if !found || !s.sharable(known, summaryLife) {
		return s.readInTurn(ctx, client, puzzle, readsBefore)
	}
	if s.sharable(known, renewAfter) || !known.renewing.CompareAndSwap(false, true) {
		return known, nil
	}
	renewed, err := s.readInTurn(ctx, client, puzzle, readsBefore)
	if err != nil && s.sharable(known, summaryLife) {
		known.renewing.Store(false) // so that the next reader tries
		return known, nil
	}
	return renewed, err
}

// readInTurn returns a summary whose read began after so many others had, or one that
// is too young to renew.
func (s *summaries) readInTurn(ctx context.Context, client netip.Addr, puzzle uuid.UUID, readsBefore uint64) (*summary, error) {
	leave, err := s.turns.Enter(ctx, client)
	if err != nil {
		return nil, err
	}
	defer leave()
	// Another reader may have done the work during the wait.
	if known, found := s.latest.Get(puzzle); found && (known.serial > readsBefore || s.sharable(known, renewAfter)) {
		return known, nil
	}
	return s.read(ctx, puzzle)
}

func (s *summaries) sharable(known *summary, life time.Duration) bool {
	age := s.clock().Sub(known.readAt)
	return known.played > crowd && age >= 0 && age < life
}

func (s *summaries) read(ctx context.Context, puzzle uuid.UUID) (*summary, error) {
	made := &summary{serial: s.reads.Add(1), readAt: s.clock(), byScore: map[store.Score]int{}}
	stored, err := s.store.Results(ctx, puzzle, longestRanking)
	if err != nil {
		return nil, err
	}
	for i, winner := range stored.Best {
		made.best = append(made.best, Standing{Rank: i + 1, Name: winner.Name, Difficulty: winner.Difficulty, Place: winner.Place})
	}
	made.bands = stored.Bands
	for _, band := range made.bands {
		made.before = append(made.before, made.played)
		made.played += band.Games
		made.byScore[band.From.Score] += band.Games
	}
	s.saving.Lock()
	defer s.saving.Unlock()
	if known, found := s.latest.Peek(puzzle); !found || known.serial < made.serial {
		s.latest.Add(puzzle, made)
	}
	return made, nil
}
