package sqlstore

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/engine"
	"fivesix/internal/store"
)

// Each write to a race, its roster or its games locks the race's row first. That puts them
// in one order, which is also the order of finishing.
const lockRace = `UPDATE races SET version = version + 1 WHERE id = $1`

// CreateRace implements store.Races.
func (s *Store) CreateRace(ctx context.Context, race store.Race, host store.Entry) error {
	return s.moves.write(ctx, host.Player[:], insertRace(race), insertEntry(race.ID, host, store.ErrConflict))
}

// CreateRematch implements store.Races.
func (s *Store) CreateRematch(ctx context.Context, earlier, race store.Race, host store.Entry) error {
	link := &statement{
		query: `UPDATE races SET version = version + 1, next_race = $2 WHERE id = $1 AND coalesce(next_race, $2) = coalesce($3, $2)`,
		args:  []any{earlier.ID[:], race.ID[:], nullable(earlier.Next)}, ifNone: store.ErrConflict,
	}
	return s.moves.write(ctx, earlier.ID[:], link, insertRace(race), insertEntry(race.ID, host, store.ErrConflict))
}

func insertRace(race store.Race) *statement {
	rules := race.Start.Rules()
	return &statement{
		query: `INSERT INTO races (id, version, language, max_attempts, difficulty, dictionary, secret, any_length, no_repeats, time_limit, expires_at)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)`,
		args: []any{
			race.ID[:], race.Version, race.Language, rules.MaxAttempts, rules.Difficulty.String(), rules.Dictionary, race.Start.Secret().String(),
			race.AnyLength, race.NoRepeats, race.TimeLimit.Milliseconds(), race.ExpiresAt.UnixMilli(),
		},
	}
}

// insertEntry fails with ifTaken, unless that is nil, if the entry or its key exists already.
func insertEntry(race uuid.UUID, entry store.Entry, ifTaken error) *statement {
	return &statement{
		query: `INSERT INTO entrants (race_id, player, seat, spectator, key_hash, body_hash)
			SELECT id, $2, version, $3, $4, $5 FROM races WHERE id = $1 ON CONFLICT DO NOTHING`,
		args: []any{race[:], entry.Player[:], entry.Spectator, nullable(entry.Receipt.Key), nullable(entry.Receipt.Body)}, ifNone: ifTaken,
	}
}

// changeRoster runs statements if a race has not started.
func (s *Store) changeRoster(ctx context.Context, id uuid.UUID, statements ...*statement) error {
	checks := []*statement{
		{query: lockRace, args: []any{id[:]}, ifNone: store.ErrNotFound},
		{query: lockRace + ` AND starts_at = 0`, args: []any{id[:]}, ifNone: store.ErrRaceStarted},
	}
	return s.moves.write(ctx, id[:], append(checks, statements...)...)
}

// JoinRace implements store.Races.
func (s *Store) JoinRace(ctx context.Context, id uuid.UUID, entry store.Entry, mostRacers int) error {
	return s.changeRoster(ctx, id, insertEntry(id, entry, nil), &statement{
		query: lockRace + ` AND (SELECT count(*) FROM entrants WHERE race_id = $1 AND NOT spectator) <= $2`,
		args:  []any{id[:], mostRacers}, ifNone: store.ErrRaceFull,
	})
}

// LeaveRace implements store.Races.
func (s *Store) LeaveRace(ctx context.Context, id, player uuid.UUID) error {
	return s.changeRoster(ctx, id,
		&statement{query: `DELETE FROM entrants WHERE race_id = $1 AND player = $2`, args: []any{id[:], player[:]}},
		&statement{query: `DELETE FROM races WHERE id = $1 AND NOT EXISTS (SELECT 1 FROM entrants WHERE race_id = $1)`, args: []any{id[:]}})
}

// StartRace implements store.Races.
func (s *Store) StartRace(ctx context.Context, race store.Race, games []store.Game) error {
	statements := []*statement{{
		query: `UPDATE races SET version = version + 1, starts_at = $3, expires_at = $4 WHERE id = $1 AND version = $2`,
		args:  []any{race.ID[:], race.Version, race.StartsAt.UnixMilli(), race.ExpiresAt.UnixMilli()}, ifNone: store.ErrConflict,
	}}
	for i := range games {
		game := &games[i]
		statements = append(statements, insertGame(game), &statement{
			query: `UPDATE entrants SET game_id = $3 WHERE race_id = $1 AND player = $2`, args: []any{race.ID[:], game.Owner[:], game.ID[:]},
		})
	}
	return s.moves.write(ctx, race.ID[:], statements...)
}

