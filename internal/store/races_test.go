package store_test

import (
	"errors"
	"maps"
	"testing"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/engine"
	"fivesix/internal/store"
	. "fivesix/internal/store/storetest"
)

var highRaceLimits = store.RaceLimits{Racers: 100, Entrants: 100}

func readRace(t *testing.T, s store.Backend, id uuid.UUID) (store.Race, []store.Entrant) {
	t.Helper()
	race, entrants, err := s.Race(t.Context(), id)
	Want(t, err, nil)
	return race, entrants
}

func wantNoRace(t *testing.T, s store.Backend, race store.Race) {
	t.Helper()
	_, _, err := s.Race(t.Context(), race.ID)
	Want(t, err, store.ErrNotFound)
}

func wantRoster(t *testing.T, s store.Backend, race store.Race, want ...store.Member) {
	t.Helper()
	_, entrants := readRace(t, s, race.ID)
	var members []store.Member
	for _, each := range entrants {
		members = append(members, each.Member)
	}
	wantList(t, members, want...)
}

// lobby returns a new race as the store has it once everyone has joined.
func lobby(t *testing.T, s store.Backend, host store.Player, others ...store.Player) store.Race {
	t.Helper()
	race := NewRace(time.Hour)
	Want(t, s.CreateRace(t.Context(), race, store.Entry{Player: host.ID}), nil)
	for _, other := range others {
		Want(t, s.JoinRace(t.Context(), race.ID, store.Entry{Player: other.ID}, highRaceLimits), nil)
	}
	race, _ = readRace(t, s, race.ID)
	return race
}

func startRace(t *testing.T, s store.Backend, race store.Race, racers ...store.Player) (games []store.Game, _ error) {
	for _, racer := range racers {
		games = append(games, RaceGame(race, racer))
	}
	race.StartsAt, race.ExpiresAt = Start, race.ExpiresAt.Add(time.Hour)
	return games, s.StartRace(t.Context(), race, games)
}

func createPlayers(t *testing.T, s store.Backend, size int) (players []store.Player) {
	for range size {
		players = append(players, join(t, s, "Ann", 24*time.Hour))
	}
	return players
}

func raceRoster(t *testing.T, s store.Backend) {
	ctx, race := t.Context(), NewRace(time.Hour)
	bot, ann, ben := join(t, s, "Bot", time.Hour), join(t, s, "Ann", time.Hour), join(t, s, "Ben", time.Hour)
	rules := engine.Rules{WordLength: 6, MaxAttempts: 8, Difficulty: engine.Ultra}
	race.Language, race.InitialState, race.AnyLength, race.NoRepeats = "es", must(engine.New(rules, engine.DecodeWord("MAÑANA"))), true, true
	host := store.Entry{Player: bot.ID, Spectator: true, Fingerprint: store.Fingerprint{Key: store.Digest{1}, Body: store.Digest{2}}}
	Want(t, s.CreateRace(ctx, race, host), nil)
	stored, _ := readRace(t, s, race.ID)
	wantList(t, []store.Race{stored}, race)
	if id, receipt, err := s.RaceByKey(ctx, bot.ID, host.Fingerprint.Key); id != race.ID || receipt != host.Fingerprint {
		t.Errorf("the key gives %v, %v, %v", id, receipt, err)
	}
	_, _, err := s.RaceByKey(ctx, ann.ID, host.Fingerprint.Key)
	Want(t, err, store.ErrNotFound)

	repeat := NewRace(time.Hour)
	Want(t, s.CreateRace(ctx, repeat, host), store.ErrConflict)
	Want(t, s.CreateRace(ctx, repeat, store.Entry{Player: uuid.New()}), store.ErrNotFound)
	wantNoRace(t, s, repeat)

	for _, player := range []store.Player{ann, ben, ann, bot} {
		Want(t, s.JoinRace(ctx, race.ID, store.Entry{Player: player.ID}, store.RaceLimits{Racers: 2, Entrants: 100}), nil)
	}
	Want(t, s.JoinRace(ctx, race.ID, store.Entry{Player: uuid.New()}, highRaceLimits), store.ErrNotFound)
	Want(t, s.JoinRace(ctx, repeat.ID, store.Entry{Player: ann.ID}, highRaceLimits), store.ErrNotFound)
	for range 2 {
		Want(t, s.LeaveRace(ctx, race.ID, ann.ID), nil)
	}
	Want(t, s.JoinRace(ctx, race.ID, store.Entry{Player: ann.ID}, store.RaceLimits{Racers: 2, Entrants: 100}), nil)
	Want(t, s.UpdatePlayer(ctx, ben.ID, store.PlayerChange{Banned: new(true)}), nil)
	spectator, banned := memberOf(bot), memberOf(ben)
	spectator.Spectator, banned.Banned, banned.Name = true, true, ""
	wantRoster(t, s, race, spectator, banned, memberOf(ann))

	Want(t, s.LeaveRace(ctx, race.ID, bot.ID), nil)
	Want(t, s.CreateRace(ctx, repeat, host), nil) // leaving has freed the key
}

