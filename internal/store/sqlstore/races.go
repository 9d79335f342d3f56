package sqlstore

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/google/uuid"

	"fivesix/internal/engine"
	"fivesix/internal/store"
)

const (
	raceColumns = initialStateColumns + `, races.id, version, language, any_length, no_repeats, time_limit, starts_at, races.expires_at, next_race,
		chosen_from, dictionary_waived`
	selectRace = `SELECT ` + raceColumns + ` FROM races WHERE id = $1`
	// Each write to a race, its roster or its games raises its version. That locks the race's
	// row, which puts the writes in one order, and so gives the order of finishing.
	bumpVersion = `UPDATE races SET version = version + 1 WHERE id = $1`
)

func scanRace(row row) (store.Race, error) { return scanRaceAnd(row) }

// scanRaceAnd reads raceColumns, and any that follow them.
func scanRaceAnd(row row, more ...any) (race store.Race, err error) {
	var start initialStateRow
	var timeLimit int64
	var chosenFrom int
	err = row.Scan(slices.Concat(start.fields(), []any{
		fixedBytes(race.ID[:]), &race.Version, &race.Language, &race.AnyLength, &race.NoRepeats,
		&timeLimit, optionalMillis{&race.StartsAt}, millis{&race.ExpiresAt}, fixedBytes(race.Next[:]), &chosenFrom, &race.DictionaryWaived,
	}, more)...)
	if err != nil {
		return race, err
	}
	race.TimeLimit, race.ChosenFrom = milliDuration(timeLimit), engine.Source(chosenFrom)
	race.InitialState, err = start.game()
	return race, err
}

// withRace runs a transaction that locks a race first. It returns ifGone if there is no such race.
func (s *Store) withRace(ctx context.Context, id uuid.UUID, ifGone error, work func(*tx, *store.Race) error) error {
	return s.transact(ctx, func(t *tx) error {
		race, err := queryOne(ctx, t.run, scanRace, selectRace+forUpdate, id[:])
		if errors.Is(err, store.ErrNotFound) {
			return ifGone
		} else if err != nil {
			return err
		}
		t.enqueue(bumpVersion, id[:])
		return work(t, &race)
	})
}

// inLobby is withRace for work that is refused once the race has started.
func (s *Store) inLobby(ctx context.Context, id uuid.UUID, work func(*tx, *store.Race) error) error {
	return s.withRace(ctx, id, store.ErrNotFound, func(t *tx, race *store.Race) error {
		if !race.StartsAt.IsZero() {
			return store.ErrRaceStarted
		}
		return work(t, race)
	})
}

func (t *tx) addRace(race *store.Race, entries ...store.Entry) {
	t.enqueue(`INSERT INTO races (`+initialStateColumns+`, id, version, language, any_length, no_repeats, time_limit, expires_at, chosen_from, dictionary_waived)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)`, append(initialStateValues(race.InitialState),
		race.ID[:], race.Version, race.Language, race.AnyLength, race.NoRepeats, race.TimeLimit.Milliseconds(), race.ExpiresAt.UnixMilli(),
		int(race.ChosenFrom), race.DictionaryWaived)...)
	for _, entry := range entries {
		t.addEntrant(race.ID, entry, race.Version)
	}
}

// CreateRace implements store.Races.
func (s *Store) CreateRace(ctx context.Context, race store.Race, host store.Entry) error {
	return s.transact(ctx, func(t *tx) error {
		t.addRace(&race, host)
		return nil
	})
}

// CreateRematch implements store.Races.
func (s *Store) CreateRematch(ctx context.Context, earlier, race store.Race, entries []store.Entry) error {
	return s.withRace(ctx, earlier.ID, store.ErrConflict, func(t *tx, stored *store.Race) error {
		if stored.Next != earlier.Next {
			return store.ErrConflict
		}
		t.enqueue(`UPDATE races SET next_race = $2 WHERE id = $1`, earlier.ID[:], race.ID[:])
		t.addRace(&race, entries...)
		t.inheritRemovals(race.ID, earlier.ID)
		return nil
	})
}

// ReplaceRaceWord implements store.Races.
func (s *Store) ReplaceRaceWord(ctx context.Context, race store.Race) error {
	return s.inLobby(ctx, race.ID, func(t *tx, _ *store.Race) error {
		t.enqueue(`UPDATE races SET (`+initialStateColumns+`, chosen_from, dictionary_waived) = ($1, $2, $3, $4, $5, $6) WHERE id = $7`,
			append(initialStateValues(race.InitialState), int(race.ChosenFrom), race.DictionaryWaived, race.ID[:])...)
		return nil
	})
}

// StartRace implements store.Races.
func (s *Store) StartRace(ctx context.Context, race store.Race, games []store.Game) error {
	return s.withRace(ctx, race.ID, store.ErrConflict, func(t *tx, stored *store.Race) error {
		if stored.Version != race.Version {
			return store.ErrConflict
		}
		t.enqueue(`UPDATE races SET starts_at = $2, expires_at = $3 WHERE id = $1`, race.ID[:], race.StartsAt.UnixMilli(), race.ExpiresAt.UnixMilli())
		for i := range games {
			game := &games[i]
			t.add(insertGame(game).first)
			t.enqueue(`UPDATE entrants SET game_id = $3 WHERE race_id = $1 AND player = $2`, race.ID[:], game.Owner[:], game.ID[:])
		}
		return nil
	})
}

