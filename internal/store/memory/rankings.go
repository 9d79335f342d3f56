package memory

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"fivesix/internal/store"
)

// ranking is a puzzle's games with each score, quickest first.
type ranking [store.Lost + 1]order

func (r *ranking) empty() bool {
	return !slices.ContainsFunc(r[:], func(games order) bool { return len(games) > 0 })
}

func bySpeed(game *store.Game) place { return place{game.Took.Milliseconds(), game.ID} }

// Results implements store.Rankings.
func (s *Store) Results(_ context.Context, id uuid.UUID, limit int) (store.Results, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	var results store.Results
	ranked, found := s.rankings[id]
	if !found {
		return results, nil
	}
	for score, games := range ranked {
		results.ByScore[score] = len(games)
	}
	for _, wins := range ranked[:store.Lost] {
		for _, win := range wins[:min(len(wins), limit-len(results.Best))] {
			game, _ := s.games.get(win.id)
			results.Best = append(results.Best, store.Standing{Name: s.player(game.Owner).Name, Game: game})
		}
	}
	return results, nil
}

// Quicker implements store.Rankings.
func (s *Store) Quicker(_ context.Context, game store.Game) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	ranked, found := s.rankings[game.Puzzle]
	if !found {
		return 0, nil
	}
	return ranked[game.Score()].before(bySpeed(&game)), nil
}

func (s *Store) addToRanking(game *store.Game) {
	if s.rankings[game.Puzzle] == nil {
		s.rankings[game.Puzzle] = &ranking{}
	}
	s.rankings[game.Puzzle][game.Score()].add(bySpeed(game))
}

func (s *Store) removeFromRanking(game *store.Game) {
	ranked := s.rankings[game.Puzzle]
	ranked[game.Score()].remove(bySpeed(game))
	if ranked.empty() {
		delete(s.rankings, game.Puzzle)
	}
}
