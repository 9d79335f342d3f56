package sqlstore

import (
	"errors"
	"slices"
	"time"

	"fivesix/internal/engine"
	"fivesix/internal/store"
	"fivesix/internal/store/storetest"
)

// listsSample is a player's list with a game of it, and one of each thing that an editor stores.
type listsSample struct {
	author     store.Player
	list       store.List
	words      []store.ListWord
	game       store.Game
	daily      store.Puzzle
	correction store.Correction
	void       store.VoidDay
	counts     store.WordCounts
}

func sampleLists() (l listsSample) {
	author, puzzles, _ := samplePlay()
	l.author, l.daily, l.game = author, puzzles[0], sampleGames()[0]
	l.list = store.List{Code: "list-abcdefghij", Author: author.ID, Name: "Week 1", Extends: "en", NoHints: true, WordCount: 1, CreatedAt: storetest.Start, UpdatedAt: storetest.Start}
	l.words = []store.ListWord{{Word: "CAFE", Spelling: "café", Clue: "Tea; and cake"}}
	l.game.Owner, l.game.Language, l.game.Source, l.game.Clue = author.ID, l.list.Code, engine.FromAnswers, l.words[0].Clue
	l.daily.Round, l.daily.Clue, l.daily.Note, l.daily.Link = 0, "A bird", "It dances.", "https://example.com/birds"
	l.correction = store.Correction{Language: "en", Word: engine.DecodeWord("ZORBS"), Status: "guess"}
	l.void = store.VoidDay{Language: "en", Day: l.daily.Day}
	l.counts = store.WordCounts{Word: l.correction.Word, Missing: 1, Unfit: 2, WrongMeaning: 3, Refusals: 4}
	return l
}

func fillLists(d database, s *Store) {
	ctx, l := d.Context(), sampleLists()
	_, err := s.ReplaceDaily(ctx, l.daily, false)
	storetest.Want(d, errors.Join(err, s.CreatePlayer(ctx, l.author), s.CreateList(ctx, l.list, l.words, 1), s.CreateGame(ctx, l.game),
		s.AddRefusal(ctx, &l.game, "CAFFE"), s.Correct(ctx, l.correction), s.SetVoid(ctx, l.void, true),
		s.AddWordCounts(ctx, "en", []store.WordCounts{l.counts}, storetest.Start, 1)), nil)
}

func checkLists(d database, s *Store) {
	ctx, l := d.Context(), sampleLists()
	if list, words, err := s.ListWithWords(ctx, l.list.Code); list != l.list || !slices.Equal(words, l.words) {
		d.Errorf("the list is %+v, %+v, %v", list, words, err)
	}
	if got, err := s.ListPlays(ctx, l.list.Code, time.Time{}, store.FirstPage, 2); len(got) != 1 || got[0].Game != l.game || !slices.Equal(got[0].Refused, []string{"CAFFE"}) {
		d.Errorf("the plays are %+v, %v", got, err)
	}
	if got, err := s.Puzzle(ctx, l.daily.ID); got != l.daily {
		d.Errorf("the daily is %+v, %v", got, err)
	}
	if got, err := s.Corrections(ctx); !slices.Equal(got, []store.Correction{l.correction}) {
		d.Errorf("the corrections are %+v, %v", got, err)
	}
	if got, err := s.VoidDays(ctx); !slices.Equal(got, []store.VoidDay{l.void}) {
		d.Errorf("the void days are %+v, %v", got, err)
	}
	if got, err := s.WordCounts(ctx, "en", 2); !slices.Equal(got, []store.WordCounts{l.counts}) {
		d.Errorf("the counts are %+v, %v", got, err)
	}
}
