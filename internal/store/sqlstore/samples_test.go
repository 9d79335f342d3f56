package sqlstore

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/store"
	"fivesix/internal/store/storetest"
)

var writeSample = flag.Bool("write-sample", false, "write testdata for the newest schema")

// sample is a small database as one schema stored it. The files in testdata
// are never changed, and every later release must open them whole.
type sample struct {
	fill, check func(database, *Store)
}

var samples = []sample{
	{
		fill: func(d database, s *Store) {
			for _, game := range sampleGames() {
				storetest.Want(d, s.CreateGame(d.Context(), game), nil)
			}
		},
		check: func(d database, s *Store) {
			for _, game := range sampleGames() {
				storetest.WantStored(d, s, game)
			}
			storetest.Want(d, s.UpdateGame(d.Context(), storetest.Guess(sampleGames()[0], "crane")), nil)
		},
	},
	{
		fill: func(d database, s *Store) {
			player, puzzles, game := samplePlay()
			storetest.Want(d, errors.Join(s.CreatePlayer(d.Context(), player),
				s.CreatePuzzle(d.Context(), puzzles[0]), s.CreatePuzzle(d.Context(), puzzles[1]), s.CreateGame(d.Context(), game)), nil)
		},
		check: func(d database, s *Store) {
			player, puzzles, game := samplePlay()
			storetest.WantStored(d, s, game)
			player.SignedInAt = game.CreatedAt // the oldest trace of them
			if got, err := s.PlayerByToken(d.Context(), player.TokenHash); got != player {
				d.Errorf("the player is %+v, %v", got, err)
			}
			wantDevices(d, s, player.ID, player.Device)
			if got, err := s.ChallengesBy(d.Context(), player.ID, store.FirstPage, 10); len(got) != 1 || got[0].Puzzle != puzzles[1] {
				d.Errorf("the challenges are %+v, %v", got, err)
			}
			for _, puzzle := range puzzles {
				if got, err := s.Puzzle(d.Context(), puzzle.ID); got != puzzle {
					d.Errorf("the puzzle is %+v, %v", got, err)
				}
			}
			storetest.WantBuckets(d, s, game.Puzzle, []store.Game{game})
			if got, err := s.Results(d.Context(), game.Puzzle, 1); len(got.Best) != 1 || got.Best[0].Name != player.Name {
				d.Errorf("the results are %+v, %v", got, err)
			}
		},
	},
	{
		fill: func(d database, s *Store) { storetest.Want(d, s.CreateGame(d.Context(), sampleHinted()), nil) },
		check: func(d database, s *Store) {
			storetest.WantStored(d, s, sampleHinted())
			storetest.Want(d, s.UpdateGame(d.Context(), storetest.Guess(sampleHinted(), "crane")), nil)
		},
	},
	{
		fill: func(d database, s *Store) {
			player, puzzles, game := samplePlay()
			storetest.Want(d, errors.Join(s.CreatePlayer(d.Context(), player), s.CreatePuzzle(d.Context(), puzzles[0]), s.CreateGame(d.Context(), game)), nil)
		},
		check: func(d database, s *Store) {
			player, _, game := samplePlay()
			storetest.WantBuckets(d, s, game.Puzzle, []store.Game{game})
			storetest.Want(d, s.DeletePlayer(d.Context(), player.ID), nil)
			storetest.WantBuckets(d, s, game.Puzzle, nil)
		},
	},
	{
		fill: func(d database, s *Store) {
			challenge, game := sampleSourced()
			storetest.Want(d, errors.Join(s.CreatePuzzle(d.Context(), challenge), s.CreateGame(d.Context(), game)), nil)
		},
		check: func(d database, s *Store) {
			challenge, game := sampleSourced()
			if got, err := s.Puzzle(d.Context(), challenge.ID); got != challenge {
				d.Errorf("the challenge is %+v, %v", got, err)
			}
			storetest.WantStored(d, s, game)
			game = storetest.Guess(game, "crane")
			storetest.Want(d, s.UpdateGame(d.Context(), game), nil)
			storetest.WantStored(d, s, game)
		},
	},
	{
		fill: func(d database, s *Store) {
			ctx, paired := d.Context(), samplePaired()
			storetest.Want(d, errors.Join(s.CreatePlayer(ctx, paired.player), s.AddDevice(ctx, paired.player.ID, paired.second, 100, nil),
				s.CreatePairingCode(ctx, paired.code, 5), s.CreatePuzzle(ctx, paired.challenge), s.CreateGame(ctx, paired.game)), nil)
		},
		check: func(d database, s *Store) {
			ctx, paired := d.Context(), samplePaired()
			wantDevices(d, s, paired.player.ID, paired.player.Device, paired.second)
			storetest.WantStored(d, s, paired.game)
			if got, err := s.ChallengeByKey(ctx, paired.player.ID, paired.challenge.Fingerprint.Key); got != paired.challenge {
				d.Errorf("the challenge is %+v, %v", got, err)
			}
			if got, err := s.PairingCode(ctx, paired.code.Hash); got != paired.code {
				d.Errorf("the code is %+v, %v", got, err)
			}
			renewed := storetest.NewDevice(time.Hour)
			storetest.Want(d, s.ReplaceDevices(ctx, paired.player.ID, paired.second.TokenHash, renewed), nil)
			wantDevices(d, s, paired.player.ID, renewed)
		},
	},
	{
		fill: func(d database, s *Store) {
			user, daily, game := sampleOperated()
			_, err := s.ReplaceDaily(d.Context(), daily, false)
			storetest.Want(d, errors.Join(err, s.CreatePlayer(d.Context(), user), s.CreateGame(d.Context(), game)), nil)
		},
		check: func(d database, s *Store) {
			user, daily, _ := sampleOperated()
			storetest.WantPlayer(d, s, user)
			wantDevices(d, s, user.ID)
			if got, err := s.Puzzle(d.Context(), daily.ID); got != daily {
				d.Errorf("the daily is %+v, %v", got, err)
			}
			if got, err := s.Turnouts(d.Context(), []uuid.UUID{daily.ID}); len(got) != 1 || got[0] != (store.Turnout{InPlay: 1}) {
				d.Errorf("the turnout is %+v, %v", got, err)
			}
		},
	},
	{
		fill: func(d database, s *Store) {
			player, puzzles, game := samplePlay()
			group, founder := sampleGroup()
			storetest.Want(d, errors.Join(s.CreatePlayer(d.Context(), player), s.CreatePuzzle(d.Context(), puzzles[0]),
				s.CreateGame(d.Context(), game), s.CreateGroup(d.Context(), group, founder, storetest.HighGroupLimits)), nil)
		},
		check: func(d database, s *Store) {
			group, founder := sampleGroup()
			if got, err := s.GroupByCode(d.Context(), group.InviteCode); got != group {
				d.Errorf("the group is %+v, %v", got, err)
			}
			if got, err := s.Memberships(d.Context(), founder.Player); len(got) != 1 || got[0] != founder {
				d.Errorf("the memberships are %+v, %v", got, err)
			}
			if got, err := s.DailyScores(d.Context(), group, 1, 1800, 1900); !slices.Equal(got[founder.Player], []store.DailyScore{{Won: true, Attempts: 2}}) {
				d.Errorf("the scores are %+v, %v", got, err)
			}
		},
	},
	{
		fill: func(d database, s *Store) {
			ctx := d.Context()
			player, race, game := sampleRace()
			storetest.Want(d, errors.Join(s.CreatePlayer(ctx, player), s.CreateRace(ctx, race, store.Entry{Player: player.ID}),
				s.StartRace(ctx, race, []store.Game{game}), s.UpdateGame(ctx, storetest.Guess(game, "candy"))), nil)
		},
		check: func(d database, s *Store) {
			player, race, game := sampleRace()
			game = storetest.Guess(storetest.Guess(game, "candy"), "crane")
			storetest.Want(d, s.UpdateGame(d.Context(), game), nil)
			got, entrants, err := s.Race(d.Context(), race.ID)
			race.Version = got.Version
			if got != race || len(entrants) != 1 || entrants[0].Name != player.Name || *entrants[0].Game != game || entrants[0].Rank != 1 {
				d.Errorf("the race is %+v, %+v, %v", got, entrants, err)
			}
		},
	},
	{
		fill: func(d database, s *Store) {
			ctx := d.Context()
			player, daily, game := sampleBoards()
			group, founder := sampleGroup()
			storetest.Want(d, errors.Join(s.CreatePlayer(ctx, player), s.CreatePuzzle(ctx, daily), s.CreateGame(ctx, game),
				s.CreateGame(ctx, sampleGames()[0]), s.CreateGroup(ctx, group, founder, storetest.HighGroupLimits),
				s.AddDevice(ctx, player.ID, sampleEnded, 2, nil), s.DeleteDevice(ctx, player.ID, sampleEnded.TokenHash)), nil)
		},
		check: func(d database, s *Store) {
			player, daily, game := sampleBoards()
			storetest.WantStored(d, s, game)
			storetest.WantBuckets(d, s, daily.ID, []store.Game{game})
			if got, err := s.Puzzle(d.Context(), daily.ID); got != daily {
				d.Errorf("the daily is %+v, %v", got, err)
			}
			storetest.Want(d, s.UpdateGame(d.Context(), storetest.Guess(sampleGames()[0], "crane")), nil)
			storetest.Want(d, s.AddDevice(d.Context(), player.ID, sampleEnded, 2, nil), store.ErrTokenRevoked)
		},
	},
	{
		fill: func(d database, s *Store) {
			player, signUp, game := sampleRetries()
			storetest.Want(d, errors.Join(s.CreateSignUp(d.Context(), player, signUp), s.CreateGame(d.Context(), game)), nil)
		},
		check: func(d database, s *Store) {
			_, signUp, game := sampleRetries()
			if got, err := s.SignUpByKey(d.Context(), signUp.Fingerprint.Key); got != signUp {
				d.Errorf("the sign-up is %+v, %v", got, err)
			}
			storetest.WantStored(d, s, game)
			storetest.Want(d, s.UpdateGame(d.Context(), storetest.Guess(game, "crane")), nil)
		},
	},
	{
		fill: func(d database, s *Store) {
			ctx := d.Context()
			player, code, passkey := sampleRecovery()
			_, err := s.SiteKey(ctx, store.SiteKey{1})
			storetest.Want(d, errors.Join(err, s.CreatePlayer(ctx, player), s.SetRecoveryCode(ctx, code, player.TokenHash), s.AddPasskey(ctx, passkey, 1, player.TokenHash)), nil)
		},
		check: func(d database, s *Store) {
			player, code, passkey := sampleRecovery()
			wantDevices(d, s, player.ID, player.Device)
			if got, err := s.SiteKey(d.Context(), store.SiteKey{2}); got != (store.SiteKey{1}) {
				d.Errorf("the site's key is %v, %v", got, err)
			}
			if got, err := s.RecoveryCode(d.Context(), code.Hash); got != code {
				d.Errorf("the code is %+v, %v", got, err)
			}
			if got, err := s.Passkeys(d.Context(), player.ID); !reflect.DeepEqual(got, []store.Passkey{passkey}) {
				d.Errorf("the passkeys are %+v, %v", got, err)
			}
		},
	},
	{fill: fillHosts, check: checkHosts},
	{fill: fillLists, check: checkLists},
}

