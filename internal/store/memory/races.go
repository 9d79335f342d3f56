package memory

import (
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/engine"
	"fivesix/internal/store"
)

type race struct {
	store.Race
	entrants []*entrant // in the order in which they joined
	wins     int
	lastWin  time.Duration
}

type entrant struct {
	store.Entry
	game uuid.UUID
	rank int
	took time.Duration
}

// race returns nil if there is no such race.
func (s *Store) race(id uuid.UUID) *race {
	if stored, found := s.races[id]; found {
		return stored.record
	}
	return nil
}

// CreateRace implements store.Races.
func (s *Store) CreateRace(_ context.Context, record store.Race, host store.Entry) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.addRace(record, host)
}

// CreateRematch implements store.Races.
func (s *Store) CreateRematch(_ context.Context, earlier, record store.Race, host store.Entry) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	before := s.race(earlier.ID)
	if before == nil || before.Next != earlier.Next {
		return store.ErrConflict
	}
	if err := s.addRace(record, host); err != nil {
		return err
	}
	before.Next = record.ID
	before.Version++
	return nil
}

func (s *Store) addRace(record store.Race, host store.Entry) error {
	if _, taken := s.racesByKey[raceKey{host.Player, host.Receipt.Key}]; taken {
		return store.ErrConflict
	}
	r := &race{Race: record}
	if err := s.addEntrant(r, host); err != nil {
		return err
	}
	s.races[r.ID] = s.raceExpiry.add(r, r.ExpiresAt)
	return nil
}

// raceKey is an idempotency key, which is its player's own.
type raceKey struct {
	player uuid.UUID
	key    store.Digest
}

// JoinRace implements store.Races.
func (s *Store) JoinRace(_ context.Context, id uuid.UUID, entry store.Entry, mostRacers int) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	r, err := s.waitingRace(id)
	if err != nil {
		return err
	}
	racers := 0
	for _, other := range r.entrants {
		if other.Player == entry.Player {
			return nil
		}
		if !other.Spectator {
			racers++
		}
	}
	if racers >= mostRacers && !entry.Spectator {
		return store.ErrRaceFull
	}
	r.Version++
	return s.addEntrant(r, entry)
}

func (s *Store) waitingRace(id uuid.UUID) (*race, error) {
	r := s.race(id)
	if r == nil {
		return nil, store.ErrNotFound
	}
	if !r.StartsAt.IsZero() {
		return nil, store.ErrRaceStarted
	}
	return r, nil
}

func (s *Store) addEntrant(r *race, entry store.Entry) error {
	p := s.player(entry.Player)
	if p == nil {
		return store.ErrNotFound
	}
	if s.entrants >= s.capacity {
		return store.ErrFull
	}
	if p.races == nil {
		p.races = map[uuid.UUID]*entrant{}
	}
	added := &entrant{Entry: entry}
	p.races[r.ID], r.entrants = added, append(r.entrants, added)
	if entry.Receipt != (store.Receipt{}) {
		s.racesByKey[raceKey{p.ID, entry.Receipt.Key}] = r.ID
	}
	s.entrants++
	s.unusedPlayers.Remove(p.ID)
	return nil
}

// LeaveRace implements store.Races.
func (s *Store) LeaveRace(_ context.Context, id, player uuid.UUID) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	r, err := s.waitingRace(id)
	if err != nil {
		return err
	}
	s.dropEntrant(r, player)
	return nil
}

// dropEntrant also deletes the race if that leaves it empty.
func (s *Store) dropEntrant(r *race, player uuid.UUID) {
	at := slices.IndexFunc(r.entrants, func(e *entrant) bool { return e.Player == player })
	if at < 0 {
		return
	}
	delete(s.racesByKey, raceKey{player, r.entrants[at].Receipt.Key})
	delete(s.player(player).races, r.ID)
	r.entrants = slices.Delete(r.entrants, at, at+1)
	r.Version++
	s.entrants--
	if len(r.entrants) == 0 {
		s.raceExpiry.remove(s.races[r.ID])
		delete(s.races, r.ID)
	}
}

func (s *Store) dropRace(r *race) {
	for len(r.entrants) > 0 {
		s.dropEntrant(r, r.entrants[0].Player)
	}
}

// StartRace implements store.Races.
func (s *Store) StartRace(_ context.Context, record store.Race, games []store.Game) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	r := s.race(record.ID)
	if r == nil || r.Version != record.Version {
		return store.ErrConflict
	}
	for added := range games {
		if err := s.addGame(&games[added]); err != nil {
			for i := range added {
				s.dropGame(&games[i])
			}
			return err
		}
	}
	for i := range games {
		s.player(games[i].Owner).races[r.ID].game = games[i].ID
	}
	r.StartsAt, r.ExpiresAt = record.StartsAt, record.ExpiresAt
	r.Version++
	s.raceExpiry.reschedule(s.races[r.ID], r.ExpiresAt)
	return nil
}

// UpdateRaceGames implements store.Races.
func (s *Store) UpdateRaceGames(_ context.Context, games []store.Game) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	for i := range games {
		if !s.isNextVersion(&games[i]) {
			return store.ErrConflict
		}
	}
	for i := range games {
		game := &games[i]
		s.games.put(*game)
		r := s.race(game.Race)
		if r == nil {
			continue
		}
		r.Version++
		if game.State.Status() == engine.Win {
			r.wins, r.lastWin = r.wins+1, max(r.lastWin, game.Took)
			winner := s.player(game.Owner).races[r.ID]
			winner.rank, winner.took = r.wins, r.lastWin
		}
	}
	return nil
}

// Race implements store.Races.
func (s *Store) Race(_ context.Context, id uuid.UUID) (store.Race, []store.Entrant, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	r := s.race(id)
	if r == nil {
		return store.Race{}, nil, store.ErrNotFound
	}
	entrants := make([]store.Entrant, len(r.entrants))
	for i, each := range r.entrants {
		entrants[i].Member = s.player(each.Player).member(each.Spectator)
		if game, found := s.games.get(each.game); found {
			entrants[i].Game, entrants[i].Rank, entrants[i].Took = &game, each.rank, each.took
		}
	}
	return r.Race, entrants, nil
}

// RaceByKey implements store.Races.
func (s *Store) RaceByKey(_ context.Context, player uuid.UUID, key store.Digest) (uuid.UUID, store.Receipt, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	id, found := s.racesByKey[raceKey{player, key}]
	if !found {
		return uuid.Nil, store.Receipt{}, store.ErrNotFound
	}
	return id, s.player(player).races[id].Receipt, nil
}

// RaceVersions implements store.Races.
func (s *Store) RaceVersions(_ context.Context, ids []uuid.UUID) (map[uuid.UUID]int, error) {
	versions := make(map[uuid.UUID]int, len(ids))
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, id := range ids {
		if r := s.race(id); r != nil {
			versions[id] = r.Version
		}
	}
	return versions, nil
}
