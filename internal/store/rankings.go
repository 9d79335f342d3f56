package store

import (
	"context"

	"github.com/google/uuid"
)

// Results are the games of a puzzle that have a score.
type Results struct {
	ByScore [Lost + 1]int // how many games have each score
	Best    []Standing    // wins, by score, then time taken, then the game's id
}

// Standing is a game in a ranking, with its owner's name as it is now.
type Standing struct {
	Name string
	Game Game
}

// Rankings counts and orders the games of a puzzle. The store does this, and
// not a service, because their number grows with the crowd.
type Rankings interface {
	// Results counts a puzzle's games, and returns up to limit of the best.
	Results(ctx context.Context, puzzle uuid.UUID, limit int) (Results, error)

	// Quicker counts the games that have this game's puzzle and score, and are
	// ranked before it.
	Quicker(ctx context.Context, game Game) (int, error)
}
