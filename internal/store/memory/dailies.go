package memory

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/google/uuid"

	"fivesix/internal/store"
)

// drawsIn returns a language's draws, by the id of their daily.
func (s *Store) drawsIn(language string) map[uuid.UUID]store.Draw {
	code := strings.ToLower(language)
	if s.draws[code] == nil {
		s.draws[code] = map[uuid.UUID]store.Draw{}
	}
	return s.draws[code]
}

func (s *Store) admitDaily(daily *store.Puzzle) error {
	draws, secret := s.drawsIn(daily.Language), daily.Start.Secret()
	for _, earlier := range draws {
		if daily.Round > 0 && earlier.Round == daily.Round && earlier.Secret == secret {
			return store.ErrConflict
		}
	}
	draws[daily.ID] = store.Draw{Day: daily.Day, Round: daily.Round, Secret: secret, Chosen: daily.Chosen}
	return nil
}

// Draws implements store.DrawReader.
func (s *Store) Draws(_ context.Context, language string) ([]store.Draw, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Collect(maps.Values(s.drawsIn(language))), nil
}

// ReplaceDaily implements store.Schedule.
func (s *Store) ReplaceDaily(_ context.Context, daily store.Puzzle) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.dropDaily(daily.ID)
	return s.addPuzzle(daily)
}

// DeleteDaily implements store.Schedule.
func (s *Store) DeleteDaily(_ context.Context, id uuid.UUID) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.dropDaily(id)
	return nil
}

func (s *Store) dropDaily(id uuid.UUID) {
	if stored, found := s.puzzles[id]; found && stored.record.Kind == store.Daily {
		s.dropPuzzle(id)
	}
}

// countInPlay adds to the count of a daily's unfinished games. Other games are not counted.
func (s *Store) countInPlay(game *store.Game, change int) {
	if game.Kind != store.Daily {
		return
	}
	if s.inPlay[game.Puzzle] += change; s.inPlay[game.Puzzle] == 0 {
		delete(s.inPlay, game.Puzzle)
	}
}

// Turnouts implements store.Schedule. It takes the lock afresh for each daily.
func (s *Store) Turnouts(_ context.Context, dailies []uuid.UUID) ([]store.Turnout, error) {
	turnouts := make([]store.Turnout, len(dailies))
	for i, id := range dailies {
		turnouts[i] = s.turnout(id)
	}
	return turnouts, nil
}

func (s *Store) turnout(daily uuid.UUID) store.Turnout {
	s.mu.Lock()
	defer s.mu.Unlock()
	turnout := store.Turnout{InPlay: s.inPlay[daily]}
	for _, band := range s.ranking(daily).counts() {
		if band.From.Score == store.Lost {
			turnout.Lost += band.Games
		} else {
			turnout.Won += band.Games
		}
	}
	return turnout
}
