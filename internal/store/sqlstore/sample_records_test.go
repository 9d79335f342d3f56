package sqlstore

import (
	"time"

	"github.com/google/uuid"

	"fivesix/internal/engine"
	"fivesix/internal/store"
	"fivesix/internal/store/storetest"
)

var sampleEnded = store.Device{TokenHash: store.TokenHash{10}, Derived: true}

func sampleBoards() (store.Player, store.Puzzle, store.Game) {
	player, puzzles, game := samplePlay()
	daily, rules, words := puzzles[0], engine.Rules{WordLength: 5, MaxAttempts: 7}, store.ReadWords(nil, "[LJ]UBAV KONOP")
	daily.InitialState, _ = engine.New(rules, words...)
	game.State, _ = engine.Restore(rules, words, words, false)
	game.HintTurns = 0b10
	return player, daily, game
}

func sampleRace() (store.Player, store.Race, store.Game) {
	player, _, _ := samplePlay()
	race := storetest.NewRace(time.Hour)
	race.ID, race.StartsAt, race.NoRepeats = uuid.UUID{15: 21}, storetest.Start, true
	game := storetest.RaceGame(race, player)
	game.ID = uuid.UUID{15: 22}
	return player, race, game
}

func sampleGroup() (store.Group, store.Membership) {
	player, _, _ := samplePlay()
	group := store.Group{ID: uuid.UUID{15: 20}, Name: "Οικογένεια", Language: "en", InviteCode: "K7QX2MDP4TVA6HZN"}
	return group, store.Membership{Group: group.ID, Player: player.ID, Fingerprint: store.Fingerprint{Key: store.Digest{1}, Body: store.Digest{2}}}
}

func sampleOperated() (store.Player, store.Puzzle, store.Game) {
	user, puzzles, _ := samplePlay()
	user.Device, user.Banned, user.NameLocked = store.Device{}, true, true
	user.Identity = store.Identity{ExternalID: "auth0|ζωή", Issuer: "https://id.example/"}
	daily, game := puzzles[0], sampleGames()[0]
	daily.Round, daily.Chosen = 0, true
	game.Kind, game.Owner, game.Puzzle, game.Day = store.Daily, user.ID, daily.ID, daily.Day
	return user, daily, game
}

type pairedSample struct {
	player    store.Player
	second    store.Device
	code      store.PairingCode
	challenge store.Puzzle
	game      store.Game
}

func samplePaired() pairedSample {
	player, puzzles, _ := samplePlay()
	player.SignedInAt = storetest.Start.Add(-time.Hour)
	second := store.Device{TokenHash: store.TokenHash{4, 5, 6}, SignedInAt: storetest.Start.Add(-time.Minute)}
	code := store.PairingCode{Hash: store.CodeHash{7, 8, 9}, Player: player.ID, CreatedBy: second.TokenHash, ExpiresAt: storetest.Start}
	challenge, game := puzzles[1], sampleGames()[0]
	challenge.NoHints, challenge.CreatedAt, challenge.Fingerprint = true, second.SignedInAt, store.Fingerprint{Key: store.Digest{1}, Body: store.Digest{2}}
	game.Kind, game.Owner, game.Puzzle, game.NoHints = store.Challenge, player.ID, challenge.ID, true
	return pairedSample{player, second, code, challenge, game}
}

func sampleSourced() (store.Puzzle, store.Game) {
	_, puzzles, _ := samplePlay()
	challenge, game := puzzles[1], sampleGames()[0]
	challenge.Author, challenge.Source, game.Source = uuid.Nil, engine.FromGuesses, engine.Unlisted
	return challenge, game
}

func sampleHinted() store.Game {
	game := sampleGames()[0]
	game.HintTurns = 0b11
	return game
}

func sampleGames() []store.Game {
	fresh := storetest.NewGame(time.Hour)
	resigned := fresh
	resigned.Language = "es"
	rules := engine.Rules{WordLength: 5, MaxAttempts: 8, Difficulty: engine.Ultra}
	resigned.State, _ = engine.Restore(rules, []engine.Word{engine.DecodeWord("SEÑOR")}, []engine.Word{engine.DecodeWord("SUEÑO")}, true)
	games := []store.Game{storetest.Guess(fresh, "candy"), storetest.Guess(storetest.Guess(fresh, "crank"), "crane"), resigned, fresh}
	for i := range games {
		games[i].ID = uuid.UUID{15: byte(i + 1)}
	}
	return games
}

func samplePlay() (store.Player, []store.Puzzle, store.Game) {
	player := store.Player{ID: uuid.UUID{15: 5}, Device: store.Device{TokenHash: store.TokenHash{1, 2, 3}}, Name: "Ζωή", ExpiresAt: storetest.Start}
	start := sampleGames()[3].State
	daily := store.Puzzle{ID: uuid.UUID{15: 6}, Kind: store.Daily, Language: "en", InitialState: start, Day: 1828, Round: 1, ExpiresAt: store.Never}
	challenge := store.Puzzle{ID: uuid.UUID{15: 7}, Kind: store.Challenge, Language: "en", InitialState: start, Author: player.ID, Chosen: true, ExpiresAt: storetest.Start}
	game := sampleGames()[1]
	game.Owner, game.Puzzle, game.Day, game.Took, game.ExpiresAt = player.ID, daily.ID, daily.Day, time.Minute, store.Never
	game.Kind = store.Daily
	return player, []store.Puzzle{daily, challenge}, game
}

// sampleRetries is a player and a game that were each made with an idempotency key.
func sampleRetries() (store.Player, store.SignUp, store.Game) {
	player, _, _ := samplePlay()
	game := sampleGames()[0]
	game.Request = store.Digest{4, ';'}
	fingerprint := store.Fingerprint{Key: store.Digest{1}, Body: store.Digest{2}}
	return player, store.SignUp{Fingerprint: fingerprint, Salt: [16]byte{3}, ExpiresAt: player.ExpiresAt}, game
}

func sampleRecovery() (store.Player, store.RecoveryCode, store.Passkey) {
	player, _, _ := sampleRetries()
	player.Label = "Safari on iPhone"
	return player, store.RecoveryCode{Hash: store.CodeHash{12}, Player: player.ID, CreatedAt: storetest.Start}, storetest.NewPasskey(player, 1)
}
