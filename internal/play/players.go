package play

import (
	"context"
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"errors"
	"fmt"
	"time"
	"unicode/utf8"

	"github.com/google/uuid"

	"fivesix/internal/store"
)

// Player is whoever makes a call. The zero Player is a caller with no token.
type Player = store.Player

// shortestTokenKey keeps a thief who has the old token from guessing the new.
const shortestTokenKey = 16

func hashToken(token string) store.TokenHash { return sha256.Sum256([]byte(token)) }

// NewPlayer makes a player. Their token is known only to this call's caller.
func (s *Service) NewPlayer(ctx context.Context, name string) (_ Player, token string, _ error) {
	name, err := cleanName(name)
	if err != nil {
		return Player{}, "", err
	}
	token = rand.Text()
	player := Player{ID: uuid.New(), TokenHash: hashToken(token), Name: name, ExpiresAt: s.now().Add(s.GameTTL)}
	return player, token, s.Store.CreatePlayer(ctx, player)
}

// Authenticate finds the player who has a token.
func (s *Service) Authenticate(ctx context.Context, token string) (Player, error) {
	player, err := s.Store.PlayerByToken(ctx, hashToken(token))
	if err == nil && !player.ExpiresAt.After(s.now()) {
		err = store.ErrNotFound
	}
	if err != nil {
		return Player{}, playerError(err)
	}
	return player, nil
}

// Rename changes a player's name, in past rankings too.
func (s *Service) Rename(ctx context.Context, player Player, name string) (_ Player, err error) {
	if player.Name, err = cleanName(name); err != nil {
		return Player{}, err
	}
	return player, playerError(s.Store.UpdatePlayer(ctx, player.ID, store.PlayerChange{Name: &player.Name}))
}

// ReplaceToken ends a token and gives its player a new one. With a key, the new
// token is derived from the old one and the key, so that a caller whose reply
// was lost can ask again, and is not locked out for good.
func (s *Service) ReplaceToken(ctx context.Context, old, key string) (_ Player, token string, _ error) {
	token = rand.Text()
	if key != "" {
		if utf8.RuneCountInString(key) < shortestTokenKey {
			return Player{}, "", OptionError{"Idempotency-Key", fmt.Sprintf("must be random, and here have %d characters or more", shortestTokenKey)}
		}
		derived := hmac.New(sha256.New, []byte(old))
		derived.Write([]byte(key))
		token = base32.StdEncoding.EncodeToString(derived.Sum(nil))[:len(token)]
	}
	player, err := s.Authenticate(ctx, old)
	if err == nil {
		// Of two replacements at once only one may win, or the other's token would be dead.
		err = playerError(s.Store.UpdatePlayer(ctx, player.ID, store.PlayerChange{TokenHash: new(hashToken(token)), IfToken: &player.TokenHash}))
	}
	if errors.Is(err, ErrUnauthorized) && key != "" {
		player, err = s.Authenticate(ctx, token)
	}
	return player, token, err
}

// DeletePlayer deletes a player, their games and their challenges.
func (s *Service) DeletePlayer(ctx context.Context, player Player) error {
	// Once asked for, it goes on if the caller hangs up.
	return s.Store.DeletePlayer(context.WithoutCancel(ctx), player.ID)
}

// keepPlayer puts off the expiry of a player who is playing.
func (s *Service) keepPlayer(ctx context.Context, player Player, now time.Time) error {
	if player.ID == uuid.Nil {
		return nil
	}
	if until, due := s.renewal(player.ExpiresAt, now); due {
		return playerError(s.Store.UpdatePlayer(ctx, player.ID, store.PlayerChange{ExpiresAt: new(until)}))
	}
	return nil
}

// renewal gives a hundredth more than PlayerTTL, so that few moves need one.
func (s *Service) renewal(expiresAt, now time.Time) (until time.Time, due bool) {
	least := now.Add(s.PlayerTTL)
	until = least.Add(s.PlayerTTL / 100).Truncate(time.Millisecond)
	return until, expiresAt.Before(least) || expiresAt.After(until)
}

// playerError reads the store's ErrNotFound as a player who is gone.
func playerError(err error) error {
	if errors.Is(err, store.ErrNotFound) {
		return ErrUnauthorized
	}
	return err
}
