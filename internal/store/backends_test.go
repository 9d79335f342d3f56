package store_test

import (
	"errors"
	"slices"
	"sync"
	"sync/atomic"
	"testing"

	"fivesix/internal/store"
	"fivesix/internal/store/pgtest"
	. "fivesix/internal/store/storetest"
	"fivesix/internal/store/teststore"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

// backends each make an empty store.
var backends = map[string]func(testing.TB) store.Backend{
	"memory":    func(t testing.TB) store.Backend { return teststore.New(t) },
	"sqlite":    teststore.SQLite,
	"postgres":  teststore.Postgres,
	"pgbouncer": teststore.PgBouncer,
}

func TestBackends(t *testing.T) {
	for backend, empty := range backends {
		t.Run(backend, func(t *testing.T) {
			t.Parallel()
			for name, test := range contract {
				t.Run(name, func(t *testing.T) { test(t, empty(t)) })
			}
		})
	}
}

// contract is what every backend must do.
var contract = map[string]func(*testing.T, store.Backend){
	"every state comes back whole":  roundTrip,
	"a missing game":                missingGame,
	"an id is taken once":           takenID,
	"a stale write is refused":      staleWrite,
	"a hint is a move":              hintedGame,
	"one of many writers wins":      racingWriters,
	"expired games go, in a batch":  expiry,
	"a move puts off the expiry":    expiryAfterMove,
	"an open store answers to Ping": func(t *testing.T, s store.Backend) { Want(t, s.Ping(t.Context()), nil) },

	"a player's id and token are taken once": takenPlayer,
	"a change touches only what it names":    changedPlayer,
	"a player's game comes back whole":       ownedRoundTrip,
	"a player's games come in pages":         pages,
	"outcomes are the games with a result":   outcomes,
	"a deleted player leaves nothing":        deletedPlayer,
	"a puzzle comes back whole":              puzzleRoundTrip,
	"a secret is drawn once in a round":      draws,
	"a daily can be replaced":                replacedDailies,
	"a daily's games are counted":            turnouts,
	"a group keeps its members in order":     groupMembers,
	"a group's limits hold at once":          groupLimits,
	"a group goes with its last player":      emptyGroups,
	"members' dailies are listed":            dailyScores,
	"wins are ranked":                        ranking,
	"bands count a crowd exactly":            crowdedRanking,
	"a long history is read apart":           manyOutcomes,
	"a life is never shortened":              neverShortened,
	"a deletion leaves no challenge":         deletionAgainstChallenges,
	"an expired player takes their games":    expiredPlayers,
	"an expired game leaves no result":       expiredScore,
	"a puzzle expires unless it is kept":     expiredPuzzles,

	"a sign-up's key is taken once":              signUpKeys,
	"a day's words differ":                       aDaysWordsDiffer,
	"counts of words are bounded":                wordCountsAreBounded,
	"a sign-up expires, or goes with its player": endOfSignUps,
	"only an expired game's id is freed":         freedGameID,

	"games are found among ids":            gamesAmong,
	"an author's challenges come in pages": challengePages,
	"an author's key is taken once":        challengeKeys,
	"a deleted challenge leaves its games": deletedChallenge,

	"each device has its own token":          ownTokens,
	"the oldest device makes room":           oldestDevice,
	"an ended token stays ended":             endedToken,
	"a replacement ends every token":         replacedDevices,
	"one of many replacements wins":          racingReplacements,
	"a code is spent once":                   spentCode,
	"a code dies with its maker":             orphanedCode,
	"no device outruns a replacement":        pairingAgainstReplacement,
	"the oldest code makes room":             oldestCode,
	"devices and codes go with their player": expiredDevices,
	"a repeated device is added once":        repeatedDevice,
	"the operator needs no device":           withNoDevice,

	"the first site key stays":        siteKey,
	"the oldest passkey makes room":   oldestPasskey,
	"no way in outruns a replacement": recoveryAgainstReplacement,

	"a race keeps its entrants in order":        raceRoster,
	"a race's limit holds at once":              raceLimit,
	"a removed racer stays out":                 removedRacers,
	"a race starts once, with its roster":       startedRace,
	"the first win saved ranks first":           raceRanks,
	"simultaneous wins have ranks of their own": simultaneousWins,
	"a race's games end together or not at all": racesEndWhole,
	"one of many rematches is made":             rematches,
	"each write raises a race's version":        raceVersions,
	"a race goes, and its games stay":           endOfRaces,

	"an external id is taken once":     takenExternalID,
	"an identity is linked once":       linkedIdentity,
	"an external id can be used again": freedExternalID,
	"a successor takes the identity":   replacedPlayer,
	"a lock keeps a name":              lockedName,
	"a banned name is not shown":       bannedName,
	"players are listed by id":         directory,
}

func wantList[T comparable](t *testing.T, got []T, want ...T) {
	t.Helper()
	if !slices.Equal(got, want) {
		t.Fatalf("got %+v\nwant %+v", got, want)
	}
}

// wantSet takes wanted items that all differ, in any order.
func wantSet[T comparable](t *testing.T, got []T, want ...T) {
	t.Helper()
	if len(got) != len(want) || slices.ContainsFunc(want, func(item T) bool { return !slices.Contains(got, item) }) {
		t.Fatalf("got %+v\nwant, in any order, %+v", got, want)
	}
}

// winners runs so many writes at once, and counts those that succeed. The rest must fail with lost.
func winners(t *testing.T, writes int, lost error, write func(i int) error) int {
	var won atomic.Int64
	var writers sync.WaitGroup
	for i := range writes {
		writers.Go(func() {
			if err := write(i); err == nil {
				won.Add(1)
			} else if !errors.Is(err, lost) {
				t.Error(err)
			}
		})
	}
	writers.Wait()
	return int(won.Load())
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
