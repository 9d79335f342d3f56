package store_test

import (
	"crypto/rand"
	"errors"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/calendar"
	"fivesix/internal/store"
	. "fivesix/internal/store/storetest"
)

func createGroup(t *testing.T, s store.Backend, founder store.Player, others ...store.Player) store.Group {
	t.Helper()
	group := NewGroup("en")
	Want(t, s.CreateGroup(t.Context(), group, store.Membership{Group: group.ID, Player: founder.ID}, HighGroupLimits), nil)
	for _, other := range others {
		Want(t, s.Join(t.Context(), group, other.ID, HighGroupLimits), nil)
	}
	return group
}

func memberOf(player store.Player) store.Member {
	return store.Member{ID: player.ID, Name: player.Name, ExpiresAt: player.ExpiresAt}
}

func groupMembers(t *testing.T, s store.Backend) {
	ctx, group := t.Context(), NewGroup("es")
	bot, ann, ben := join(t, s, "Bot", time.Hour), join(t, s, "Ann", time.Hour), join(t, s, "Ben", time.Hour)
	founder := store.Membership{Group: group.ID, Player: bot.ID, Spectator: true, Fingerprint: store.Fingerprint{Key: store.Digest{1}, Body: store.Digest{2}}}
	Want(t, s.CreateGroup(ctx, group, founder, HighGroupLimits), nil)
	wantList(t, must(s.Memberships(ctx, bot.ID)), founder)

	repeat := NewGroup("es")
	founder.Group = repeat.ID
	Want(t, s.CreateGroup(ctx, repeat, founder, HighGroupLimits), store.ErrConflict)
	Want(t, s.CreateGroup(ctx, repeat, store.Membership{Group: repeat.ID, Player: uuid.New()}, HighGroupLimits), store.ErrNotFound)
	wantNoGroup(t, s, repeat)

	for _, player := range []store.Player{ann, ben, ann, bot} {
		Want(t, s.Join(ctx, group, player.ID, HighGroupLimits), nil)
	}
	Want(t, s.Join(ctx, group, uuid.New(), HighGroupLimits), store.ErrNotFound)

	renewed := group
	renewed.Name, renewed.InviteCode = "Renamed", rand.Text()
	Want(t, s.UpdateGroup(ctx, group.ID, store.GroupChange{Name: &renewed.Name}), nil)
	Want(t, s.UpdateGroup(ctx, group.ID, store.GroupChange{InviteCode: &renewed.InviteCode, Remove: &ann.ID}), nil)
	wantList(t, []store.Group{must(s.Group(ctx, group.ID)), must(s.GroupByCode(ctx, renewed.InviteCode))}, renewed, renewed)
	wantList(t, must(s.Memberships(ctx, ann.ID)))
	Want(t, s.Join(ctx, group, ann.ID, HighGroupLimits), store.ErrNotFound)
	Want(t, s.Join(ctx, renewed, ann.ID, HighGroupLimits), nil)

	Want(t, s.UpdatePlayer(ctx, ben.ID, store.PlayerChange{Banned: new(true)}), nil)
	spectator, banned := memberOf(bot), memberOf(ben)
	spectator.Spectator, banned.Banned, banned.Name = true, true, ""
	wantList(t, must(s.Members(ctx, group.ID)), spectator, banned, memberOf(ann))
}

func wantNoGroup(t *testing.T, s store.Backend, group store.Group) {
	t.Helper()
	_, err := s.Group(t.Context(), group.ID)
	Want(t, err, store.ErrNotFound)
	_, err = s.GroupByCode(t.Context(), group.InviteCode)
	Want(t, err, store.ErrNotFound)
	Want(t, s.UpdateGroup(t.Context(), group.ID, store.GroupChange{Name: new("Back")}), store.ErrNotFound)
	wantList(t, must(s.Members(t.Context(), group.ID)))
}