func raceLimit(t *testing.T, s store.Backend) {
	players := createPlayers(t, s, 9)
	race := lobby(t, s, players[8])
	joined := winners(t, 8, store.ErrRaceFull, func(i int) error {
		return s.JoinRace(t.Context(), race.ID, store.Entry{Player: players[i].ID}, store.RaceLimits{Racers: 4, Entrants: 100})
	})
	_, entrants := readRace(t, s, race.ID)
	wantList(t, []int{joined, len(entrants)}, 3, 4)
}

func startedRace(t *testing.T, s store.Backend) {
	ctx, players := t.Context(), createPlayers(t, s, 3)
	stale := lobby(t, s, players[0])
	Want(t, s.JoinRace(ctx, stale.ID, store.Entry{Player: players[1].ID}, highRaceLimits), nil)
	games, err := startRace(t, s, stale, players[0])
	Want(t, err, store.ErrConflict)
	WantGone(t, s, games[0])

	race, _ := readRace(t, s, stale.ID)
	games, err = startRace(t, s, race, players[0], NewPlayer("Gone", time.Hour))
	Want(t, err, store.ErrNotFound)
	WantGone(t, s, games[0])

	starts := winners(t, 8, store.ErrConflict, func(int) error {
		_, err := startRace(t, s, race, players[:2]...)
		return err
	})
	wantList(t, []int{starts}, 1)
	started, entrants := readRace(t, s, race.ID)
	wantList(t, []time.Time{started.StartsAt, started.ExpiresAt}, Start, race.ExpiresAt.Add(time.Hour))
	for i, each := range entrants {
		want := RaceGame(race, players[i])
		want.ID = each.Game.ID
		wantList(t, must(s.PlayerGames(ctx, players[i].ID, store.FirstPage, 10)), want)
		wantList(t, []store.Game{*each.Game}, want)
	}
	Want(t, s.JoinRace(ctx, race.ID, store.Entry{Player: players[2].ID}, highRaceLimits), store.ErrRaceStarted)
	Want(t, s.LeaveRace(ctx, race.ID, players[0].ID), store.ErrRaceStarted)
}

func raceRanks(t *testing.T, s store.Backend) {
	ctx, players := t.Context(), createPlayers(t, s, 4)
	race := lobby(t, s, players[0], players[1:]...)
	games := must(startRace(t, s, race, players...))
	finish := func(racer int, move string, took time.Duration) {
		games[racer] = After(games[racer], move)
		games[racer].Took = took
		Want(t, s.UpdateGame(ctx, games[racer]), nil)
	}
	finish(0, "give-up", time.Second)
	finish(3, "crane", 9*time.Second)
	finish(1, "crane", 8*time.Second) // on a replica whose clock is behind
	finish(2, "crane", 10*time.Second)
	Want(t, s.UpdateGame(ctx, games[3]), store.ErrConflict)

	_, entrants := readRace(t, s, race.ID)
	for i, want := range [][2]int{{0, 0}, {2, 9}, {3, 10}, {1, 9}} {
		wantList(t, []int{entrants[i].Rank, int(entrants[i].Took.Seconds())}, want[:]...)
		wantList(t, []store.Game{*entrants[i].Game}, games[i])
	}
}

