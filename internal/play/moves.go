package play

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/engine"
	"fivesix/internal/store"
)

// Guess plays a word. Given the key of an earlier guess it uses no attempt,
// and shows the game as it stood after that guess. The key may be empty.
func (s *Service) Guess(ctx context.Context, player Player, id uuid.UUID, text, key string) (View, error) {
	s.gate.guesses.Add(1)
	text, hash := strings.TrimSpace(text), hashKey(key)
	return s.move(ctx, player, id, func(game store.Game) (store.Game, error) {
		language := s.Languages.ForGame(game.Language, game.State.Secret())
		// The key comes before the rules, so that a retried win succeeds.
		if turn := slices.Index(game.Keys[:], hash); hash != 0 && turn >= 0 {
			word, err := language.Spell(text, game.State.Rules().WordLength)
			if err != nil || word != game.State.Guesses()[turn] {
				return game, ErrKeyReused
			}
			game.State = game.State.After(turn + 1)
			game.HintTurns &= 1<<(turn+1) - 1
			return game, nil
		}
		state, err := game.State.Guess(text, language)
		if err != nil {
			return game, err
		}
		game.Keys[game.State.Attempts()], game.State = hash, state
		return game, nil
	})
}

// Resign gives a game up.
func (s *Service) Resign(ctx context.Context, player Player, id uuid.UUID) (View, error) {
	return s.move(ctx, player, id, func(game store.Game) (_ store.Game, err error) {
		game.State, err = game.State.Resign()
		return game, err
	})
}

// move is the one procedure that changes a game: load it, apply the move, and
// save it unless another move came first, in which case start over. Each
// restart means that the game has advanced, so there can be only a few.
func (s *Service) move(ctx context.Context, player Player, id uuid.UUID, apply func(store.Game) (store.Game, error)) (View, error) {
	now := s.now()
	// A recalled game spares a read. It may be stale, so the one outcome to
	// believe is a move that the store went on to save.
	if before, recalled := s.Store.Recall(id); recalled && visible(&before, player, now) {
		if after, err := apply(before); err == nil && after.Version() > before.Version() {
			if view, err := s.save(ctx, player, after, now); !errors.Is(err, store.ErrConflict) {
				return view, err
			}
		}
	}
	for {
		before, err := s.load(ctx, player, id, now)
		if err != nil {
			return View{}, err
		}
		after, err := apply(before)
		if err != nil {
			return View{}, err
		}
		if after.Version() <= before.Version() {
			return viewOf(&after), nil // a repeat, with nothing new to save
		}
		if view, err := s.save(ctx, player, after, now); !errors.Is(err, store.ErrConflict) {
			return view, err
		}
	}
}

func (s *Service) save(ctx context.Context, player Player, game store.Game, now time.Time) (View, error) {
	if err := s.keepPlayer(ctx, player, now); err != nil {
		return View{}, err
	}
	game.ExpiresAt = s.expiryOf(&game, now)
	if game.Owner != uuid.Nil && game.State.Status() != engine.Incomplete {
		game.Took = max(0, now.Sub(game.CreatedAt)) // replicas' clocks may differ
		if err := s.keepChallengeOf(ctx, &game); err != nil {
			return View{}, err
		}
	}
	if err := s.Store.UpdateGame(ctx, game); err != nil {
		return View{}, err
	}
	return viewOf(&game), nil
}

// hashKey shortens a key to a fixed size. A key need only differ from the few
// others in its game, for which 64 bits are ample.
func hashKey(key string) store.KeyHash {
	if key == "" {
		return 0
	}
	sum := sha256.Sum256([]byte(key))
	return max(store.KeyHash(binary.BigEndian.Uint64(sum[:])), 1)
}
