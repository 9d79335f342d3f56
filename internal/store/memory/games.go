package memory

import (
	"context"

	"github.com/google/uuid"

	"fivesix/internal/store"
)

// CreateGame implements store.Store.
func (s *Store) CreateGame(_ context.Context, game store.Game) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if _, taken := s.games.version(game.ID); taken {
		return store.ErrConflict
	}
	owner := s.player(game.Owner)
	if owner == nil && game.Owner != uuid.Nil {
		return store.ErrNotFound
	}
	if s.games.len() >= min(s.capacity, mostGames) {
		spare, found := s.games.expired(game.CreatedAt)
		if !found {
			spare, found = s.games.nextToEvict()
		}
		if !found {
			return store.ErrFull
		}
		s.dropGame(&spare)
	}
	s.games.put(game)
	if owner != nil {
		owner.games.add(byCreation(&game))
	}
	s.addScore(&game)
	return nil
}

// Game implements store.Store.
func (s *Store) Game(_ context.Context, id uuid.UUID) (store.Game, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	game, found := s.games.get(id)
	if !found {
		return store.Game{}, store.ErrNotFound
	}
	return game, nil
}

// Recall implements store.Store. It has nothing, as Game costs no more.
func (s *Store) Recall(uuid.UUID) (store.Game, bool) { return store.Game{}, false }

// UpdateGame implements store.Store.
func (s *Store) UpdateGame(_ context.Context, game store.Game) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	version, found := s.games.version(game.ID)
	if !found || version != game.Version()-1 {
		return store.ErrConflict
	}
	s.games.put(game)
	s.addScore(&game)
	return nil
}

func (s *Store) dropGame(game *store.Game) {
	s.games.delete(game.ID)
	if owner := s.player(game.Owner); owner != nil {
		owner.games.remove(byCreation(game))
	}
	s.removeScore(game)
}

// addScore enters a game in its owner's outcomes and its puzzle's ranking. A
// game with a score takes no more moves, so it is entered once.
func (s *Store) addScore(game *store.Game) {
	score := game.Score()
	if score == 0 {
		return
	}
	owner := s.player(game.Owner)
	if owner.outcomes == nil {
		owner.outcomes = map[string]outcomes{}
	}
	owner.outcomes[game.Language] = owner.outcomes[game.Language].with(game)
	if game.Puzzle == uuid.Nil {
		return
	}
	if s.rankings[game.Puzzle] == nil {
		s.rankings[game.Puzzle] = &ranking{}
	}
	s.rankings[game.Puzzle][score].add(bySpeed(game))
}

func (s *Store) removeScore(game *store.Game) {
	score := game.Score()
	if score == 0 {
		return
	}
	owner := s.player(game.Owner)
	owner.outcomes[game.Language] = owner.outcomes[game.Language].without(game)
	if ranked := s.rankings[game.Puzzle]; ranked != nil {
		ranked[score].remove(bySpeed(game))
		if ranked.empty() {
			delete(s.rankings, game.Puzzle)
		}
	}
}