// recordRaceMove is for the commit of each move in a race's game.
func recordRaceMove(game *store.Game) []*statement {
	race := game.Race[:]
	if game.State.Status() != engine.Win {
		return []*statement{newStatement(bumpVersion, race)}
	}
	return []*statement{
		newStatement(`UPDATE races SET version = version + 1, wins = wins + 1, last_win = CASE WHEN last_win < $2 THEN $2 ELSE last_win END
			WHERE id = $1`, race, game.Took.Milliseconds()),
		newStatement(`UPDATE entrants SET place = wins, won_after = last_win FROM races WHERE id = $1 AND race_id = $1 AND player = $2`,
			race, game.Owner[:]),
	}
}

// UpdateRaceGames implements store.Races.
func (s *Store) UpdateRaceGames(ctx context.Context, games []store.Game) error {
	writes := make([]*write, len(games))
	for i := range games {
		writes[i] = updateGame(&games[i])
	}
	err := s.transact(ctx, func(t *tx) error {
		err := t.apply(writes...)
		if err == nil && slices.ContainsFunc(writes, func(w *write) bool { return w.first.rowsAffected == 0 }) {
			return store.ErrConflict
		}
		return err
	})
	for i := range games {
		s.updateGameCache(&games[i], err)
	}
	return err
}

// Race implements store.Races. It reads the games second, so that a race which has started
// cannot seem to have none.
func (s *Store) Race(ctx context.Context, id uuid.UUID) (store.Race, []store.Entrant, error) {
	type seat struct {
		race    store.Race
		entrant store.Entrant
	}
	seats, err := queryAll(ctx, s.fastRead, func(row row) (taken seat, err error) {
		entrant := &taken.entrant
		taken.race, err = scanRaceAnd(row, append(memberFields(&entrant.Member), optionalMillis{&entrant.AwayFrom}, &entrant.Removed)...)
		return taken, err
	}, `SELECT `+raceColumns+`, `+memberColumns+`, away_from, removed
		FROM races JOIN entrants ON race_id = races.id JOIN players ON players.id = player WHERE races.id = $1 ORDER BY seat`, id[:])
	if len(seats) == 0 {
		return store.Race{}, nil, cmp.Or(err, store.ErrNotFound)
	}
	race, entrants := seats[0].race, make([]store.Entrant, len(seats))
	for i := range seats {
		entrants[i] = seats[i].entrant
	}
	if !race.StartsAt.IsZero() {
		err = s.addGames(ctx, id, entrants)
	}
	return race, entrants, err
}

func (s *Store) addGames(ctx context.Context, race uuid.UUID, entrants []store.Entrant) error {
	racers, err := queryAll(ctx, s.fastRead, func(row row) (racer store.Entrant, _ error) {
		var took int64
		game, err := scanGameAnd(row, &racer.Rank, &took)
		racer.Game, racer.Took = &game, milliDuration(took)
		return racer, err
	}, `SELECT `+gameColumns+`, place, won_after FROM entrants JOIN games ON id = game_id WHERE race_id = $1`, race[:])
	for _, racer := range racers {
		if at := slices.IndexFunc(entrants, func(e store.Entrant) bool { return e.ID == racer.Game.Owner }); at >= 0 {
			entrants[at].Game, entrants[at].Rank, entrants[at].Took = racer.Game, racer.Rank, racer.Took
		}
	}
	return err
}

// RaceByKey implements store.Races.
func (s *Store) RaceByKey(ctx context.Context, player uuid.UUID, key store.Digest) (uuid.UUID, store.Fingerprint, error) {
	type entry struct {
		race uuid.UUID
		body store.Digest
	}
	found, err := queryOne(ctx, s.fastRead, func(row row) (e entry, err error) {
		err = row.Scan(fixedBytes(e.race[:]), fixedBytes(e.body[:]))
		return e, err
	}, `SELECT race_id, body_hash FROM entrants WHERE player = $1 AND key_hash = $2`, player[:], key[:])
	return found.race, store.Fingerprint{Key: key, Body: found.body}, err
}

// idsPerQuery is the length of selectVersions's list. A shorter one is padded with nulls, so
// that there is one statement to prepare.
const idsPerQuery = 50

var selectVersions = func() string {
	places := make([]string, idsPerQuery)
	for i := range places {
		places[i] = fmt.Sprint("$", i+1)
	}
	return `SELECT id, version FROM races WHERE id IN (` + strings.Join(places, ", ") + `)`
}()

// RaceVersions implements store.Races.
func (s *Store) RaceVersions(ctx context.Context, ids []uuid.UUID) (map[uuid.UUID]int, error) {
	var argLists [][]any
	for some := range slices.Chunk(ids, idsPerQuery) {
		args := make([]any, idsPerQuery)
		for i := range some {
			args[i] = some[i][:]
		}
		argLists = append(argLists, args)
	}
	type race struct {
		id      uuid.UUID
		version int
	}
	races, err := queryEach(ctx, s.slowRead, func(row row) (r race, err error) {
		err = row.Scan(fixedBytes(r.id[:]), &r.version)
		return r, err
	}, selectVersions, argLists...)
	versions := make(map[uuid.UUID]int, len(races))
	for _, r := range races {
		versions[r.id] = r.version
	}
	return versions, err
}
