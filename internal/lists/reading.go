package lists

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/netip"
	"strings"

	"fivesix/internal/apperr"
	"fivesix/internal/names"
	"fivesix/internal/store"
	"fivesix/internal/usertext"
	"fivesix/internal/words"
)

var errNoWords = apperr.Unprocessable("no_playable_words", "words", "none of the words can be played")

// Input is a list as its author sends it, with either Words or Text.
type Input struct {
	Name     string
	Extends  string // if empty, that of the list which is replaced, or else the site's default
	Settings string // the operator's only, as in a language.json
	Hints    bool
	Words    []Word
	Text     *string
}

// Word is a word of an Input. Its spelling is used only if it spells that word.
type Word struct{ Word, Spelling, Clue string }

// View is what its author may see of a list.
type View struct {
	store.List
	Words   []store.ListWord
	Skipped []words.Skipped // of the input that it has just been read from
}

// Preview reads a list as a player's or as the operator's, and stores nothing.
func (s *Service) Preview(ctx context.Context, client netip.Addr, input Input, asOperator bool) (View, error) {
	record := store.List{Code: newCode()}
	if asOperator {
		record.Code = ""
	}
	return s.read(ctx, client, record, input)
}

// readPlayable gives a record the input's name, settings and words, unless none of those can be played.
func (s *Service) readPlayable(ctx context.Context, client netip.Addr, record store.List, input Input) (_ View, err error) {
	if record.Name, err = s.catalog.Names.Clean(input.Name); err != nil {
		return View{}, err
	} else if record.Name == "" {
		return View{}, apperr.InvalidField("name", "is required")
	}
	view, err := s.read(ctx, client, record, input)
	switch {
	case err != nil || len(view.Words) > 0:
		return view, err
	case len(view.Skipped) > 0:
		return View{}, fmt.Errorf("%w; the first was skipped as %s, and POST /list-previews gives every reason", errNoWords, view.Skipped[0].Reason)
	}
	return View{}, errNoWords
}

func (s *Service) read(ctx context.Context, client netip.Addr, record store.List, input Input) (view View, _ error) {
	base, err := s.baseOf(record, input)
	if err != nil {
		return View{}, err
	}
	record.Extends, record.Settings, record.NoHints, record.UpdatedAt = "", input.Settings, !input.Hints, s.clock.Now()
	if base != nil {
		record.Extends = base.Code
	}
	err = s.fairQueue.Do(ctx, client, func() (err error) {
		view, err = viewOf(record, base, input)
		return err
	})
	return view, err
}

// baseOf is nil for a list of the operator's that has settings and extends nothing.
func (s *Service) baseOf(record store.List, input Input) (*words.Language, error) {
	if input.Extends == "" && input.Settings != "" {
		return nil, nil
	}
	bases := s.library.current.Load().bases
	if base := bases.Find(cmp.Or(input.Extends, record.Extends, s.catalog.Default().Code)); base != nil {
		return base, nil
	}
	return nil, apperr.InvalidField("extends", "must be the code of a language, such as %s, and not that of a stored list", bases[0].Code)
}

func viewOf(record store.List, base *words.Language, input Input) (View, error) {
	most := operatorLimits.words
	if store.IsPlayerList(record.Code) {
		most = playerLimits.words
	}
	rows, unread, err := rowsOf(input, most)
	if err != nil {
		return View{}, err
	}
	built, err := draftOf(record, base, rows).Build()
	if err != nil && !errors.Is(err, words.ErrNoWords) {
		return View{}, apperr.Invalid(err.Error())
	}
	if len(built.Entries) > most {
		return View{}, input.tooLong(most)
	}
	view := View{List: record, Skipped: words.InOrder(unread, built.Skipped)}
	view.WordCount = len(built.Entries)
	for _, entry := range built.Entries {
		view.Words = append(view.Words, store.ListWord{Word: entry.Word.String(), Spelling: entry.Spelling, Clue: entry.Clue})
	}
	return view, nil
}

// rowsOf allows for twice as many entries as may be played, since some will be skipped.
func rowsOf(input Input, most int) (rows []words.Row, skipped []words.Skipped, err error) {
	switch {
	case input.Text != nil && input.Words != nil:
		return nil, nil, apperr.InvalidField("text", "cannot come with words")
	case input.Text == nil && input.Words == nil:
		return nil, nil, apperr.InvalidField("words", "is required, unless there is text")
	case input.Text != nil && strings.Count(*input.Text, "\n") > 2*most:
		return nil, nil, input.tooLong(most)
	case input.Text != nil:
		if rows, skipped, err = words.ReadPaste(*input.Text); err != nil {
			return nil, nil, apperr.InvalidField("text", "cannot be read: %v", err)
		}
	}
	for i, word := range input.Words {
		if err := usertext.Within(fmt.Sprintf("words[%d].clue", i), word.Clue, words.MaxClueLen); err != nil {
			return nil, nil, err
		}
		if word.Spelling != "" && names.Fold(word.Spelling) == names.Fold(word.Word) {
			word.Word = word.Spelling
		}
		rows = append(rows, words.Row{Word: word.Word, Details: words.Details{Clue: word.Clue}, Line: i + 1})
	}
	if len(rows)+len(skipped) > 2*most {
		return nil, nil, input.tooLong(most)
	}
	for i := range rows {
		rows[i].Clue = usertext.Line(rows[i].Clue)
	}
	return rows, skipped, nil
}

func (i Input) tooLong(most int) error {
	field := "words"
	if i.Text != nil {
		field = "text"
	}
	return apperr.InvalidField(field, "must have %d words or fewer", most)
}
