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
	"fivesix/internal/names"
	"fivesix/internal/store"
)

const (
	// minPlaysToCache is how many plays a puzzle must exceed before a stale summary may be served.
	minPlaysToCache = 1000
	// Stale-while-revalidate: after refreshAfter, one reader refreshes a summary while the others use the
	// old one. After summaryTTL nobody may use it, as the API promises two seconds.
	refreshAfter = time.Second
	summaryTTL   = 1800 * time.Millisecond
	// maxSummaries bounds their memory, which is up to about 1 MB each.
	maxSummaries = 64
)

// slowReadLimits has two slots, so that one client always leaves one for the others.
var slowReadLimits = fair.Limits{Slots: 2, WaitersPerClient: 256, MaxWait: 3 * time.Second}

// summary is the part of a puzzle's results that is the same for every reader. Its
// figures never change once it has been made.
type summary struct {
	serial     uint64    // of its read, in the order in which reads began
	readAt     time.Time // when its read began
	refreshing atomic.Bool

	played  int
	byScore map[store.Score]int
	buckets []store.RankBucket
	before  []int // for each bucket, the games in all earlier buckets
	best    []Standing
	lost    []string
}

// bucketOf finds the last bucket that has the key's score and does not start after it, and how many
// games rank before that bucket.
func (s *summary) bucketOf(place store.RankKey) (_ store.RankBucket, before int) {
	after, starts := slices.BinarySearchFunc(s.buckets, place, func(band store.RankBucket, p store.RankKey) int { return band.From.Compare(p) })
	if starts {
		after++
	}
	if last := after - 1; last >= 0 && s.buckets[last].From.Score == place.Score {
		return s.buckets[last], s.before[last]
	}
	return store.RankBucket{From: store.RankKey{Score: place.Score}}, s.betterThan(place.Score)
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
	names  *names.Policy
	clock  calendar.Clock
	latest *lru.Cache[uuid.UUID, *summary]
	saving sync.Mutex    // so that a slow read cannot replace a later one
	reads  atomic.Uint64 // how many have begun
	// fairQueue keeps a client that reads many puzzles from delaying the others.
	fairQueue *fair.Queue
}

func newSummaries(rankings store.Rankings, names *names.Policy, clock calendar.Clock) *summaries {
	latest, _ := lru.New[uuid.UUID, *summary](maxSummaries) // fails only on a size under 1
	return &summaries{store: rankings, names: names, clock: clock, latest: latest, fairQueue: fair.NewQueue(slowReadLimits)}
}

// of returns a summary that is exact as of this call, or a recent one if the puzzle has over minPlaysToCache plays.
func (s *summaries) of(ctx context.Context, client netip.Addr, puzzle uuid.UUID) (*summary, error) {
	readsBefore := s.reads.Load()
	known, found := s.latest.Get(puzzle)
	if !found || !s.reusable(known, summaryTTL) {
		return s.readQueued(ctx, client, puzzle, readsBefore)
	}
	if s.reusable(known, refreshAfter) || !known.refreshing.CompareAndSwap(false, true) {
		return known, nil
	}
	renewed, err := s.readQueued(ctx, client, puzzle, readsBefore)
	if err != nil && s.reusable(known, summaryTTL) {
		known.refreshing.Store(false) // so that the next reader tries
		return known, nil
	}
	return renewed, err
}

// readQueued waits for a slot and reads a summary. It reuses a cached one whose read began after this
// request did (its serial exceeds readsBefore), or that is not yet due for a refresh.
func (s *summaries) readQueued(ctx context.Context, client netip.Addr, puzzle uuid.UUID, readsBefore uint64) (*summary, error) {
	leave, err := s.fairQueue.Acquire(ctx, client)
	if err != nil {
		return nil, err
	}
	defer leave()
	// Another reader may have done the work during the wait.
	if known, found := s.latest.Get(puzzle); found && (known.serial > readsBefore || s.reusable(known, refreshAfter)) {
		return known, nil
	}
	return s.read(ctx, puzzle)
}

func (s *summaries) reusable(known *summary, life time.Duration) bool {
	age := s.clock().Sub(known.readAt)
	return known.played > minPlaysToCache && age >= 0 && age < life
}

func (s *summaries) read(ctx context.Context, puzzle uuid.UUID) (*summary, error) {
	made := &summary{serial: s.reads.Add(1), readAt: s.clock(), byScore: map[store.Score]int{}}
	stored, err := s.store.Results(ctx, puzzle, maxRankingLen)
	if err != nil {
		return nil, err
	}
	for i, winner := range stored.Best {
		made.best = append(made.best, Standing{Rank: i + 1, Player: winner.Player, Name: s.names.Shown(winner.Name), Difficulty: winner.Difficulty, RankKey: winner.RankKey})
	}
	made.buckets = stored.Buckets
	for _, band := range made.buckets {
		made.before = append(made.before, made.played)
		made.played += band.Games
		made.byScore[band.From.Score] += band.Games
	}
	// Losses sort last.
	if last := len(made.buckets) - 1; last >= 0 && !made.buckets[last].From.Score.Won {
		if made.lost, err = s.store.Losers(ctx, puzzle, maxRankingLen); err != nil {
			return nil, err
		}
		for i, name := range made.lost {
			made.lost[i] = s.names.Shown(name)
		}
	}
	s.saving.Lock()
	defer s.saving.Unlock()
	if known, found := s.latest.Peek(puzzle); !found || known.serial < made.serial {
		s.latest.Add(puzzle, made)
	}
	return made, nil
}
