package sqlstore

import (
	"database/sql"
	"encoding/binary"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/calendar"
	"fivesix/internal/engine"
	"fivesix/internal/store"
	"fivesix/internal/store/storetest"
)

// randomGame is any game that schema 9 could hold of a player's.
func randomGame(random *rand.Rand, owner, puzzle uuid.UUID) store.Game {
	words := store.ReadWords(nil, "SEÑOR SUEÑO SEÑAL")
	either := func() bool { return random.IntN(2) == 0 }
	game := store.Game{
		ID: uuid.New(), Language: []string{"en", "EN", "es"}[random.IntN(3)], Source: engine.Source(random.IntN(4)), NoHints: either(),
		Kind: store.Kind(random.IntN(4)), Owner: owner, OwnSecret: random.IntN(8) == 0, CreatedAt: storetest.Start, ExpiresAt: store.Never,
	}
	switch game.Kind {
	case store.Daily:
		game.Puzzle, game.Day = puzzle, calendar.Day(1000+random.IntN(200))
		game.CreatedAt = game.Day.ClosesAt().Add(-time.Duration(random.IntN(3)) * time.Millisecond)
	case store.Challenge:
		game.Puzzle = puzzle
	case store.RaceGame:
		game.Race, game.TimeLimit = uuid.New(), time.Minute
	default:
		game.ExpiresAt = storetest.Start.Add(time.Hour)
	}
	rules := engine.Rules{WordLength: 5, MaxAttempts: 1 + random.IntN(10), Difficulty: engine.Difficulty(random.IntN(3)), Dictionary: either()}
	var guesses []engine.Word
	for turn := range random.IntN(rules.MaxAttempts + 1) {
		guesses = append(guesses, words[1+random.IntN(2)])
		game.Keys[turn] = store.KeyHash(random.Uint64() << random.IntN(100))
		game.HintTurns |= uint16(random.IntN(2)) << turn
	}
	if len(guesses) > 0 && either() {
		guesses[len(guesses)-1] = words[0]
	}
	game.State, _ = engine.Restore(rules, words[:1], guesses, false)
	if random.IntN(4) == 0 {
		game.State, _ = game.State.Resign()
	}
	if game.Finished() {
		game.Took = time.Duration(1<<random.IntN(36)-1+random.Int64N(3)) * time.Millisecond
	}
	return game
}

func insertAsSchema9(db *sql.Tx, game store.Game) error {
	var keys []byte
	for _, key := range game.Keys[:game.State.Attempts()] {
		keys = binary.BigEndian.AppendUint64(keys, uint64(key))
	}
	score := 0
	if game.HasResult() {
		if score = 11; game.Score().Won {
			score = game.State.Attempts()
		}
	}
	rules := game.State.Rules()
	_, err := db.Exec(`INSERT INTO games (id, version, language, max_attempts, difficulty, dictionary, secret, guesses, key_hashes, resigned,
		created_at, expires_at, owner, puzzle, day, own_secret, score, took, hint_turns, secret_from, no_hints, race, time_limit)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, $20, $21, $22, nullif($23, 0))`,
		game.ID[:], game.Version(), game.Language, rules.MaxAttempts, rules.Difficulty.String(), rules.Dictionary, game.State.Secret().String(),
		string(store.AppendWords(nil, game.State.Guesses())), append([]byte{}, keys...), game.State.Resigned(),
		game.CreatedAt.UnixMilli(), game.ExpiresAt.UnixMilli(), game.Owner[:], nullable(game.Puzzle), int(game.Day), game.OwnSecret, score,
		game.Took.Milliseconds(), int(game.HintTurns), int(game.Source), game.NoHints, nullable(game.Race), game.TimeLimit.Milliseconds())
	return err
}

// rowsOf is a table as text, in an order that is the same for the same rows.
func (d database) rowsOf(table, columns string) string {
	var texts []string
	for name := range strings.FieldsSeq(columns) {
		texts = append(texts, `coalesce(CAST(`+name+` AS TEXT), '')`)
	}
	return d.value(`SELECT string_agg(line, ' ' ORDER BY line) FROM (SELECT ` + strings.Join(texts, ` || ',' || `) + ` AS line FROM ` + table + `) AS lines`)
}