// UpdateRaceGames implements store.Races.
func (s *Store) UpdateRaceGames(ctx context.Context, games []store.Game) error {
	race := games[0].Race[:]
	statements := []*statement{{query: lockRace, args: []any{race}}}
	for i := range games {
		game := &games[i]
		statements = append(statements, updateGame(game))
		if game.State.Status() == engine.Win {
			statements = append(statements, &statement{
				query: `UPDATE races SET wins = wins + 1, last_win = CASE WHEN last_win < $2 THEN $2 ELSE last_win END WHERE id = $1`,
				args:  []any{race, game.Took.Milliseconds()},
			}, &statement{
				query: `UPDATE entrants SET place = wins, won_after = last_win FROM races WHERE id = $1 AND race_id = $1 AND player = $2`,
				args:  []any{race, game.Owner[:]},
			})
		}
	}
	err := s.moves.write(ctx, race, statements...)
	for i := range games {
		s.remember(&games[i], err)
	}
	return err
}

// Race implements store.Races. It reads the games second, so that a race which has started
// cannot seem to have none.
func (s *Store) Race(_ context.Context, id uuid.UUID) (store.Race, []store.Entrant, error) {
	var (
		race      = store.Race{ID: id}
		start     state
		timeLimit int64
	)
	entrants, err := lookUpAll(s, func(row row) (e store.Entrant, err error) {
		err = row.Scan(
			&race.Version, &race.Language, &start.rules.MaxAttempts, &start.difficulty, &start.rules.Dictionary, &start.secret,
			&race.AnyLength, &race.NoRepeats, &timeLimit, optionalMillis{&race.StartsAt}, millis{&race.ExpiresAt}, &race.Next,
			&e.ID, &e.Name, &e.Spectator, &e.Banned, millis{&e.ExpiresAt})
		return e, err
	}, `SELECT version, language, max_attempts, difficulty, dictionary, secret, any_length, no_repeats, time_limit, starts_at,
			races.expires_at, next_race, player, `+shownName+`, spectator, banned, players.expires_at
		FROM races JOIN entrants ON race_id = races.id JOIN players ON players.id = player WHERE races.id = $1 ORDER BY seat`, id[:])
	if err != nil {
		return store.Race{}, nil, err
	}
	if len(entrants) == 0 {
		return store.Race{}, nil, store.ErrNotFound
	}
	race.TimeLimit = time.Duration(timeLimit) * time.Millisecond
	if race.Start, err = start.restore(); err == nil && !race.StartsAt.IsZero() {
		err = s.addGames(id, entrants)
	}
	return race, entrants, err
}

func (s *Store) addGames(race uuid.UUID, entrants []store.Entrant) error {
	racers, err := lookUpAll(s, func(row row) (racer store.Entrant, _ error) {
		var took int64
		game, err := scanGameAnd(row, &racer.Rank, &took)
		racer.Game, racer.Took = &game, time.Duration(took)*time.Millisecond
		return racer, err
	}, `SELECT `+gameColumns+`, place, won_after FROM entrants JOIN games ON id = game_id WHERE race_id = $1`, race[:])
	for _, racer := range racers {
		if at := slices.IndexFunc(entrants, func(e store.Entrant) bool { return e.ID == racer.Game.Owner }); at >= 0 {
			racer.Member = entrants[at].Member
			entrants[at] = racer
		}
	}
	return err
}

// RaceByKey implements store.Races.
func (s *Store) RaceByKey(_ context.Context, player uuid.UUID, key store.Digest) (uuid.UUID, store.Receipt, error) {
	receipt := store.Receipt{Key: key}
	id, err := lookUpOne(s, func(row row) (id uuid.UUID, err error) {
		err = row.Scan(&id, hash(receipt.Body[:]))
		return id, err
	}, `SELECT race_id, body_hash FROM entrants WHERE player = $1 AND key_hash = $2`, player[:], key[:])
	return id, receipt, err
}

// idsAtOnce is the length of selectVersions's list. A shorter one is padded with nulls, so
// that there is one statement to prepare.
const idsAtOnce = 50

var selectVersions = func() string {
	places := make([]string, idsAtOnce)
	for i := range places {
		places[i] = fmt.Sprint("$", i+1)
	}
	return `SELECT id, version FROM races WHERE id IN (` + strings.Join(places, ", ") + `)`
}()

// RaceVersions implements store.Races.
func (s *Store) RaceVersions(ctx context.Context, ids []uuid.UUID) (map[uuid.UUID]int, error) {
	versions := make(map[uuid.UUID]int, len(ids))
	scan := func(current row) error {
		var id uuid.UUID
		var version int64
		err := current.Scan(hash(id[:]), &version)
		versions[id] = int(version)
		return err
	}
	var group []*lookup
	for some := range slices.Chunk(ids, idsAtOnce) {
		args := make([]any, idsAtOnce)
		for i := range some {
			args[i] = some[i][:]
		}
		group = append(group, &lookup{query: selectVersions, args: args, scan: scan})
	}
	if err := s.reportEach(ctx, group); err != nil {
		return nil, err
	}
	return versions, nil
}
