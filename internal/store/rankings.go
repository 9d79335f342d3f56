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
// so that there are few of them, and few games in each. A game's rank is then the
// sum of the bands before it, and a short count within its own.
type Band struct {
	From  Place
	Games int
}

// Standing is a game in a ranking, with its owner's name as it is now.
type Standing struct {
	Name string
	Game Game
}

// Results are the games of a puzzle that have a score.
type Results struct {
	Bands []Band     // in order, and none empty
	Best  []Standing // wins, the best first
}

// Rankings counts and orders the games of a puzzle that have a score. The store does
// this, and not a service, because their number grows with the crowd.
type Rankings interface {
	// Results counts all of a puzzle's games, and returns up to limit of the best.
	// The counts are of one moment, which is no earlier than that of the best.
	Results(ctx context.Context, puzzle uuid.UUID, limit int) (Results, error)

	// Quicker counts a puzzle's games that are ranked before one place, starting
	// from another that has the same score. Its cost may grow with that count.
	Quicker(ctx context.Context, puzzle uuid.UUID, from, before Place) (int, error)
}