func simultaneousWins(t *testing.T, s store.Backend) {
	players := createPlayers(t, s, 8)
	race := lobby(t, s, players[0], players[1:]...)
	games := must(startRace(t, s, race, players...))
	winners(t, 2*len(games), store.ErrConflict, func(i int) error { return s.UpdateGame(t.Context(), Guess(games[i/2], "crane")) })
	_, entrants := readRace(t, s, race.ID)
	var ranks []int
	for _, each := range entrants {
		ranks = append(ranks, each.Rank)
	}
	wantSet(t, ranks, 1, 2, 3, 4, 5, 6, 7, 8)
}

func racesEndWhole(t *testing.T, s store.Backend) {
	ctx, players := t.Context(), createPlayers(t, s, 2)
	games := must(startRace(t, s, lobby(t, s, players[0], players[1]), players...))
	lastGuess, deadline := Guess(games[1], "candy"), Start.Add(time.Minute)
	Want(t, s.UpdateGame(ctx, lastGuess), nil)
	Want(t, s.UpdateRaceGames(ctx, []store.Game{games[0].GivenUp(deadline), games[1].GivenUp(deadline)}), store.ErrConflict)
	WantStored(t, s, games[0])

	ended := []store.Game{games[0].GivenUp(deadline), lastGuess.GivenUp(deadline)}
	Want(t, s.UpdateRaceGames(ctx, ended), nil)
	for _, game := range ended {
		WantStored(t, s, game)
	}
}

func rematches(t *testing.T, s store.Backend) {
	ctx, players := t.Context(), createPlayers(t, s, 8)
	earlier := lobby(t, s, players[0])
	var offers []store.Race
	for range players {
		offers = append(offers, NewRace(time.Hour))
	}
	made := winners(t, len(offers), store.ErrConflict, func(i int) error {
		return s.CreateRematch(ctx, earlier, offers[i], []store.Entry{{Player: players[i].ID}})
	})
	wantList(t, []int{made}, 1)
	earlier, _ = readRace(t, s, earlier.ID)
	for i, offer := range offers {
		if offer.ID == earlier.Next {
			wantRoster(t, s, offer, memberOf(players[i]))
		} else {
			wantNoRace(t, s, offer)
		}
	}

	successor := NewRace(time.Hour)
	Want(t, s.CreateRematch(ctx, NewRace(time.Hour), successor, []store.Entry{{Player: players[0].ID}}), store.ErrConflict)
	Want(t, s.CreateRematch(ctx, earlier, successor, []store.Entry{{Player: players[0].ID}}), nil)
	earlier, _ = readRace(t, s, earlier.ID)
	wantList(t, []uuid.UUID{earlier.Next}, successor.ID)
}

func raceVersions(t *testing.T, s store.Backend) {
	ctx, players := t.Context(), createPlayers(t, s, 2)
	race, idle := lobby(t, s, players[0]), lobby(t, s, players[1])
	ids := []uuid.UUID{idle.ID}
	for range 120 { // more than one query takes
		ids = append(ids, uuid.New())
	}
	ids = append(ids, race.ID)

	var games []store.Game
	for step, write := range []func() error{
		func() error { return s.JoinRace(ctx, race.ID, store.Entry{Player: players[1].ID}, highRaceLimits) },
		func() error { return s.LeaveRace(ctx, race.ID, players[1].ID) },
		func() (err error) { games, err = startRace(t, s, race, players[0]); return err },
		func() error { return s.UpdateGame(ctx, Guess(games[0], "candy")) },
		func() error {
			return s.CreateRematch(ctx, race, NewRace(time.Hour), []store.Entry{{Player: players[0].ID}})
		},
	} {
		before := race.Version
		Want(t, write(), nil)
		race, _ = readRace(t, s, race.ID)
		got := must(s.RaceVersions(ctx, ids))
		if race.Version <= before || !maps.Equal(got, map[uuid.UUID]int{idle.ID: idle.Version, race.ID: race.Version}) {
			t.Errorf("step %d took the version from %d to %d, and the list has %v", step, before, race.Version, got)
		}
	}
}

