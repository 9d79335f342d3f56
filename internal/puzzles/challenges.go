package puzzles

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/auth"
	"fivesix/internal/expiry"
	"fivesix/internal/idempotency"
	"fivesix/internal/offer"
	"fivesix/internal/store"
)

// ErrNotAuthor means that the caller tried to delete a puzzle that is not theirs.
var ErrNotAuthor = errors.New("only its author may delete a challenge")

// ChallengeOptions are an author's choices for a new challenge.
type ChallengeOptions struct {
	offer.Options
	NoHints bool
}

// NewChallenge makes a puzzle for its author's friends. Given the receipt of an earlier
// request, it shows the challenge which that one made.
func (s *Service) NewChallenge(ctx context.Context, author auth.Caller, options ChallengeOptions, receipt store.Receipt) (View, error) {
	challenge, err := idempotency.Once(receipt,
		func() (store.Puzzle, store.Receipt, error) {
			first, err := s.challengeByKey(ctx, author, receipt.Key)
			return first, first.Receipt, err
		},
		func() (store.Puzzle, error) { return s.createChallenge(ctx, author, options, receipt) })
	if err != nil {
		return View{}, err
	}
	return s.viewFor(ctx, author, challenge)
}

// challengeByKey frees the key of a challenge that has expired, as the sweep would.
func (s *Service) challengeByKey(ctx context.Context, author auth.Caller, key store.Digest) (store.Puzzle, error) {
	challenge, err := s.store.ChallengeByKey(ctx, author.ID, key)
	if err != nil || challenge.ExpiresAt.After(s.clock.Now()) {
		return challenge, err
	}
	if err := s.store.DeleteChallenge(ctx, challenge.ID); err != nil {
		return store.Puzzle{}, err
	}
	return store.Puzzle{}, store.ErrNotFound
}

func (s *Service) createChallenge(ctx context.Context, author auth.Caller, options ChallengeOptions, receipt store.Receipt) (store.Puzzle, error) {
	language, start, err := s.offer.SetUp(options.Options)
	if err != nil {
		return store.Puzzle{}, err
	}
	if err := author.SpendCreation(); err != nil {
		return store.Puzzle{}, err
	}
	if err := s.expiry.KeepPlayer(ctx, author); err != nil {
		return store.Puzzle{}, err
	}
	createdAt, err := s.timeOfNextChallenge(ctx, author)
	if err != nil {
		return store.Puzzle{}, err
	}
	challenge := store.Puzzle{
		ID: uuid.New(), Kind: store.Challenge, Language: language, Start: start, Source: s.offer.SourceOf(language, start.Secret()),
		Author: author.ID, Chosen: options.Secret != nil, NoHints: options.NoHints, Receipt: receipt,
		CreatedAt: createdAt, ExpiresAt: s.expiry.OfUnused(),
	}
	return challenge, expiry.UnauthorizedIfGone(s.store.CreatePuzzle(ctx, challenge))
}

// timeOfNextChallenge is now, or just after the author's latest if that is later. Ids are
// random, so nothing else would order the challenges of one millisecond.
func (s *Service) timeOfNextChallenge(ctx context.Context, author auth.Caller) (time.Time, error) {
	latest, err := s.store.ChallengesBy(ctx, author.ID, store.Latest, 1)
	now := s.clock.Now()
	if len(latest) > 0 && !now.After(latest[0].CreatedAt) {
		return latest[0].CreatedAt.Add(time.Millisecond), nil
	}
	return now, err
}

// DeleteChallenge deletes one of the caller's challenges. Its games stay with their players.
func (s *Service) DeleteChallenge(ctx context.Context, caller auth.Caller, id uuid.UUID) error {
	puzzle, err := s.load(ctx, id)
	if err != nil {
		return err
	}
	if puzzle.Author != caller.ID {
		return ErrNotAuthor
	}
	return s.store.DeleteChallenge(ctx, id)
}

// Made is what its author may see of a challenge.
type Made struct {
	View
	Played    int
	Secret    string    // empty unless they chose it
	CreatedAt time.Time // zero if it is unknown
}

// MadeBy is a page of the caller's challenges, newest first. The page may be short, or
// even empty, before the end; next is nil after the last.
func (s *Service) MadeBy(ctx context.Context, author auth.Caller, before store.Cursor, limit int) (page []Made, next *store.Cursor, _ error) {
	err := s.lists.Do(ctx, author.Client, func() error {
		// One challenge more than was asked for shows whether another page follows.
		challenges, err := s.store.ChallengesBy(ctx, author.ID, before, limit+1)
		if err != nil {
			return err
		}
		if len(challenges) > limit {
			challenges = challenges[:limit]
			last := challenges[limit-1]
			next = &store.Cursor{CreatedAt: last.CreatedAt, ID: last.ID}
		}
		page, err = s.showToAuthor(ctx, author, challenges)
		return err
	})
	return page, next, err
}

// showToAuthor is the one place where a challenge's secret leaves, and only if it was chosen.
func (s *Service) showToAuthor(ctx context.Context, author auth.Caller, challenges []store.MadeChallenge) (shown []Made, _ error) {
	ids := make([]uuid.UUID, len(challenges))
	for i, challenge := range challenges {
		ids[i] = challenge.ID
	}
	games, err := s.gamesOf(ctx, author, ids)
	if err != nil {
		return nil, err
	}
	now := s.clock.Now()
	for i, challenge := range challenges {
		if !challenge.ExpiresAt.After(now) {
			continue
		}
		made := Made{View: s.viewOf(challenge.Puzzle, games[i]), Played: challenge.Played, CreatedAt: challenge.CreatedAt}
		made.AuthorName = &author.Name
		if challenge.Chosen {
			made.Secret = challenge.Start.Secret().String()
		}
		shown = append(shown, made)
	}
	return shown, nil
}
