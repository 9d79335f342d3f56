package store_test

import (
	"slices"
	"testing"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/store"
	. "fivesix/internal/store/storetest"
)

func challengePages(t *testing.T, s store.Backend) {
	ctx, author, friend := t.Context(), join(t, s, "Ann", time.Hour), join(t, s, "Bo", time.Hour)
	publish(t, s, NewChallenge(friend, time.Hour))
	publish(t, s, NewDaily("en", 1, 1, "crane"))

	// Three have no time, as a release left them, three tie, and the last has the least id.
	var made []store.AuthoredChallenge
	for i, id := range slices.Concat(ascending[1:], ascending[:1]) {
		challenge := NewChallenge(author, time.Hour)
		challenge.ID, challenge.CreatedAt = id, []time.Time{{}, Start, Start.Add(time.Millisecond)}[i/3]
		made = append(made, store.AuthoredChallenge{Puzzle: publish(t, s, challenge)})
	}
	for _, moves := range []string{"crane", "candy crane", "give-up", "candy"} {
		create(t, s, Played(friend, made[4].ID, moves, time.Second))
	}
	made[4].Played = 3
	slices.Reverse(made)

	for _, limit := range []int{1, 2, 100} {
		cursor := store.FirstPage
		for page := range slices.Chunk(made, limit) {
			wantList(t, must(s.ChallengesBy(ctx, author.ID, cursor, limit)), page...)
			cursor = store.Cursor{CreatedAt: page[len(page)-1].CreatedAt, ID: page[len(page)-1].ID}
		}
		wantList(t, must(s.ChallengesBy(ctx, author.ID, cursor, limit)))
	}
	wantList(t, must(s.ChallengesBy(ctx, uuid.New(), store.FirstPage, 10)))
}

func challengeKeys(t *testing.T, s store.Backend) {
	ctx, author, key := t.Context(), join(t, s, "Ann", time.Hour), store.Digest{1}
	keyed := func(author store.Player, body int) store.Puzzle {
		challenge := NewChallenge(author, time.Hour)
		challenge.Fingerprint = store.Fingerprint{Key: key, Body: store.Digest{1, byte(body)}}
		return challenge
	}
	publish(t, s, keyed(join(t, s, "Bo", time.Hour), 0))
	for range 2 { // the second time, after the first one's deletion has freed the key
		_, err := s.ChallengeByKey(ctx, author.ID, key)
		Want(t, err, store.ErrNotFound)
		if made := winners(t, 16, store.ErrConflict, func(i int) error { return s.CreatePuzzle(ctx, keyed(author, i)) }); made != 1 {
			t.Fatalf("%d challenges have one key", made)
		}
		first := must(s.ChallengeByKey(ctx, author.ID, key))
		wantList(t, must(s.ChallengesBy(ctx, author.ID, store.FirstPage, 10)), store.AuthoredChallenge{Puzzle: first})
		Want(t, s.DeleteChallenge(ctx, first.ID), nil)
	}
}

func deletedChallenge(t *testing.T, s store.Backend) {
	ctx, author := t.Context(), join(t, s, "Ann", time.Hour)
	gone, kept := publish(t, s, NewChallenge(author, time.Hour)), publish(t, s, NewChallenge(author, time.Hour))
	daily := publish(t, s, NewDaily("en", 1, 1, "crane"))
	won, inPlay := create(t, s, Played(author, gone.ID, "crane", 0)), create(t, s, Played(author, gone.ID, "", 0))
	for _, id := range []uuid.UUID{gone.ID, gone.ID, daily.ID} {
		Want(t, s.DeleteChallenge(ctx, id), nil)
	}
	wantNoPuzzle(t, s, gone)
	wantPuzzle(t, s, daily)
	wantList(t, must(s.ChallengesBy(ctx, author.ID, store.FirstPage, 10)), store.AuthoredChallenge{Puzzle: kept})
	WantStored(t, s, won)
	Want(t, s.UpdateGame(ctx, Guess(inPlay, "crane")), nil)
}