func (d database) samplePath(schema int) string {
	return fmt.Sprintf("testdata/schema-%d.%s", schema, map[string]string{"sqlite": "sqlite", "postgres": "postgres.sql"}[d.kind])
}

// loadSample fills the database as an earlier schema stored it.
func (d database) loadSample(schema int) {
	d.Helper()
	content, err := os.ReadFile(d.samplePath(schema))
	storetest.Want(d, err, nil)
	if d.kind == "sqlite" {
		storetest.Want(d, os.WriteFile(d.address, content, 0o600), nil)
	} else {
		d.exec(string(content))
	}
}

func TestEverySchemaOpens(t *testing.T) {
	t.Parallel()
	if newestSchema != len(samples) {
		t.Fatal("add a sample for the new schema, and run this test with -write-sample")
	}
	if *writeSample {
		onBothSequentially(t, writeNewestSample)
	}
	for i, sample := range samples {
		onBothSequentially(t, func(d database) {
			d.loadSample(i + 1)
			sample.check(d, d.open())
		})
	}
}

func writeNewestSample(d database) {
	samples[len(samples)-1].fill(d, d.open())
	path := d.samplePath(len(samples))
	if d.kind == "sqlite" {
		storetest.Want(d, BackUpSQLite(d.Context(), d.address, path), nil)
		return
	}
	dump, err := exec.Command("pg_dump", "--inserts", "--no-owner", d.address).Output()
	storetest.Want(d, err, nil)
	script := regexp.MustCompile(`(?m)^(--.*|SET .*|\\.*|)\n`).ReplaceAllString(string(dump), "")
	storetest.Want(d, os.WriteFile(path, []byte(strings.TrimSpace(script)+"\n"), 0o644), nil)
}
