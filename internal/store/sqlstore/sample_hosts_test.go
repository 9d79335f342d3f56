package sqlstore

import (
	"errors"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/engine"
	"fivesix/internal/store"
	"fivesix/internal/store/storetest"
)

// hostsSample is a race with its host's own word, from which a pupil was removed, and a group that the pupil was given.
type hostsSample struct {
	teacher, pupil store.Player
	race           store.Race
	stopped        store.Game
	group          store.Group
}

func sampleHosts() (h hostsSample) {
	h.pupil, h.race, h.stopped = sampleRace()
	h.teacher = store.Player{ID: uuid.UUID{15: 13}, Device: store.Device{TokenHash: store.TokenHash{13}}, ExpiresAt: storetest.Start}
	h.race.ChosenFrom, h.race.DictionaryWaived = engine.Unlisted, true
	h.stopped = h.stopped.StoppedByHost(h.stopped.CreatedAt)
	h.group, _ = sampleGroup()
	h.group.CreatedAt = storetest.Start
	return h
}

func fillHosts(d database, s *Store) {
	ctx, h := d.Context(), sampleHosts()
	storetest.Want(d, errors.Join(s.CreatePlayer(ctx, h.teacher), s.CreatePlayer(ctx, h.pupil), s.CreateGame(ctx, h.stopped),
		s.CreateRace(ctx, h.race, store.Entry{Player: h.teacher.ID, Spectator: true, AwayFrom: storetest.Start}),
		s.RemoveRacer(ctx, h.race.ID, h.pupil.ID, store.RaceLimits{Entrants: 2}),
		s.CreateGroup(ctx, h.group, store.Membership{Group: h.group.ID, Player: h.teacher.ID}, storetest.HighGroupLimits),
		s.Join(ctx, h.group, h.pupil.ID, storetest.HighGroupLimits), s.UpdateGroup(ctx, h.group.ID, store.GroupChange{Appoint: &h.pupil.ID})), nil)
}

func checkHosts(d database, s *Store) {
	ctx, h := d.Context(), sampleHosts()
	storetest.WantStored(d, s, h.stopped)
	race, entrants, err := s.Race(ctx, h.race.ID)
	if race.ChosenFrom != engine.Unlisted || !race.DictionaryWaived || len(entrants) != 2 {
		d.Fatalf("the race is %+v, %+v, %v", race, entrants, err)
	}
	for _, each := range entrants {
		if each.Removed != (each.ID == h.pupil.ID) || each.AwayFrom.Equal(storetest.Start) != (each.ID == h.teacher.ID) {
			d.Errorf("an entrant is %+v", each)
		}
	}
	// Nobody has left, so this keeps the code.
	storetest.Want(d, s.UpdateGroup(ctx, h.group.ID, store.GroupChange{Remove: new(uuid.New()), InviteCode: new("NEW")}), nil)
	if got, err := s.GroupsBefore(ctx, store.FirstPage, 2); len(got) != 1 || got[0] != h.group {
		d.Errorf("the groups are %+v, %v", got, err)
	}
	if got, err := s.GroupOverview(ctx, h.group.ID, storetest.Start.Add(-time.Hour)); got != (store.GroupOverview{Owner: h.pupil.ID, OwnerName: h.pupil.Name, Size: 2}) {
		d.Errorf("the overview is %+v, %v", got, err)
	}
}