func groupLimits(t *testing.T, s store.Backend) {
	ctx, limits := t.Context(), store.GroupLimits{Members: 3, Groups: 2}
	admitted := func(refusal error, write func(i int) error) int {
		var writers sync.WaitGroup
		var count atomic.Int32
		for i := range 8 {
			writers.Go(func() {
				if err := write(i); err == nil {
					count.Add(1)
				} else if !errors.Is(err, refusal) {
					t.Error(err)
				}
			})
		}
		writers.Wait()
		return int(count.Load())
	}
	var players []store.Player
	for range 8 {
		players = append(players, join(t, s, "Ann", time.Hour))
	}
	bot, group := join(t, s, "Bot", time.Hour), NewGroup("en")
	Want(t, s.CreateGroup(ctx, group, store.Membership{Group: group.ID, Player: bot.ID, Spectator: true}, limits), nil)
	joined := admitted(store.ErrGroupFull, func(i int) error { return s.Join(ctx, group, players[i].ID, limits) })
	made := admitted(store.ErrTooManyGroups, func(int) error {
		another := NewGroup("en")
		return s.CreateGroup(ctx, another, store.Membership{Group: another.ID, Player: bot.ID}, limits)
	})
	wantList(t, []int{joined, len(must(s.Members(ctx, group.ID))), made, len(must(s.Memberships(ctx, bot.ID)))}, 3, 4, 1, 2)
	Want(t, s.Join(ctx, createGroup(t, s, players[0]), bot.ID, limits), store.ErrTooManyGroups)
}

func emptyGroups(t *testing.T, s store.Backend) {
	ctx := t.Context()
	ann, ben, brief := join(t, s, "Ann", time.Hour), join(t, s, "Ben", time.Hour), join(t, s, "Cy", time.Minute)
	left, deleted, shared, expired := createGroup(t, s, ann), createGroup(t, s, ann, ben), createGroup(t, s, ann, ben), createGroup(t, s, ann, brief)

	Want(t, s.UpdateGroup(ctx, left.ID, store.GroupChange{Remove: &ann.ID}), nil)
	for range 2 {
		Want(t, s.DeleteGroup(ctx, deleted.ID), nil)
	}
	Want(t, s.DeletePlayer(ctx, ann.ID), nil)
	must(s.DeleteExpired(ctx, brief.ExpiresAt, 100))
	for _, group := range []store.Group{left, deleted, expired} {
		wantNoGroup(t, s, group)
	}
	wantList(t, must(s.Members(ctx, shared.ID)), memberOf(ben))
	wantList(t, must(s.Memberships(ctx, ben.ID)), store.Membership{Group: shared.ID, Player: ben.ID})
}

func dailyScores(t *testing.T, s store.Backend) {
	ctx := t.Context()
	ann, outsider := join(t, s, "Ann", time.Hour), join(t, s, "Ben", time.Hour)
	var want []store.DailyScore
	playFrom := func(day calendar.Day, hints uint8) {
		hinted, lastMoment := PlayedDaily(ann, day, ""), PlayedDaily(ann, day+1, strings.Repeat("candy ", int(hints))+"give-up")
		archived, spanish := PlayedDaily(ann, day+2, "crane"), PlayedDaily(ann, day+2, "crane")
		lastMoment.Language, spanish.Language = "EN", "es"
		lastMoment.CreatedAt, archived.CreatedAt = lastMoment.Day.ClosesAt().Add(-time.Millisecond), archived.Day.ClosesAt()
		others := []store.Game{PlayedDaily(ann, day+3, "candy"), Played(ann, uuid.Nil, "crane", 0), PlayedDaily(outsider, day, "crane")}
		for _, game := range append(others, hinted, lastMoment, archived, spanish) {
			create(t, s, game)
		}
		for move := range strings.FieldsSeq(strings.Repeat("hint candy ", int(hints)) + "crane") {
			hinted = After(hinted, move)
			Want(t, s.UpdateGame(ctx, hinted), nil)
		}
		want = append(want, store.DailyScore{Won: true, Attempts: hints + 1, Hints: hints}, store.DailyScore{Attempts: hints})
	}
	playFrom(1023, 0)
	playFrom(1030, 1)
	group := createGroup(t, s, ann)
	playFrom(1151, 2)

	all := must(s.DailyScores(ctx, group, 1, 1000, 1399))
	wantSet(t, all[ann.ID], want...)
	wantList(t, all[outsider.ID])
	wantSet(t, must(s.DailyScores(ctx, group, 1, 1024, 1151))[ann.ID], want[1:5]...)
}
