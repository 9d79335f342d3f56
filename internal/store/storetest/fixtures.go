// Package storetest makes records for tests, and checks what a store holds.
package storetest

import (
	"crypto/rand"
	"crypto/sha256"
	"strings"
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
		State:     must(engine.New(engine.StandardRules(), must(engine.Latin.ParseWord("crane", 5)))),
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
	return store.PairingCode{Hash: sha256.Sum256([]byte(uuid.NewString())), Player: maker.ID, CreatedBy: maker.TokenHash, ExpiresAt: Start.Add(ttl)}
}

// NewChallenge makes a puzzle with the secret CRANE that expires ttl after Start.
func NewChallenge(author store.Player, ttl time.Duration) store.Puzzle {
	return store.Puzzle{ID: uuid.New(), Kind: store.Challenge, Language: "en", InitialState: NewGame(0).State, ExpiresAt: Start.Add(ttl), Author: author.ID}
}

// NewDaily makes a daily that never expires.
func NewDaily(language string, day calendar.Day, round int, secret string) store.Puzzle {
	start := must(engine.New(engine.StandardRules(), must(engine.Latin.ParseWord(secret, 5))))
	return store.Puzzle{ID: uuid.New(), Kind: store.Daily, Language: language, InitialState: start, ExpiresAt: store.Never, Day: day, Round: round}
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
		game = After(game, move)
	}
	return game
}

// After is the game after one move, as Played takes them.
func After(game store.Game, move string) store.Game {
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

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// HighGroupLimits are limits that no test meets by chance.
var HighGroupLimits = store.GroupLimits{Members: 1000, Groups: 50}

// NewGroup makes a group that is not stored.
func NewGroup(language string) store.Group {
	return store.Group{ID: uuid.New(), Name: "Οικογένεια", Language: language, InviteCode: rand.Text()}
}

// PlayedDaily is Played for an English daily, begun as its date opens.
func PlayedDaily(owner store.Player, day calendar.Day, moves string) store.Game {
	game := Played(owner, uuid.New(), moves, 0)
	game.Kind, game.Day, game.CreatedAt = store.Daily, day, day.OpensAt()
	return game
}

// NewUser is a player with an external id, and no device.
func NewUser(externalID string, ttl time.Duration) store.Player {
	return store.Player{ID: uuid.New(), Identity: store.Identity{ExternalID: externalID}, ExpiresAt: Start.Add(ttl)}
}

// NewRace makes a race with the secret CRANE that is not stored, and expires ttl after Start.
func NewRace(ttl time.Duration) store.Race {
	return store.Race{ID: uuid.New(), Language: "en", InitialState: NewGame(0).State, TimeLimit: time.Minute, ExpiresAt: Start.Add(ttl)}
}

// RaceGame is a racer's game of a race that started at Start.
func RaceGame(race store.Race, racer store.Player) store.Game {
	game := Played(racer, uuid.Nil, "", 0)
	game.Kind, game.State, game.NoHints, game.Race, game.TimeLimit = store.RaceGame, race.InitialState, true, race.ID, race.TimeLimit
	return game
}

// NewPasskey makes a player's nth passkey, n seconds after Start.
func NewPasskey(player store.Player, n byte) store.Passkey {
	return store.Passkey{
		ID: uuid.UUID{n}, Player: player.ID, CredentialID: []byte{n, 0}, PublicKey: []byte{0, n}, BackupEligible: true,
		Origin: "https://example.com", Label: "Safari on iPhone", CreatedAt: Start.Add(time.Duration(n) * time.Second),
	}
}
