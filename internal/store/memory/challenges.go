package memory

import (
	"context"
	"slices"

	"github.com/google/uuid"

	"fivesix/internal/store"
)

func placeAmongMade(challenge *store.Puzzle) place {
	return place{challenge.CreatedAt.UnixMilli(), challenge.ID}
}

func (s *Store) admitChallenge(challenge *store.Puzzle) error {
	author := s.player(challenge.Author)
	if author == nil && challenge.Author != uuid.Nil {
		return store.ErrNotFound
	}
	if author != nil && author.madeByKey[challenge.Receipt.Key] != uuid.Nil {
		return store.ErrConflict
	}
	if s.challenges >= s.capacity {
		oldest, _, found := s.unusedChallenges.GetOldest()
		if !found {
			return store.ErrFull
		}
		s.dropPuzzle(oldest)
	}
	s.challenges++
	s.unusedChallenges.Add(challenge.ID, struct{}{})
	if author != nil {
		author.addMade(challenge)
		s.unusedPlayers.Remove(author.ID)
	}
	return nil
}

func (p *player) addMade(challenge *store.Puzzle) {
	p.made.add(placeAmongMade(challenge))
	if challenge.Receipt == (store.Receipt{}) {
		return
	}
	if p.madeByKey == nil {
		p.madeByKey = map[store.Digest]uuid.UUID{}
	}
	p.madeByKey[challenge.Receipt.Key] = challenge.ID
}

// ChallengesBy implements store.Challenges.
func (s *Store) ChallengesBy(_ context.Context, author uuid.UUID, before store.Cursor, limit int) (made []store.MadeChallenge, _ error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	p := s.player(author)
	if p == nil {
		return nil, nil
	}
	for _, each := range slices.Backward(p.made.page(before, limit)) {
		challenge := store.MadeChallenge{Puzzle: s.puzzles[each.id].record}
		for _, band := range s.ranking(each.id).counts() {
			challenge.Played += band.Games
		}
		made = append(made, challenge)
	}
	return made, nil
}

// ChallengeByKey implements store.Challenges.
func (s *Store) ChallengeByKey(_ context.Context, author uuid.UUID, key store.Digest) (store.Puzzle, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	p := s.player(author)
	if p == nil || p.madeByKey[key] == uuid.Nil {
		return store.Puzzle{}, store.ErrNotFound
	}
	return s.puzzles[p.madeByKey[key]].record, nil
}

// DeleteChallenge implements store.Challenges.
func (s *Store) DeleteChallenge(_ context.Context, id uuid.UUID) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	if stored, found := s.puzzles[id]; found && stored.record.Kind == store.Challenge {
		s.dropPuzzle(id)
	}
	return nil
}
