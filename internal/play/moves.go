package play

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/auth"
	"fivesix/internal/engine"
	"fivesix/internal/store"
)

// maxTries bounds the optimistic retries of a move. Each conflict means that another move was saved,
// and a game holds at most a hint and a guess for each attempt.
const maxTries = 2*engine.MaxAttempts + 1

var errStaleReads = fmt.Errorf("%w: its reads keep showing an older game than its writes find", store.ErrUnavailable)

// effect is what a move did to a game.
type effect uint8

const (
	refused  effect = iota // there is an error to say why
	played                 // the game has changed, and must be saved
	replayed               // the move had been made before, so there is nothing to save
)

// move returns a game as it is after the move, or refuses. It may be run more than once.
type move func(store.Game) (store.Game, effect, error)

// Turn is the row that a guess or a hint is meant for, counted from 1.
type Turn int

// AnyTurn stands for whichever row is next.
const AnyTurn Turn = 0

// Check refuses a move in a game that is over, or whose next row is another.
func (t Turn) Check(status engine.Status, guesses int) error {
	switch {
	case status != engine.Incomplete:
		return engine.ErrFinished
	case t != AnyTurn && int(t) != guesses+1:
		return ErrWrongTurn
	default:
		return nil
	}
}

// Guess is a word as a player sends it.
type Guess struct {
	Text string
	Key  string // its idempotency key, if it has one
	Turn Turn
}

// Guess plays a word. Given the idempotency key of an earlier guess it uses no
// attempt, and shows the game as it stood after that guess.
func (s *Service) Guess(ctx context.Context, caller auth.Caller, id uuid.UUID, guess Guess) (View, error) {
	s.guesses.Add(1)
	text, hash := strings.TrimSpace(guess.Text), hashKey(guess.Key)
	var refusedIn *store.Game
	view, err := s.makeMove(ctx, caller, id, func(game store.Game) (store.Game, effect, error) {
		language, err := s.languageOf(ctx, &game)
		if err != nil {
			return game, refused, err
		}
		// The key is looked for before the rules are applied. Otherwise the retry of
		// a winning guess would be refused because the game is over.
		if turn := slices.Index(game.Keys[:], hash); hash != 0 && turn >= 0 {
			word, err := language.ParseWord(text, game.State.Rules().WordLength)
			if err != nil || word != game.State.Guesses()[turn] {
				return game, refused, ErrKeyReused
			}
			rewind(&game, turn+1)
			return game, replayed, nil
		}
		if err := guess.Turn.Check(game.State.Status(), game.State.Attempts()); err != nil {
			return game, refused, err
		}
		state, err := game.State.Guess(text, language)
		if err != nil {
			refusedIn = new(game)
			return game, refused, err
		}
		game.Keys[game.State.Attempts()] = hash
		game.State = state
		return game, played, nil
	})
	if errors.Is(err, engine.ErrUnknownWord) {
		s.noteRefusal(ctx, caller, refusedIn, text)
	}
	return view, err
}

// rewind takes a game back to just after so many guesses had been made.
func rewind(game *store.Game, guesses int) {
	game.State = game.State.After(guesses)
	game.HintTurns &= 1<<guesses - 1
}

// Resign gives a game up.
func (s *Service) Resign(ctx context.Context, caller auth.Caller, id uuid.UUID) (View, error) {
	return s.makeMove(ctx, caller, id, func(game store.Game) (_ store.Game, _ effect, err error) {
		game.State, err = game.State.Resign()
		return game, played, err
	})
}

// CountHint records that a hint was given after so many guesses. Only the first
// hint of a turn counts. It returns ErrWrongTurn if the game has moved on.
func (s *Service) CountHint(ctx context.Context, caller auth.Caller, id uuid.UUID, guesses int) error {
	thisTurn := uint16(1) << guesses
	_, err := s.makeMove(ctx, caller, id, func(game store.Game) (store.Game, effect, error) {
		if err := Turn(guesses+1).Check(game.State.Status(), game.State.Attempts()); err != nil {
			return game, refused, err
		}
		if game.HintTurns&thisTurn != 0 {
			return game, replayed, nil
		}
		game.HintTurns |= thisTurn
		return game, played, nil
	})
	return err
}

// makeMove is the one procedure that changes a game. It loads the game, applies
// the move and saves the result. If another move was saved first it starts over.
func (s *Service) makeMove(ctx context.Context, caller auth.Caller, id uuid.UUID, apply move) (View, error) {
	now := s.clock.Now()
	// The cached copy saves a read, but may be stale. Only a successful compare-and-swap is trusted: an
	// error or a replay is checked again below, against the stored game.
	if game, recalled := s.store.CachedGame(id); recalled && visible(&game, caller, now) && !game.Overdue(now) && !inCountdown(&game, now) {
		if game, effect, err := apply(game); err == nil && effect == played {
			if view, err := s.save(ctx, caller, &game, now); !errors.Is(err, store.ErrConflict) {
				return view, err
			}
		}
	}
	for range maxTries {
		game, err := s.load(ctx, caller, id, now)
		if err != nil {
			return View{}, err
		}
		if inCountdown(&game, now) {
			return View{}, ErrRaceNotStarted
		}
		game, effect, err := apply(game)
		if err != nil {
			return View{}, err
		}
		if effect == replayed {
			return s.show(ctx, &game)
		}
		if view, err := s.save(ctx, caller, &game, now); !errors.Is(err, store.ErrConflict) {
			return view, err
		}
	}
	return View{}, errStaleReads
}

func (s *Service) save(ctx context.Context, caller auth.Caller, game *store.Game, now time.Time) (View, error) {
	if err := s.expiry.ExtendPlayer(ctx, caller); err != nil {
		return View{}, err
	}
	// A challenge must still be there when its player asks for the results.
	if game.Kind == store.Challenge && game.Finished() {
		if err := s.expiry.ExtendChallenge(ctx, game.Puzzle); err != nil {
			return View{}, err
		}
	}
	game.ExpiresAt = s.expiry.ForGame(game, now)
	if game.Owner != uuid.Nil && game.Finished() {
		game.Took = max(0, now.Sub(game.CreatedAt)) // replicas' clocks may differ
	}
	if err := s.store.UpdateGame(ctx, *game); err != nil {
		return View{}, err
	}
	switch game.State.Status() {
	case engine.Win:
		s.won.Add(1)
	case engine.GameOver:
		s.lost.Add(1)
	}
	if game.Kind == store.RaceGame {
		s.races.Changed(game.Race)
	}
	return s.show(ctx, game)
}

// hashKey shortens an idempotency key to a fixed size. A key need only differ
// from the few others in its own game, and for that 64 bits are ample.
func hashKey(key string) store.KeyHash {
	if key == "" {
		return 0
	}
	sum := sha256.Sum256([]byte(key))
	return max(store.KeyHash(binary.BigEndian.Uint64(sum[:])), 1)
}
