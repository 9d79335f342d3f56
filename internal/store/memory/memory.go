// Package memory is the default store. It keeps a bounded number of games,
// players and challenges in the process, and loses them when the process ends.
package memory

import (
	"context"
	"math"
	"sync"

	"github.com/google/uuid"
	"github.com/hashicorp/golang-lru/v2/simplelru"
	"github.com/tidwall/btree"

	"fivesix/internal/store"
)

// Store implements store.Backend. One lock guards all of it, so no call may hold
// the lock for long: answers about many games come from indexes, and a deletion
// of many records takes the lock afresh for each.
type Store struct {
	capacity int

	mu    sync.Mutex
	games gameTable

	players      map[uuid.UUID]*entry[*player]
	tokens       map[store.TokenHash]*player
	externalIDs  map[string]*player
	directory    *btree.BTreeG[*player] // in the order of their ids
	playerExpiry expiryQueue[*player]

	codes      map[store.CodeHash]*entry[store.PairingCode]
	codeExpiry expiryQueue[store.PairingCode]

	puzzles      map[uuid.UUID]*entry[store.Puzzle]
	puzzleExpiry expiryQueue[store.Puzzle]
	challenges   int
	draws        map[string]map[uuid.UUID]store.Draw // by language, in lower case
	rankings     map[uuid.UUID]*ranking              // by puzzle
	inPlay       map[uuid.UUID]int                   // the unfinished games of each daily

	groups      map[uuid.UUID]*group
	inviteCodes map[string]*group
	memberships int

	races      map[uuid.UUID]*entry[*race]
	raceExpiry expiryQueue[*race]
	racesByKey map[raceKey]uuid.UUID
	entrants   int

	// These have never had a game, nor in a player's case a challenge, an identity, a group or a race.
	unusedPlayers, unusedChallenges *arrivals
}

// arrivals is a set of ids that knows which of them came first.
type arrivals = simplelru.LRU[uuid.UUID, struct{}]

func newArrivals() *arrivals {
	set, _ := simplelru.NewLRU[uuid.UUID, struct{}](math.MaxInt, nil) // fails only on a size under 1
	return set
}

// New makes a store that holds up to capacity games, and as many players, challenges,
// pairing codes, further devices, places in groups and places in races. However large the capacity
// is, it holds at most mostGames games.
//
// When the store is full, a new game takes the place of an expired one. If there
// is none, it takes the place of the finished game with no owner that is nearest
// to its expiry. A new player or challenge takes the place of the oldest unused one.
func New(capacity int) *Store {
	return &Store{
		capacity: capacity,
		games:    newGameTable(),
		players:  map[uuid.UUID]*entry[*player]{},
		tokens:   map[store.TokenHash]*player{},
		puzzles:  map[uuid.UUID]*entry[store.Puzzle]{},
		draws:    map[string]map[uuid.UUID]store.Draw{},
		inPlay:   map[uuid.UUID]int{},
		rankings: map[uuid.UUID]*ranking{},
		codes:    map[store.CodeHash]*entry[store.PairingCode]{},

		externalIDs: map[string]*player{},
		directory:   btree.NewBTreeGOptions(hasLowerID, btree.Options{NoLocks: true}),

		groups:      map[uuid.UUID]*group{},
		inviteCodes: map[string]*group{},

		races:      map[uuid.UUID]*entry[*race]{},
		racesByKey: map[raceKey]uuid.UUID{},

		unusedPlayers:    newArrivals(),
		unusedChallenges: newArrivals(),
	}
}

// Ping implements store.Health.
func (s *Store) Ping(context.Context) error { return nil }
