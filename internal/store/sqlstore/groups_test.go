package sqlstore

import (
	"errors"
	"sync"
	"testing"
	"time"

	"fivesix/internal/store"
	"fivesix/internal/store/storetest"
)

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
