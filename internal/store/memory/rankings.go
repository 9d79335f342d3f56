package memory

import (
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/store"
)

// largestBand bounds how many games have to move when one is inserted among them.
const largestBand = 1024

// ranking is a puzzle's games with each score.
type ranking [store.Lost + 1]bands

// bands are the games with one score, quickest first, in stretches that are never empty.
type bands []order

func bySpeed(p store.Place) place { return place{p.Took.Milliseconds(), p.ID} }

// find returns the index of the band in which a place belongs. There must be a band.
func (b bands) find(p place) int {
	at, _ := slices.BinarySearchFunc(b, p, func(band order, p place) int { return band[len(band)-1].compare(p) })
	return min(at, len(b)-1)
}

func (b bands) with(p place) bands {
	if len(b) == 0 {
		return bands{{p}}
	}
	at := b.find(p)
	b[at].add(p)
	if full := b[at]; len(full) > largestBand {
		return slices.Replace(b, at, at+1, slices.Clone(full[:largestBand/2]), slices.Clone(full[largestBand/2:]))
	}
	return b
}

func (b bands) without(p place) bands {
	at := b.find(p)
	b[at].remove(p)
	if len(b[at]) == 0 {
		return slices.Delete(b, at, at+1)
	}
	return b
}

func (b bands) between(from, to place) (count int) {
	if len(b) == 0 {
		return 0
	}
	for _, band := range b[b.find(from) : b.find(to)+1] {
		count += band.before(to) - band.before(from)
	}
	return count
}

func (s *Store) addToRanking(game *store.Game) {
	if s.rankings[game.Puzzle] == nil {
		s.rankings[game.Puzzle] = &ranking{}
	}
	ranked, at := s.rankings[game.Puzzle], game.Place()
	ranked[at.Score] = ranked[at.Score].with(bySpeed(at))
}

func (s *Store) removeFromRanking(game *store.Game) {
	ranked, at := s.rankings[game.Puzzle], game.Place()
	ranked[at.Score] = ranked[at.Score].without(bySpeed(at))
	if !slices.ContainsFunc(ranked[:], func(b bands) bool { return len(b) > 0 }) {
		delete(s.rankings, game.Puzzle)
	}
}

// ranking is empty for a puzzle that nobody has finished.
func (s *Store) ranking(puzzle uuid.UUID) *ranking {
	if ranked, found := s.rankings[puzzle]; found {
		return ranked
	}
	return &ranking{}
}

// Results implements store.Rankings.
func (s *Store) Results(_ context.Context, puzzle uuid.UUID, limit int) (store.Results, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	ranked := s.ranking(puzzle)
	return store.Results{Bands: ranked.counts(), Best: s.best(ranked, limit)}, nil
}

func (r *ranking) counts() (counts []store.Band) {
	for score, bands := range r {
		for _, band := range bands {
			from := store.Place{Score: score, Took: time.Duration(band[0].millis) * time.Millisecond, ID: band[0].id}
			counts = append(counts, store.Band{From: from, Games: len(band)})
		}
	}
	return counts
}

func (s *Store) best(ranked *ranking, limit int) (best []store.RankedGame) {
	for _, bands := range ranked[:store.Lost] {
		for _, band := range bands {
			for _, win := range band {
				if len(best) == limit {
					return best
				}
				game, _ := s.games.get(win.id)
				best = append(best, store.RankedGame{Name: s.player(game.Owner).shownName(), Game: game})
			}
		}
	}
	return best
}

// Quicker implements store.Rankings.
func (s *Store) Quicker(_ context.Context, puzzle uuid.UUID, band store.Band, before store.Place) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.ranking(puzzle)[before.Score].between(bySpeed(band.From), bySpeed(before)), nil
}