// Migrating a game must give exactly what storing it now would.
func TestSchema9IsMigratedAsItWouldBeWritten(t *testing.T) {
	onBoth(t, func(migrated database) {
		ctx, random := migrated.Context(), rand.New(rand.NewPCG(5, 6))
		written := newDatabase(migrated.T, migrated.kind)
		migrated.loadSample(8) // which has a group
		written.loadSample(8)
		migrated.exec(stepAfter(8, sqliteScripts))
		player, puzzles, _ := samplePlay()
		games, now := make([]store.Game, 400), written.open()
		before, err := migrated.connect().Begin()
		storetest.Want(migrated, err, nil)
		for i := range games {
			games[i] = randomGame(random, player.ID, puzzles[0].ID)
			storetest.Want(migrated, errors.Join(insertAsSchema9(before, games[i]), now.CreateGame(ctx, games[i])), nil)
		}
		storetest.Want(migrated, before.Commit(), nil)

		s := migrated.open()
		for _, game := range games {
			storetest.WantStored(migrated, s, game)
			// A move is saved only over these exact bytes.
			_, err := queryOne(ctx, s.fastRead, scanColumn[int], `SELECT day FROM games WHERE id = $1 AND state = $2`, game.ID[:], stateOf(&game))
			storetest.Want(migrated, err, nil)
		}
		for table, columns := range map[string]string{
			"games":   "day finished created_at expires_at",
			"results": "day language boards difficulty won attempts hints created_at took band",
			"bands":   "won attempts hints start games",
		} {
			if got, want := migrated.rowsOf(table, columns), written.rowsOf(table, columns); got != want {
				migrated.Errorf("%s has\n%s\nwant\n%s", table, got, want)
			}
		}
		group, _ := sampleGroup()
		for day := calendar.Day(1000); day < 1200; day++ {
			got, gotErr := s.DailyScores(ctx, group, 1, day, day)
			want, wantErr := now.DailyScores(ctx, group, 1, day, day)
			storetest.Want(migrated, errors.Join(gotErr, wantErr), nil)
			// Schema 9 also scored a daily that was finished late, and its tables must not change.
			for _, game := range games {
				if score := game.Score(); game.Day == day && strings.EqualFold(game.Language, group.Language) && game.HasResult() && day.CountsForStreak(game.CreatedAt) && !game.ScoresInGroups() {
					want[player.ID] = append(want[player.ID], store.DailyScore{Won: score.Won, Attempts: uint8(score.Attempts), Hints: uint8(score.Hints)})
				}
			}
			missing := func(score store.DailyScore) bool { return !slices.Contains(got[player.ID], score) }
			if len(got[player.ID]) != len(want[player.ID]) || slices.ContainsFunc(want[player.ID], missing) {
				migrated.Errorf("day %d has %v, want %v", day, got, want)
			}
		}
	})
}

func TestTheMigrationDeletesARaceThatNobodyIsIn(t *testing.T) {
	onBoth(t, func(d database) {
		d.loadSample(9)
		d.exec(`DELETE FROM entrants`)
		d.open()
		d.wantValue(`SELECT count(*) FROM races`, "0")
	})
}

func TestTheMigrationDeletesACodeWhoseDeviceIsGone(t *testing.T) {
	onBoth(t, func(d database) {
		d.loadSample(6)
		d.exec(`DELETE FROM devices; UPDATE players SET token_hash = id`) // as when both were signed out
		s, paired := d.open(), samplePaired()
		wantDevices(d, s, paired.player.ID)
		_, err := s.PairingCode(d.Context(), paired.code.Hash)
		storetest.Want(d, err, store.ErrNotFound)
	})
}

// Each is how schema 9's release begins to check or change a token, a game, a result or a group.
func TestAReplicaOfSchema9CanDamageNothing(t *testing.T) {
	onBoth(t, func(d database) {
		d.loadSample(9)
		for _, migrated := range []bool{false, true} {
			if migrated {
				d.open()
			}
			db := d.connect()
			for _, released := range []string{
				`SELECT id FROM players WHERE token_hash = id`,
				`UPDATE players SET token_hash = id WHERE FALSE`,
				`INSERT INTO players (id, token_hash, name, expires_at) SELECT id, id, '', 0 FROM puzzles WHERE FALSE`,
				`SELECT secret, guesses FROM games`,
				`UPDATE games SET version = 2, guesses = '' WHERE FALSE`,
				`SELECT score FROM bands`,
				`UPDATE groups SET joins = joins + 1 WHERE FALSE`,
			} {
				if _, err := db.Exec(released); (err != nil) != migrated {
					d.Errorf("migrated: %t; %s gave %v", migrated, released, err)
				}
			}
			storetest.Want(d, db.Close(), nil)
		}
	})
}
