package sqlstore

import (
	"context"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/store"
)

const countEntrants = `SELECT count(*) FROM entrants WHERE race_id = $1`

func (t *tx) addEntrant(race uuid.UUID, entry store.Entry, seat int) {
	t.enqueue(`INSERT INTO entrants (race_id, player, seat, spectator, key_hash, body_hash, away_from) VALUES ($1, $2, $3, $4, $5, $6, $7)`,
		race[:], entry.Player[:], seat, entry.Spectator, nullable(entry.Fingerprint.Key), nullable(entry.Fingerprint.Body), millisOrZero(entry.AwayFrom))
}

// inheritRemovals also removes an entrant of the rematch who was removed after they asked for it.
func (t *tx) inheritRemovals(rematch, earlier uuid.UUID) {
	t.enqueue(`INSERT INTO entrants (race_id, player, seat, spectator, removed)
		SELECT races.id, player, 0, FALSE, TRUE FROM races, entrants WHERE races.id = $1 AND race_id = $2 AND removed
		ON CONFLICT (race_id, player) DO UPDATE SET removed = TRUE`, rematch[:], earlier[:])
}

// atMost returns store.ErrRaceFull if a count of a race's entrants is over the limit.
func (t *tx) atMost(limit int, count string, race uuid.UUID) error {
	found, err := t.count(count, race[:])
	if found > limit {
		return store.ErrRaceFull
	}
	return err
}

// JoinRace implements store.Races.
func (s *Store) JoinRace(ctx context.Context, id uuid.UUID, entry store.Entry, limits store.RaceLimits) error {
	return s.inLobby(ctx, id, func(t *tx, race *store.Race) error {
		removed, err := queryAll(ctx, t.run, scanColumn[bool], `SELECT removed FROM entrants WHERE race_id = $1 AND player = $2`, id[:], entry.Player[:])
		if len(removed) > 0 && removed[0] {
			return store.ErrRemoved
		} else if err != nil || len(removed) > 0 {
			return err
		}
		t.addEntrant(id, entry, race.Version+1)
		if err := t.atMost(limits.Racers, countEntrants+` AND NOT spectator AND NOT removed`, id); err != nil {
			return err
		}
		return t.atMost(limits.Entrants, countEntrants, id)
	})
}

// LeaveRace implements store.Races. A trigger deletes a race that is left empty.
func (s *Store) LeaveRace(ctx context.Context, id, player uuid.UUID) error {
	return s.inLobby(ctx, id, func(t *tx, _ *store.Race) error {
		t.enqueue(`DELETE FROM entrants WHERE race_id = $1 AND player = $2 AND NOT removed`, id[:], player[:])
		return nil
	})
}

// SetAway implements store.Races.
func (s *Store) SetAway(ctx context.Context, id, player uuid.UUID, from time.Time) error {
	return s.withRace(ctx, id, store.ErrNotFound, func(t *tx, _ *store.Race) error {
		t.enqueue(`UPDATE entrants SET away_from = $3 WHERE race_id = $1 AND player = $2`, id[:], player[:], millisOrZero(from))
		return nil
	})
}

// RemoveRacer implements store.Races. It frees any idempotency key of the entry, as leaving does.
func (s *Store) RemoveRacer(ctx context.Context, id, player uuid.UUID, limits store.RaceLimits) error {
	return s.withRace(ctx, id, store.ErrNotFound, func(t *tx, _ *store.Race) error {
		t.enqueue(`INSERT INTO entrants (race_id, player, seat, spectator, removed) VALUES ($1, $2, 0, FALSE, TRUE)
			ON CONFLICT (race_id, player) DO UPDATE SET removed = TRUE, key_hash = NULL`, id[:], player[:])
		return t.atMost(limits.Entrants, countEntrants, id)
	})
}
