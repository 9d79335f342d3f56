package lists

import (
	"cmp"
	"context"
	"errors"
	"net/netip"
	"slices"
	"strings"

	"fivesix/internal/apperr"
	"fivesix/internal/engine"
	"fivesix/internal/store"
	"fivesix/internal/words"
)

// Put makes or replaces one of the operator's lists, or replaces a player's, which stays theirs.
func (s *Service) Put(ctx context.Context, client netip.Addr, code string, input Input) (View, error) {
	code = strings.ToLower(code)
	switch {
	case !words.ValidCode.MatchString(code):
		return View{}, apperr.InvalidField("code", "must be 1 to 32 of a-z, 0-9, - and _")
	case s.library.current.Load().bases.Find(code) != nil:
		return View{}, apperr.InvalidField("code", "is that of a built-in language or a folder, whose words PUT /admin/words changes")
	case store.IsPlayerList(code) && input.Settings != "":
		return View{}, apperr.InvalidField("code", "is that of a player's list, which has no settings")
	}
	earlier, err := s.AnyList(ctx, code)
	isNew := errors.Is(err, ErrNotFound) && !store.IsPlayerList(code)
	if isNew {
		earlier.List = store.List{Code: code, CreatedAt: s.clock.Now()}
	} else if err != nil {
		return View{}, err
	}
	view, err := s.readPlayable(ctx, client, earlier.List, input)
	if err != nil {
		return View{}, err
	}
	if isNew {
		// A conflict means that another request has just made it.
		if err := s.store.CreateList(ctx, view.List, view.Words, operatorLimits.lists); !errors.Is(err, store.ErrConflict) {
			return view, cmp.Or(err, s.library.Refresh(ctx))
		}
	}
	return view, s.replace(ctx, view)
}

// AnyList shows a list with its words, whoever's it is.
func (s *Service) AnyList(ctx context.Context, code string) (view View, err error) {
	if !words.ValidCode.MatchString(code) {
		return View{}, ErrNotFound
	}
	view.List, view.Words, err = s.store.ListWithWords(ctx, strings.ToLower(code))
	return view, notFoundIfGone(err)
}

// DeleteAny deletes a list, whoever's it is, and returns what it was.
func (s *Service) DeleteAny(ctx context.Context, code string) (View, error) {
	view, err := s.AnyList(ctx, code)
	if err != nil {
		return View{}, err
	}
	return view, s.delete(ctx, view.Code)
}

// Correct changes what a language makes of a typed word, and settles its reports. An empty status undoes an earlier change.
func (s *Service) Correct(ctx context.Context, code, typed string, status words.Status) (Correction, error) {
	language, word, err := s.catalog.OfferedWord(code, typed)
	if err != nil {
		return Correction{}, err
	}
	answers := language.Answers(word.Len())
	switch {
	case status == words.StatusAnswer && len(answers) == 0:
		return Correction{}, apperr.InvalidField("word", "cannot be an answer, as no other answer has %d letters", word.Len())
	case status != words.StatusAnswer && status != "" && len(language.Lengths()) == 1 && slices.Equal(answers, []engine.Word{word}):
		return Correction{}, apperr.InvalidField("word", "is the list's only answer")
	}
	if err := s.store.Correct(ctx, store.Correction{Language: strings.ToLower(language.Code), Word: word, Status: string(status)}); err != nil {
		return Correction{}, err
	}
	if err := s.library.Refresh(ctx); err != nil {
		return Correction{}, err
	}
	if language, err = s.catalog.Offered(&code); err != nil {
		return Correction{}, err
	}
	return Correction{word, language.StatusOf(word)}, nil
}

// Correction is a word, with what its language now makes of it.
type Correction struct {
	Word   engine.Word
	Status words.Status
}

// Corrections lists a language's, in the order of their words.
func (s *Service) Corrections(code *string) ([]Correction, error) {
	language, err := s.catalog.Offered(code)
	if err != nil {
		return nil, err
	}
	var corrections []Correction
	for word, status := range language.Corrections() {
		corrections = append(corrections, Correction{word, status})
	}
	slices.SortFunc(corrections, func(a, b Correction) int { return a.Word.Compare(b.Word) })
	return corrections, nil
}
