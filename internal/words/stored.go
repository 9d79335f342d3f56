package words

import (
	"errors"
	"strings"
	"unicode"

	"fivesix/internal/engine"
)

// ErrNoWords means that none of a draft's words can be played.
var ErrNoWords = errors.New("no word can be played")

// Draft is a list that comes from a request or the database, and not from a folder.
type Draft struct {
	Code, Name string
	Base       *Language // the language that it extends, if any
	Settings   string    // as in a language.json, or empty
	NoHints    bool
	Private    bool
	Rows       []Row
}

// Entry is a word of a list.
type Entry struct {
	Word     engine.Word
	Spelling string // as it was written
	Clue     string
}

// Built is what a draft comes to.
type Built struct {
	Language *Language
	Entries  []Entry // in the draft's order
	Skipped  []Skipped
}

// Build makes a draft playable, by the same steps as a folder. With ErrNoWords, it still says what was skipped.
func (d Draft) Build() (Built, error) {
	s, err := d.source()
	if err != nil {
		return Built{}, err
	}
	language, err := s.language()
	if errors.Is(err, ErrNoWords) {
		return Built{Skipped: d.skippedIn(&s.report)}, ErrNoWords
	} else if err != nil {
		return Built{}, err
	}
	accepted, err := s.guesses(language)
	if err != nil {
		return Built{}, err
	}
	language.guesses = func() guesses { return accepted }
	language.definitions = func() definitions { return nil }
	language.usage = func() usage { return usage{} }
	language.Stored, language.NoHints, language.Private = true, d.NoHints, d.Private
	if d.Base == nil {
		language.dictionary = lengthSet{} // its own words are all that it could accept
	}
	if d.Private {
		language.isShort, language.DailyLengths = true, language.Lengths()
	}
	entries := d.entriesOf(s, language)
	return Built{language, entries, d.skippedIn(&s.report)}, nil
}

// source numbers the entries by their rows, since a line may have several.
func (d Draft) source() (*source, error) {
	s := &source{name: "the list", code: d.Code, report: Report{listsSkipped: true}}
	if d.Settings != "" {
		var err error
		if s.settings, err = decodeSettings("the settings", d.Settings); err != nil {
			return nil, err
		}
		if err := s.settings.check(); err != nil {
			return nil, err
		}
	}
	s.settings.Name = d.Name
	if s.base = d.Base; s.base != nil {
		s.settings = s.settings.mergedWith(s.base.inheritedSettings())
	}
	s.answers = list{name: s.name, normaliser: s.settings.normaliser(), report: &s.report}
	for i, row := range d.Rows {
		s.answers.annotate(i, Details{Clue: row.Clue})
		s.answers.add(d.inAlphabet(tidy(row.Word)), i)
	}
	return s, nil
}

// inAlphabet drops the accents that the base language lacks, so that an English list can have café.
func (d Draft) inAlphabet(text string) string {
	if d.Base == nil || d.Settings != "" {
		return text
	}
	return strings.Map(func(r rune) rune {
		if d.Base.Alphabet[r] == 0 && unicode.Is(unicode.Latin, r) {
			return withoutAccents(r, nil, nil)
		}
		return r
	}, compose(text))
}

func (d Draft) entriesOf(s *source, l *Language) (entries []Entry) {
	seen := map[engine.Word]bool{}
	s.answers.parseWords(l, func(word engine.Word, from entry) {
		switch {
		case l.Blocked(word): // which has been reported
		case !l.IsAnswer(word):
			s.report.skip(s.name, isCapitalised, from.quote())
		case seen[word]:
			s.report.skip(s.name, isDuplicate, from.quote())
		default:
			seen[word] = true
			entries = append(entries, Entry{Word: word, Spelling: compose(tidy(d.Rows[from.line].Word)), Clue: l.Clue(word)})
		}
	})
	return entries
}

// skippedIn puts what was skipped in the draft's order, as it was written there.
func (d Draft) skippedIn(report *Report) []Skipped {
	skipped := InOrder(report.skipped)
	for i, each := range skipped {
		row := d.Rows[each.Line]
		skipped[i] = Skipped{Entry: row.Word, Reason: each.Reason, Line: row.Line}
	}
	return skipped
}
