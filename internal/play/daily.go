package play

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/engine"
	"fivesix/internal/store"
	"fivesix/internal/words"
)

// dailyIDs is the namespace of dailies' ids. Every replica names a daily alike,
// so the store's first write settles its word.
var dailyIDs = uuid.MustParse("f15e5160-da11-4e5d-8a56-000000000056")

// Today is the date in a time zone.
func (s *Service) Today(zone *time.Location) Day { return DayOf(s.now().In(zone)) }

// Daily shows a date's puzzle, and draws its word if nobody has asked before.
func (s *Service) Daily(ctx context.Context, player Player, code *string, day Day) (PuzzleView, error) {
	language, err := s.chooseLanguage(code)
	if err != nil {
		return PuzzleView{}, err
	}
	if !day.playable(s.now()) || len(language.Answers(engine.StandardRules().WordLength)) == 0 {
		return PuzzleView{}, ErrPuzzleNotFound
	}
	id := uuid.NewSHA1(dailyIDs, []byte(strings.ToLower(language.Code)+" "+day.String()))
	for {
		puzzle, err := s.Store.Puzzle(ctx, id)
		if errors.Is(err, store.ErrNotFound) {
			puzzle, err = s.drawDaily(ctx, id, language, day)
		}
		if err == nil {
			return s.puzzleView(ctx, player, puzzle)
		}
		// A conflict means that another request drew this date, or took this word.
		if !errors.Is(err, store.ErrConflict) {
			return PuzzleView{}, err
		}
	}
}

// drawDaily picks a word that the current round has not had, or else starts
// the next round.
func (s *Service) drawDaily(ctx context.Context, id uuid.UUID, language *words.Language, day Day) (store.Puzzle, error) {
	draws, err := s.Store.Draws(ctx, language.Code)
	if err != nil {
		return store.Puzzle{}, err
	}
	round, drawn := 1, map[store.Draw]bool{}
	for _, draw := range draws {
		round, drawn[draw] = max(round, draw.Round), true
	}
	rules := engine.StandardRules()
	answers := language.Answers(rules.WordLength)
	unused := slices.DeleteFunc(slices.Clone(answers), func(word engine.Word) bool { return drawn[store.Draw{Round: round, Secret: word}] })
	if len(unused) == 0 {
		round, unused = round+1, answers
	}
	puzzle := store.Puzzle{ID: id, Language: language.Code, Day: int(day), Round: round, ExpiresAt: store.Never}
	if puzzle.Start, err = engine.New(rules, words.Draw(unused)); err != nil {
		return store.Puzzle{}, err
	}
	return puzzle, s.Store.CreatePuzzle(ctx, puzzle)
}
