package puzzles

import (
	"context"
	"errors"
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

// DailyID is the same on every replica. If two of them draw a word for one
// date, the store keeps the first and refuses the second.
func DailyID(language string, day calendar.Day) uuid.UUID {
	return uuid.NewSHA1(dailyNamespace, []byte(strings.ToLower(language)+" "+day.String()))
}

// Daily shows a date's puzzle, and draws its word if nobody has asked before.
func (s *Service) Daily(ctx context.Context, caller auth.Caller, code *string, day calendar.Day) (View, error) {
	language, err := s.catalog.Language(ctx, code)
	if err != nil {
		return View{}, err
	}
	if !s.catalog.Dailies.Playable(day, s.clock.Now()) {
		return View{}, ErrNotFound
	}
	for {
		puzzle, err := s.store.Puzzle(ctx, DailyID(language.Code, day))
		if errors.Is(err, store.ErrNotFound) {
			if err := caller.SpendCreation(); err != nil {
				return View{}, err
			}
			if puzzle, err = s.DrawDaily(ctx, language, day); err == nil {
				err = s.store.CreatePuzzle(ctx, puzzle)
			}
		}
		if err == nil {
			return s.viewFor(ctx, caller, puzzle)
		}
		// A conflict means that another request has drawn this date, or taken this word.
		if !errors.Is(err, store.ErrConflict) {
			return View{}, err
		}
	}
}

// NewDaily builds a date's daily with Round 0, which exempts it from the rule that a secret is unique in its round.
func NewDaily(language *words.Language, day calendar.Day, start engine.Game) store.Puzzle {
	return store.Puzzle{
		ID: DailyID(language.Code, day), Kind: store.Daily, Language: language.Code, InitialState: start,
		Day: day, ExpiresAt: store.Never, NoHints: language.NoHints,
	}
}

// DrawDaily makes a daily with a word that the current round has not used. It does not store it.
func (s *Service) DrawDaily(ctx context.Context, language *words.Language, day calendar.Day) (store.Puzzle, error) {
	draws, err := s.store.Draws(ctx, language.Code)
	if err != nil {
		return store.Puzzle{}, err
	}
	var answers []engine.Word
	for _, length := range language.DailyLengths {
		answers = append(answers, language.Answers(length)...)
	}
	today, _ := calendar.OpenDays(s.clock.Now())
	unused, round := unusedWords(answers, draws, today)
	deal, err := catalog.DealDrawn(language, engine.StandardRules(), words.Draw(unused))
	daily := NewDaily(language, day, deal.State)
	daily.Round, daily.Clue = round, deal.Clue
	return daily, err
}
