package store

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/calendar"
	"fivesix/internal/engine"
)

// Score is how a finished game went.
type Score struct {
	Won             bool
	Attempts, Hints int
}

// Compare orders scores, the best first: wins, then by attempts plus hints, then by fewer hints.
func (s Score) Compare(other Score) int {
	switch {
	case s.Won == other.Won:
		return cmp.Or(cmp.Compare(s.Attempts+s.Hints, other.Attempts+other.Hints), cmp.Compare(s.Hints, other.Hints))
	case s.Won:
		return -1
	default:
		return 1
	}
}

// Score is how the game has gone so far.
func (g *Game) Score() Score {
	return Score{Won: g.State.Status() == engine.Win, Attempts: g.State.Attempts(), Hints: g.HintsUsed()}
}

// HasResult reports whether statistics, rankings and tables count the game. They leave out
// one that is in play, has no owner, has a secret that its owner chose, or is a race's.
func (g *Game) HasResult() bool {
	return g.Finished() && g.Owner != uuid.Nil && !g.OwnSecret && g.Kind != RaceGame
}

// Outcome is what statistics need of a result.
type Outcome struct {
	Score
	Language  string // its code, in lower case
	Boards    int
	Day       calendar.Day // 0 unless it is a daily's
	CreatedAt time.Time
	Took      time.Duration
}

// MaxFastOutcomes is as many as can be read in about a millisecond.
const MaxFastOutcomes = 500

// ErrTooManyOutcomes means that a player has more than MaxFastOutcomes.
var ErrTooManyOutcomes = errors.New("there are too many outcomes to read at once")

// EveryLanguage stands for a language's code, to ask for the outcomes in all of them.
const EveryLanguage = ""

// Statistics gives the rows from which a player's statistics are worked out.
type Statistics interface {
	// Outcomes returns a player's results in one language or EveryLanguage, in any order, and whatever
	// the letter case of the language's code. It returns ErrTooManyOutcomes if there are more than
	// MaxFastOutcomes in all languages together. The caller may change the slice.
	Outcomes(ctx context.Context, player uuid.UUID, language string) ([]Outcome, error)

	// AllOutcomes is Outcomes with no limit. It may be slow, but delays no other method.
	AllOutcomes(ctx context.Context, player uuid.UUID, language string) ([]Outcome, error)
}

// RankKey is a result's sort key in its puzzle's ranking.
type RankKey struct {
	Score Score
	Took  time.Duration
	ID    uuid.UUID // of the game
}

// RankKey returns the sort key of a game that has a result.
func (g *Game) RankKey() RankKey { return RankKey{Score: g.Score(), Took: g.Took, ID: g.ID} }

// Compare orders keys, the best first.
func (p RankKey) Compare(other RankKey) int {
	return cmp.Or(p.Score.Compare(other.Score), cmp.Compare(p.Took, other.Took), bytes.Compare(p.ID[:], other.ID[:]))
}

// RankBucket is one bucket of a ranking's histogram: the results with From's score, from From up to
// the next bucket. Buckets are few and usually small, so a win's rank is the sum of the earlier
// buckets plus a short count within its own. The schema calls them bands.
type RankBucket struct {
	From  RankKey
	Games int
}

// Dense reports whether counting within the bucket may be slow. That happens on a very popular puzzle,
// or if one client finishes many games with the same duration.
func (b RankBucket) Dense() bool { return b.Games > 1024 }

// Winner is a win in a ranking, with its player's name as PlayerName gives it.
type Winner struct {
	RankKey
	Player     uuid.UUID
	Name       string
	Difficulty engine.Difficulty
}

// Results are how a puzzle has gone.
type Results struct {
	Buckets []RankBucket // in order, and none empty
	Best    []Winner     // the best first
}

// Rankings counts and orders a puzzle's results. The store does this, and not a service, because there
// is a result for every player.
type Rankings interface {
	// Results counts all of a puzzle's results, and returns up to limit of the best.
	// The counts are of one moment, which is no earlier than that of the best.
	Results(ctx context.Context, puzzle uuid.UUID, limit int) (Results, error)

	// Losers returns the names of up to limit of those who lost a challenge, in the order in which they began it.
	Losers(ctx context.Context, challenge uuid.UUID, limit int) ([]string, error)

	// Quicker counts a puzzle's wins from the start of a bucket up to a key with the same score. In a
	// dense bucket it may be slow, but delays no other method.
	Quicker(ctx context.Context, puzzle uuid.UUID, band RankBucket, before RankKey) (int, error)
}
