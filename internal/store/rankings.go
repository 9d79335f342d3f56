package store

import (
	"bytes"
	"cmp"
	"context"
	"time"

	"github.com/google/uuid"
)

// Place is where a game stands in its puzzle's ranking, which is ordered by these fields.
type Place struct {
	Score int
	Took  time.Duration
	ID    uuid.UUID
}

// Place is where a game that has a score is ranked.
func (g *Game) Place() Place { return Place{Score: g.Score(), Took: g.Took, ID: g.ID} }

// Compare orders places, the best first.
func (p Place) Compare(other Place) int {
	return cmp.Or(cmp.Compare(p.Score, other.Score), cmp.Compare(p.Took, other.Took), bytes.Compare(p.ID[:], other.ID[:]))
}

// Band counts a stretch of a ranking: the games that have From's score, are not
// ranked before From, and are ranked before the next band. A backend cuts its bands
// so that there are few of them, and usually few games in each. A game's rank is then
// the sum of the bands before it, plus a short count within its own.
type Band struct {
	From  Place
	Games int
}

// Dense reports whether counting within the band may be slow. A very large crowd can
// make such a band, and so can one client who finishes many games in the same time.
func (b Band) Dense() bool { return b.Games > 1024 }

// RankedGame is a game in a ranking, with its owner's name as PlayerName gives it.
type RankedGame struct {
	Name string
	Game Game
}

// Results are the games of a puzzle that have a score.
type Results struct {
	Bands []Band       // in order, and none empty
	Best  []RankedGame // wins, the best first
}

// Rankings counts and orders the games of a puzzle that have a score. The store does
// this, and not a service, because their number grows with the crowd.
type Rankings interface {
	// Results counts all of a puzzle's games, and returns up to limit of the best.
	// The counts are of one moment, which is no earlier than that of the best.
	Results(ctx context.Context, puzzle uuid.UUID, limit int) (Results, error)

	// Quicker counts a puzzle's games from the start of a band up to a place that has
	// the same score. In a dense band it may be slow, but delays no other method.
	Quicker(ctx context.Context, puzzle uuid.UUID, band Band, before Place) (int, error)
}
