// Package hints puts the solver to work on games: a hint during play, and an
// analysis afterwards. It sees a game as its player does, and is told which
// list holds the secret, but never the secret itself.
package hints

import (
	"cmp"
	"context"
	"errors"
	"net/netip"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/apperr"
	"fivesix/internal/auth"
	"fivesix/internal/engine"
	"fivesix/internal/play"
	"fivesix/internal/solver"
)

// requestTimeout is shorter than the HTTP server's write timeout.
const requestTimeout = 25 * time.Second

// ErrBusy means that a request would wait too long for the solver.
var ErrBusy = apperr.Busy("the solver is busy; try again after the seconds in Retry-After")

// ErrNotAllowed means that the game forbids hints.
var ErrNotAllowed = apperr.Conflict("hints_not_allowed", "this game does not allow hints")

// Service is safe for concurrent use.
type Service struct {
	play    *play.Service
	cache   *cache
	cpu     *cpuLimiter
	builder *builder
}

// New makes a Service.
func New(games *play.Service) *Service {
	guesses := func() int64 { return games.Counts().Guesses }
	cache, cpu := newCache(), newCPULimiter(halfTheCores(), guesses)
	return &Service{play: games, cache: cache, cpu: cpu, builder: newBuilder(cache, cpu)}
}

// StopBuilding is for shutdown. Afterwards, a request that needs a decision tree built gets ErrBusy.
func (s *Service) StopBuilding() { s.builder.stop() }

// Hint is the solver's advice. SecretKnown is false if the secret is outside the word
// list, so that the solver can neither count it nor find it.
type Hint struct {
	solver.Hint
	RemainingByBoard []int // nil unless there are several, when Remaining is their sum
	SecretKnown      bool
}

// Analysis is the solver's verdict on each guess. SecretKnown is as in a Hint.
type Analysis struct {
	Turns       []Turn
	SecretKnown bool
}

// Turn is the verdict on one guess. With several boards, its counts are the sums of theirs.
type Turn struct {
	solver.Turn
	BeforeByBoard, AfterByBoard []int // nil unless there are several
}

// Hint suggests the next guess. A turn's first suggestion is counted in the game.
func (s *Service) Hint(ctx context.Context, caller auth.Caller, id uuid.UUID, vocabulary solver.Vocabulary, turn play.Turn) (Hint, error) {
	// If a guess is made while the solver works, a hint for any turn is out of date and
	// is worked out again. A game has few guesses, so this cannot go on for long.
	for {
		hint, err := s.hintOnce(ctx, caller, id, vocabulary, turn)
		if turn != play.AnyTurn || !errors.Is(err, play.ErrWrongTurn) {
			return hint, err
		}
	}
}

func (s *Service) hintOnce(ctx context.Context, caller auth.Caller, id uuid.UUID, vocabulary solver.Vocabulary, turn play.Turn) (Hint, error) {
	game, err := s.play.GameToSolve(ctx, caller, id)
	if err != nil {
		return Hint{}, err
	}
	if game.NoHints && game.Status == engine.Incomplete {
		return Hint{}, ErrNotAllowed
	}
	if err := turn.Check(game.Status, len(game.Rows)); err != nil {
		return Hint{}, err
	}
	hint := Hint{SecretKnown: game.Source != engine.Unlisted}
	err = s.solve(ctx, caller.ClientAddr, &game, vocabulary, func(ctx context.Context, with solver.Solver) (err error) {
		hint.Hint, hint.RemainingByBoard, err = advise(ctx, with, &game)
		return err
	})
	if err == nil && hint.Suggestion != (engine.Word{}) {
		err = s.play.CountHint(ctx, caller, id, len(game.Rows))
	}
	if err != nil {
		return Hint{}, err
	}
	return hint, nil
}

// Analyse judges each guess of a finished game.
func (s *Service) Analyse(ctx context.Context, caller auth.Caller, id uuid.UUID, vocabulary solver.Vocabulary) (Analysis, error) {
	game, err := s.play.GameToAnalyse(ctx, caller, id)
	if err != nil {
		return Analysis{}, err
	}
	analysis := Analysis{SecretKnown: game.Source != engine.Unlisted}
	err = s.solve(ctx, caller.ClientAddr, &game, vocabulary, func(ctx context.Context, with solver.Solver) (err error) {
		analysis.Turns, err = review(ctx, with, &game)
		return err
	})
	return analysis, err
}

// solve runs work in a CPU slot. If the solver lacks its decision tree, it releases the slot,
// waits for the build, and retries.
func (s *Service) solve(
	ctx context.Context, client netip.Addr, game *play.Solvable, vocabulary solver.Vocabulary, work func(context.Context, solver.Solver) error,
) error {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	key := solverKey{game.Words, game.Rules, vocabulary}
	var needed treeKey
	try := func(built *solver.DecisionTree) error {
		return s.cpu.run(ctx, client, func() error {
			with := s.cache.solverFor(key)
			// The cache may have dropped the tree while this request waited for its slot.
			needed, with.Tree, with.Source = treeKeyOf(with), cmp.Or(with.Tree, built), game.Source
			return work(ctx, with)
		})
	}

	err := try(nil)
	for errors.Is(err, solver.ErrUnprepared) {
		var built *solver.DecisionTree
		if built, err = s.builder.await(ctx, client, key, needed); err == nil {
			err = try(built)
		}
	}
	if errors.Is(err, context.DeadlineExceeded) {
		return ErrBusy
	}
	return err
}