func endOfRaces(t *testing.T, s store.Backend) {
	ctx, players, brief := t.Context(), createPlayers(t, s, 2), join(t, s, "Cy", time.Minute)
	ann, ben := players[0], players[1]
	left, orphaned, unstarted, run := lobby(t, s, ben), lobby(t, s, ann, brief), lobby(t, s, ben), lobby(t, s, ann, ben)
	games := must(startRace(t, s, run, ann, ben))

	Want(t, errors.Join(s.LeaveRace(ctx, left.ID, ben.ID), s.DeletePlayer(ctx, ann.ID)), nil)
	must(s.DeleteExpired(ctx, brief.ExpiresAt, 100))
	wantNoRace(t, s, left)
	wantNoRace(t, s, orphaned)
	if versions := must(s.RaceVersions(ctx, []uuid.UUID{left.ID, orphaned.ID})); len(versions) > 0 {
		t.Errorf("races with nobody in them are still stored: %v", versions)
	}
	wantRoster(t, s, run, memberOf(ben))
	WantGone(t, s, games[0])

	must(s.DeleteExpired(ctx, unstarted.ExpiresAt, 100))
	wantNoRace(t, s, unstarted)
	wantRoster(t, s, run, memberOf(ben))

	must(s.DeleteExpired(ctx, run.ExpiresAt.Add(time.Hour), 100))
	wantNoRace(t, s, run)
	outlived := games[1].GivenUp(Start.Add(time.Hour))
	Want(t, s.UpdateGame(ctx, outlived), nil)
	WantStored(t, s, outlived)
}

func removedRacers(t *testing.T, s store.Backend) {
	ctx, race, limits := t.Context(), NewRace(time.Hour), store.RaceLimits{Racers: 2, Entrants: 3}
	ann, ben, cy, di := join(t, s, "Ann", time.Hour), join(t, s, "Ben", time.Hour), join(t, s, "Cy", time.Hour), join(t, s, "Di", time.Hour)
	Want(t, s.CreateRace(ctx, race, store.Entry{Player: ann.ID}), nil)
	Want(t, s.JoinRace(ctx, race.ID, store.Entry{Player: ben.ID}, limits), nil)
	Want(t, s.RemoveRacer(ctx, race.ID, ben.ID, limits), nil)
	Want(t, s.LeaveRace(ctx, race.ID, ben.ID), nil)
	Want(t, s.JoinRace(ctx, race.ID, store.Entry{Player: ben.ID}, limits), store.ErrRemoved)
	Want(t, s.RemoveRacer(ctx, race.ID, uuid.New(), limits), store.ErrNotFound)

	// Ben has freed a racer's place, but is still an entrant.
	Want(t, s.JoinRace(ctx, race.ID, store.Entry{Player: cy.ID}, limits), nil)
	Want(t, s.RemoveRacer(ctx, race.ID, di.ID, limits), store.ErrRaceFull)
	Want(t, s.RemoveRacer(ctx, race.ID, cy.ID, limits), nil)
	Want(t, s.JoinRace(ctx, race.ID, store.Entry{Player: di.ID}, limits), store.ErrRaceFull)

	rematch := NewRace(time.Hour)
	Want(t, s.CreateRematch(ctx, race, rematch, []store.Entry{{Player: ben.ID}}), nil)
	for _, barred := range []store.Player{ben, cy} {
		Want(t, s.JoinRace(ctx, rematch.ID, store.Entry{Player: barred.ID}, limits), store.ErrRemoved)
	}
}
