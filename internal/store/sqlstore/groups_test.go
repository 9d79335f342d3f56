package sqlstore

import (
	"errors"
	"sync"
	"testing"
	"time"

	"fivesix/internal/store"
	"fivesix/internal/store/storetest"
)

// A join locks a player and then a group, and a deletion locks its player's groups in any order.
func TestPlayersWhoShareGroupsAreDeletedDuringJoins(t *testing.T) {
	d := newDatabase(t, "postgres")
	replicas, ctx, host := []*Store{d.open(), d.open()}, t.Context(), storetest.NewPlayer("Ann", time.Hour)
	groups := []store.Group{storetest.NewGroup("en"), storetest.NewGroup("en"), storetest.NewGroup("en")}
	storetest.Want(t, replicas[0].CreatePlayer(ctx, host), nil)
	for _, group := range groups {
		storetest.Want(t, replicas[0].CreateGroup(ctx, group, store.Membership{Group: group.ID, Player: host.ID}, storetest.HighGroupLimits), nil)
	}
	var visitors sync.WaitGroup
	for i := range 6 {
		visitors.Go(func() {
			for range 5 {
				s, player := replicas[i%2], storetest.NewPlayer("Ben", time.Hour)
				err := s.CreatePlayer(ctx, player)
				for turn := range groups {
					err = errors.Join(err, s.Join(ctx, groups[(i+turn)%len(groups)], player.ID, storetest.HighGroupLimits))
				}
				if err := errors.Join(err, s.DeletePlayer(ctx, player.ID)); err != nil {
					t.Error(err)
				}
			}
		})
	}
	visitors.Wait()
	d.wantValue(`SELECT count(*) FROM members`, "3")
}

func TestAGroupGoesWhenTwoReplicasDeleteItsLastMembersAtOnce(t *testing.T) {
	d := newDatabase(t, "postgres")
	replicas, ctx, limits := []*Store{d.open(), d.open()}, t.Context(), store.GroupLimits{Members: 2, Groups: 1}
	for range 30 {
		s, group := replicas[0], storetest.NewGroup("en")
		members := []store.Player{storetest.NewPlayer("Ann", time.Hour), storetest.NewPlayer("Ben", time.Hour)}
		storetest.Want(t, errors.Join(
			s.CreatePlayer(ctx, members[0]), s.CreatePlayer(ctx, members[1]),
			s.CreateGroup(ctx, group, store.Membership{Group: group.ID, Player: members[0].ID}, limits),
			s.Join(ctx, group, members[1].ID, limits),
		), nil)

		var deletions sync.WaitGroup
		for i, member := range members {
			deletions.Go(func() { storetest.Want(t, replicas[i].DeletePlayer(ctx, member.ID), nil) })
		}
		deletions.Wait()
		_, err := s.Group(ctx, group.ID)
		storetest.Want(t, err, store.ErrNotFound)
	}
}
