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
	Day       calendar.Day // 0 unless it is a daily's
	CreatedAt time.Time
	Took      time.Duration
}

// FewOutcomes is as many as can be read in about a millisecond.
const FewOutcomes = 500

// ErrTooMany means that a player has more than FewOutcomes.
var ErrTooMany = errors.New("there are too many outcomes to read at once")

// Statistics gives the rows from which a player's statistics are worked out.
type Statistics interface {
	// Outcomes returns a player's results in one language, in any order, and whatever the
	// letter case of the language's code. It returns ErrTooMany if there are more than
	// FewOutcomes in all languages together. The caller may change the slice.
	Outcomes(ctx context.Context, player uuid.UUID, language string) ([]Outcome, error)

	// AllOutcomes is Outcomes with no limit. It may be slow, but delays no other method.
	AllOutcomes(ctx context.Context, player uuid.UUID, language string) ([]Outcome, error)
}

// Place is where a result stands in its puzzle's ranking, which is ordered by these fields.
type Place struct {
	Score Score
	Took  time.Duration
	ID    uuid.UUID // of the game
}

// Place is where a game that has a result is ranked.
func (g *Game) Place() Place { return Place{Score: g.Score(), Took: g.Took, ID: g.ID} }

// Compare orders places, the best first.
func (p Place) Compare(other Place) int {
	return cmp.Or(p.Score.Compare(other.Score), cmp.Compare(p.Took, other.Took), bytes.Compare(p.ID[:], other.ID[:]))
}

// Band counts a stretch of a ranking: the results that have From's score, are not
// ranked before From, and are ranked before the next band. There are few bands, and usually
// few results in each. A win's rank is then the sum of the bands before it, plus a short
// count within its own.
type Band struct {
	From  Place
	Games int
}

// Dense reports whether counting within the band may be slow. A very large crowd can
// make such a band, and so can one client who finishes many games in the same time.
func (b Band) Dense() bool { return b.Games > 1024 }

// Winner is a win in a ranking, with its player's name as PlayerName gives it.
type Winner struct {
	Place
	Name       string
	Difficulty engine.Difficulty
}

// Results are how a puzzle has gone.
type Results struct {
	Bands []Band   // in order, and none empty
	Best  []Winner // the best first
}

// Rankings counts and orders a puzzle's results. The store does this, and not a
// service, because their number grows with the crowd.
type Rankings interface {
	// Results counts all of a puzzle's results, and returns up to limit of the best.
	// The counts are of one moment, which is no earlier than that of the best.
	Results(ctx context.Context, puzzle uuid.UUID, limit int) (Results, error)

	// Quicker counts a puzzle's wins from the start of a band up to a place that has
	// the same score. In a dense band it may be slow, but delays no other method.
	Quicker(ctx context.Context, puzzle uuid.UUID, band Band, before Place) (int, error)
}
