package puzzles

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/google/uuid"

	"fivesix/internal/auth"
	"fivesix/internal/calendar"
	"fivesix/internal/catalog"
	"fivesix/internal/engine"
	"fivesix/internal/store"
	"fivesix/internal/words"
)

var dailyNamespace = uuid.MustParse("f15e5160-da11-4e5d-8a56-000000000056")

// DailyID is the same on every replica. If two of them draw words for one
// date, the store keeps the first and refuses the second.
func DailyID(language string, day calendar.Day, boards int) uuid.UUID {
	name := strings.ToLower(language) + " " + day.String()
	if boards > 1 {
		name += " " + strconv.Itoa(boards)
	}
	return uuid.NewSHA1(dailyNamespace, []byte(name))
}

// Daily shows a date's puzzle, and draws its words if nobody has asked before.
func (s *Service) Daily(ctx context.Context, caller auth.Caller, code *string, day calendar.Day, boards int) (View, error) {
	language, err := s.catalog.Language(ctx, code)
	if err != nil {
		return View{}, err
	}
	if !s.catalog.Dailies.Playable(day, s.clock.Now()) {
		return View{}, ErrNotFound
	}
	puzzle, err := s.storedDaily(ctx, caller, language, day, boards)
	if err != nil {
		return View{}, err
	}
	return s.viewFor(ctx, caller, puzzle)
}

func (s *Service) storedDaily(ctx context.Context, caller auth.Caller, language *words.Language, day calendar.Day, boards int) (store.Puzzle, error) {
	for {
		puzzle, err := s.store.Puzzle(ctx, DailyID(language.Code, day, boards))
		if !errors.Is(err, store.ErrNotFound) {
			return puzzle, err
		}
		if err := caller.SpendCreation(); err != nil {
			return puzzle, err
		}
		// The single word is drawn first, so that several boards can never leave a short list without one.
		if boards > 1 {
			if _, err := s.storedDaily(ctx, caller, language, day, 1); err != nil {
				return puzzle, err
			}
		}
		if puzzle, err = s.DrawDaily(ctx, language, day, boards); err == nil {
			err = s.store.CreatePuzzle(ctx, puzzle)
		}
		// A conflict means that another request has drawn this date, or taken one of these words.
		if !errors.Is(err, store.ErrConflict) {
			return puzzle, err
		}
	}
}

// NewDaily builds a date's daily with Round 0, which exempts it from the rule that a secret is unique in its round.
func NewDaily(language *words.Language, day calendar.Day, start engine.Game) store.Puzzle {
	return store.Puzzle{
		ID: DailyID(language.Code, day, start.Boards()), Kind: store.Daily, Language: language.Code, InitialState: start,
		Day: day, ExpiresAt: store.Never, NoHints: language.NoHints,
	}
}

// DrawDaily makes a daily of words that it has not had lately, and that are neither in the day's other dailies nor among
// those to avoid. It does not store it.
func (s *Service) DrawDaily(ctx context.Context, language *words.Language, day calendar.Day, boards int, avoid ...engine.Word) (store.Puzzle, error) {
	draws, err := s.store.Draws(ctx, language.Code)
	if err != nil {
		return store.Puzzle{}, err
	}
	var earlier []store.Draw
	for _, draw := range draws {
		if len(draw.Secrets) == boards {
			earlier = append(earlier, draw)
		} else if draw.Day == day {
			avoid = append(avoid, draw.Secrets...)
		}
	}
	var candidates [][]engine.Word
	for _, length := range language.DailyLengths {
		candidates = append(candidates, slices.DeleteFunc(slices.Clone(language.Answers(length)), func(word engine.Word) bool { return slices.Contains(avoid, word) }))
	}
	round, draw := 0, drawLeastRecent(earlier)
	if boards == 1 {
		today, _ := calendar.OpenDays(s.clock.Now())
		var unused []engine.Word
		unused, round = unusedWords(slices.Concat(candidates...), earlier, today)
		candidates, draw = [][]engine.Word{unused}, words.Draw
	}
	secrets, err := catalog.DrawSecrets(draw, boards, candidates...)
	if err != nil {
		return store.Puzzle{}, err
	}
	deal, err := catalog.DealDrawn(language, engine.StandardRulesFor(boards), secrets...)
	daily := NewDaily(language, day, deal.State)
	daily.Round, daily.Clue = round, deal.Clue
	return daily, err
}
