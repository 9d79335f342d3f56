package memory

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"fivesix/internal/store"
)

// CreateGame implements store.Games.
func (s *Store) CreateGame(_ context.Context, game store.Game) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.addGame(&game)
}

func (s *Store) addGame(game *store.Game) error {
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
	s.games.put(*game)
	if owner != nil {
		owner.games.add(byCreation(game))
		s.unusedPlayers.Remove(game.Owner)
		s.unusedChallenges.Remove(game.Puzzle)
	}
	if !game.Finished() {
		s.countInPlay(game, 1)
	}
	s.addScore(game)
	return nil
}

// Game implements store.Games.
func (s *Store) Game(_ context.Context, id uuid.UUID) (store.Game, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	game, found := s.games.get(id)
	if !found {
		return store.Game{}, store.ErrNotFound
	}
	return game, nil
}

// GamesAmong implements store.GameReader. It takes the lock afresh for each game.
func (s *Store) GamesAmong(ctx context.Context, ids []uuid.UUID) (map[uuid.UUID]store.Game, error) {
	games := map[uuid.UUID]store.Game{}
	for _, id := range ids {
		if game, err := s.Game(ctx, id); err == nil {
			games[id] = game
		}
	}
	return games, nil
}

// Recall implements store.Games. It never has a copy, because Game is just as cheap.
func (s *Store) Recall(uuid.UUID) (store.Game, bool) { return store.Game{}, false }

// UpdateGame implements store.Games.
func (s *Store) UpdateGame(ctx context.Context, game store.Game) error {
	if game.Kind == store.RaceGame {
		return s.UpdateRaceGames(ctx, []store.Game{game})
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.isNextVersion(&game) {
		return store.ErrConflict
	}
	s.games.put(game)
	if game.Finished() {
		s.countInPlay(&game, -1)
	}
	s.addScore(&game)
	return nil
}

func (s *Store) isNextVersion(game *store.Game) bool {
	version, found := s.games.version(game.ID)
	return found && version == game.Version()-1
}

func (s *Store) dropGame(game *store.Game) {
	s.games.delete(game.ID)
	if owner := s.player(game.Owner); owner != nil {
		owner.games.remove(byCreation(game))
	}
	if !game.Finished() {
		s.countInPlay(game, -1)
	}
	s.removeScore(game)
}

// PlayerGames implements store.History.
func (s *Store) PlayerGames(_ context.Context, id uuid.UUID, before store.Cursor, limit int) ([]store.Game, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	p := s.player(id)
	if p == nil {
		return nil, nil
	}
	page := p.games.page(before, limit)
	games := make([]store.Game, 0, len(page))
	for _, each := range slices.Backward(page) {
		game, _ := s.games.get(each.id)
		games = append(games, game)
	}
	return games, nil
}

// addScore enters a game in its owner's outcomes and its puzzle's ranking, if it
// has a score. Such a game takes no more moves, so it is entered only once.
func (s *Store) addScore(game *store.Game) {
	if game.Score() == 0 {
		return
	}
	scores := s.player(game.Owner).outcomesIn(game.Language)
	*scores = scores.with(game)
	if game.Kind != store.Practice {
		s.addToRanking(game)
	}
}

func (s *Store) removeScore(game *store.Game) {
	if game.Score() == 0 {
		return
	}
	scores := s.player(game.Owner).outcomesIn(game.Language)
	*scores = scores.without(game)
	if game.Kind != store.Practice {
		s.removeFromRanking(game)
	}
}
