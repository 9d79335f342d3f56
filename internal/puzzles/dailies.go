package puzzles

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/google/uuid"

	"fivesix/internal/auth"
	"fivesix/internal/calendar"
	"fivesix/internal/engine"
	"fivesix/internal/store"
	"fivesix/internal/words"
)

var dailyNamespace = uuid.MustParse("f15e5160-da11-4e5d-8a56-000000000056")

// dailyID is the same on every replica. If two of them draw a word for one
// date, the store keeps the first and refuses the second.
func dailyID(language *words.Language, day calendar.Day) uuid.UUID {
	return uuid.NewSHA1(dailyNamespace, []byte(strings.ToLower(language.Code)+" "+day.String()))
}

// Daily shows a date's puzzle, and draws its word if nobody has asked before.
func (s *Service) Daily(ctx context.Context, caller auth.Caller, code *string, day calendar.Day) (View, error) {
	language, err := s.offer.Language(code)
	if err != nil {
		return View{}, err
	}
	if !day.Playable(s.clock.Now()) {
		return View{}, ErrNotFound
	}
	for {
		puzzle, err := s.store.Puzzle(ctx, dailyID(language, day))
		if errors.Is(err, store.ErrNotFound) {
			puzzle, err = s.drawDaily(ctx, language, day)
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

// drawDaily stores a new daily. A round is one pass through the word list: the
// secret is a word that the current round has not had, and when there is none
// left the next round begins.
func (s *Service) drawDaily(ctx context.Context, language *words.Language, day calendar.Day) (store.Puzzle, error) {
	draws, err := s.store.Draws(ctx, language.Code)
	if err != nil {
		return store.Puzzle{}, err
	}
	round, drawn := 1, map[store.Draw]bool{}
	for _, draw := range draws {
		round = max(round, draw.Round)
		drawn[draw] = true
	}
	var answers []engine.Word
	for _, length := range language.DailyLengths {
		answers = append(answers, language.Answers(length)...)
	}
	unused := slices.DeleteFunc(slices.Clone(answers), func(word engine.Word) bool {
		return drawn[store.Draw{Round: round, Secret: word}]
	})
	if len(unused) == 0 {
		round, unused = round+1, answers
	}
	secret, rules := words.Draw(unused), engine.StandardRules()
	rules.WordLength = secret.Len()
	start, err := engine.New(rules, secret)
	if err != nil {
		return store.Puzzle{}, err
	}
	daily := store.Puzzle{
		ID: dailyID(language, day), Kind: store.Daily, Language: language.Code, Start: start,
		Day: day, Round: round, ExpiresAt: store.Never,
	}
	return daily, s.store.CreatePuzzle(ctx, daily)
}
