package storetest

import (
	"crypto/sha256"
	"errors"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/calendar"
	"fivesix/internal/engine"
	"fivesix/internal/store"
)

// Start is when the games of NewGame were created.
var Start = time.Date(2030, 1, 2, 3, 4, 5, 678e6, time.UTC)

// NewGame makes a game with the secret CRANE that expires ttl after Start.
func NewGame(ttl time.Duration) store.Game {
	return store.Game{
		ID:        uuid.New(),
		Language:  "en",
		State:     must(engine.New(engine.StandardRules(), must(engine.Latin.Spell("crane", 5)))),
		CreatedAt: Start,
		ExpiresAt: Start.Add(ttl),
	}
}

// Guess is the game after a guess, sent with a key that needs all 64 bits.
func Guess(game store.Game, word string) store.Game {
	turn := game.State.Attempts()
	game.Keys[turn] = ^store.KeyHash(turn)
	game.State = must(game.State.Guess(word, engine.Latin))
	return game
}

// NewPlayer makes a player who expires ttl after Start.
func NewPlayer(name string, ttl time.Duration) store.Player {
	return store.Player{ID: uuid.New(), Name: name, ExpiresAt: Start.Add(ttl), Device: NewDevice(0)}
}

// NewDevice makes a device with a random token that signed in so long after Start.
func NewDevice(after time.Duration) store.Device {
	return store.Device{TokenHash: sha256.Sum256([]byte(uuid.NewString())), SignedInAt: Start.Add(after)}
}

// NewCode makes a pairing code that the player's device asked for, and that expires ttl after Start.
func NewCode(maker store.Player, ttl time.Duration) store.PairingCode {
	return store.PairingCode{Hash: sha256.Sum256([]byte(uuid.NewString())), Player: maker.ID, Maker: maker.TokenHash, ExpiresAt: Start.Add(ttl)}
}

// NewChallenge makes a puzzle with the secret CRANE that expires ttl after Start.
func NewChallenge(author store.Player, ttl time.Duration) store.Puzzle {
	return store.Puzzle{ID: uuid.New(), Kind: store.Challenge, Language: "en", Start: NewGame(0).State, ExpiresAt: Start.Add(ttl), Author: author.ID}
}

// NewDaily makes a daily that never expires.
func NewDaily(language string, day calendar.Day, round int, secret string) store.Puzzle {
	start := must(engine.New(engine.StandardRules(), must(engine.Latin.Spell(secret, 5))))
	return store.Puzzle{ID: uuid.New(), Kind: store.Daily, Language: language, Start: start, ExpiresAt: store.Never, Day: day, Round: round}
}

// Played makes a player's game that never expires, with the secret CRANE. The
// moves are words, "hint" or "give-up", with spaces between. It is a game of a challenge,
// or a practice game if the challenge is nil.
func Played(owner store.Player, challenge uuid.UUID, moves string, took time.Duration) store.Game {
	game := NewGame(0)
	game.Owner, game.Puzzle, game.ExpiresAt, game.Took = owner.ID, challenge, store.Never, took
	if challenge != uuid.Nil {
		game.Kind = store.Challenge
	}
	for move := range strings.FieldsSeq(moves) {
		game = after(game, move)
	}
	return game
}

func after(game store.Game, move string) store.Game {
	switch move {
	case "hint":
		game.HintTurns |= 1 << game.State.Attempts()
	case "give-up":
		game.State = must(game.State.Resign())
	default:
		game = Guess(game, move)
	}
	return game
}

// Want stops the test unless err is the wanted one.
func Want(t testing.TB, err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Fatalf("got error %v, want %v", err, want)
	}
}

// WantStored stops the test unless the store holds exactly this game.
func WantStored(t testing.TB, s store.Backend, want store.Game) {
	t.Helper()
	got, err := s.Game(t.Context(), want.ID)
	if err != nil || got != want {
		t.Fatalf("got %+v, %v\nwant %+v", got, err, want)
	}
}

// WantGone stops the test if the store holds the game.
func WantGone(t testing.TB, s store.Backend, game store.Game) {
	t.Helper()
	_, err := s.Game(t.Context(), game.ID)
	Want(t, err, store.ErrNotFound)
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
