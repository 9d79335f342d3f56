package puzzles

import (
	"cmp"
	"context"
	"strings"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/apperr"
	"fivesix/internal/auth"
	"fivesix/internal/catalog"
	"fivesix/internal/engine"
	"fivesix/internal/expiry"
	"fivesix/internal/idempotency"
	"fivesix/internal/store"
	"fivesix/internal/usertext"
)

// ErrNotAuthor means that the caller tried to delete a puzzle that is not theirs.
var ErrNotAuthor = apperr.Forbidden("forbidden", "only its author may delete a challenge")

// ChallengeOptions are an author's choices for a new challenge.
type ChallengeOptions struct {
	catalog.Options
	NoHints    bool
	Clue, Note string // as typed
}

// NewChallenge makes a puzzle for its author's friends. A retry with the same fingerprint returns the same challenge.
func (s *Service) NewChallenge(ctx context.Context, author auth.Caller, options ChallengeOptions, fingerprint store.Fingerprint) (View, error) {
	challenge, err := idempotency.Once(fingerprint,
		func() (store.Puzzle, store.Fingerprint, error) {
			first, err := s.challengeByKey(ctx, author, fingerprint.Key)
			return first, first.Fingerprint, err
		},
		func() (store.Puzzle, error) { return s.createChallenge(ctx, author, options, fingerprint) })
	if err != nil {
		return View{}, err
	}
	return s.viewFor(ctx, author, challenge)
}

// challengeByKey finds a challenge by its idempotency key. It deletes one that has expired, so that
// the key can be reused.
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

func (s *Service) createChallenge(ctx context.Context, author auth.Caller, options ChallengeOptions, fingerprint store.Fingerprint) (store.Puzzle, error) {
	deal, err := s.catalog.NewGame(ctx, options.Options)
	if err != nil {
		return store.Puzzle{}, err
	}
	// Concealing a drawn word in its author's clue would tell them what it is.
	if !options.Chosen() && strings.TrimSpace(options.Clue) != "" {
		return store.Puzzle{}, apperr.InvalidField("clue", "can come only with secret")
	}
	clue, err := catalog.CleanClue(deal.Language, options.Clue, deal.State.Secrets())
	if err != nil {
		return store.Puzzle{}, err
	}
	note, err := usertext.Note(options.Note)
	if err != nil {
		return store.Puzzle{}, err
	}
	if err := author.SpendCreation(); err != nil {
		return store.Puzzle{}, err
	}
	if err := s.expiry.ExtendPlayer(ctx, author); err != nil {
		return store.Puzzle{}, err
	}
	createdAt, err := s.timeOfNextChallenge(ctx, author)
	if err != nil {
		return store.Puzzle{}, err
	}
	challenge := store.Puzzle{
		ID: uuid.New(), Kind: store.Challenge, Language: deal.Language.Code, InitialState: deal.State, Source: deal.Source,
		Author: author.ID, Chosen: options.Chosen(), NoHints: options.NoHints || deal.Language.NoHints,
		Clue: cmp.Or(clue, deal.Clue), Note: note, Fingerprint: fingerprint,
		CreatedAt: createdAt, ExpiresAt: s.expiry.ForUnused(),
	}
	return challenge, expiry.UnauthorizedIfGone(s.store.CreatePuzzle(ctx, challenge))
}

// timeOfNextChallenge is now, or just after the author's latest if that is later. Ids are
// random, so nothing else would order the challenges of one millisecond.
func (s *Service) timeOfNextChallenge(ctx context.Context, author auth.Caller) (time.Time, error) {
	latest, err := s.store.ChallengesBy(ctx, author.ID, store.FirstPage, 1)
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

// AuthoredChallenge is what its author may see of a challenge.
type AuthoredChallenge struct {
	View
	Played    int
	Secrets   []engine.Word // nil unless they chose them
	CreatedAt time.Time     // zero if it is unknown
}

// AuthoredBy is a page of the caller's challenges, newest first. The page may be short, or
// even empty, before the end; next is nil after the last.
func (s *Service) AuthoredBy(ctx context.Context, author auth.Caller, before store.Cursor, limit int) (page []AuthoredChallenge, next *store.Cursor, _ error) {
	err := s.listQueue.Do(ctx, author.ClientAddr, func() error {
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
func (s *Service) showToAuthor(ctx context.Context, author auth.Caller, challenges []store.AuthoredChallenge) (shown []AuthoredChallenge, _ error) {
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
		made := AuthoredChallenge{View: s.viewOf(challenge.Puzzle, games[i]), Played: challenge.Played, CreatedAt: challenge.CreatedAt}
		made.AuthorName, made.Note = &author.Name, challenge.Note
		if challenge.Chosen {
			made.Secrets = challenge.InitialState.Secrets()
		}
		shown = append(shown, made)
	}
	return shown, nil
}
