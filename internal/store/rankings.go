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

// Rankings counts and orders the games of a puzzle that have a score. The store does
// this, and not a service, because their number grows with the crowd.
type Rankings interface {
	// Bands counts all of a puzzle's games at one moment. The bands are in order,
	// and none is empty.
	Bands(ctx context.Context, puzzle uuid.UUID) ([]Band, error)

	// Best returns up to limit of a puzzle's wins, the best first.
	Best(ctx context.Context, puzzle uuid.UUID, limit int) ([]Standing, error)

	// Between counts a puzzle's games from one place up to, but without, another
	// that has the same score. Its cost may grow with that count.
	Between(ctx context.Context, puzzle uuid.UUID, from, to Place) (int, error)
}
