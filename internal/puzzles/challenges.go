package puzzles

import (
	"context"
	"errors"

	"github.com/google/uuid"

	"fivesix/internal/auth"
	"fivesix/internal/offer"
	"fivesix/internal/store"
)

// NewChallenge makes a puzzle for its author's friends.
func (s *Service) NewChallenge(ctx context.Context, author auth.Caller, options offer.Options) (View, error) {
	language, start, err := s.offer.SetUp(options)
	if err != nil {
		return View{}, err
	}
	if err := s.expiry.KeepPlayer(ctx, author); err != nil {
		return View{}, err
	}
	challenge := store.Puzzle{
		ID: uuid.New(), Kind: store.Challenge, Language: language, Start: start, Source: s.offer.SourceOf(language, start.Secret()),
		Author: author.ID, Chosen: options.Secret != nil, ExpiresAt: s.expiry.OfUnused(),
	}
	err = s.store.CreatePuzzle(ctx, challenge)
	if errors.Is(err, store.ErrNotFound) {
		return View{}, auth.ErrUnauthorized
	} else if err != nil {
		return View{}, err
	}
	return s.viewOf(challenge), nil
}
