package words

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"unicode/utf8"

	"fivesix/internal/engine"
)

// The files of a language. Only the first must be there.
const (
	answersFile  = "answers.txt"
	allowedFile  = "allowed.txt"
	settingsFile = "language.json"
)

// source is what a language's files say.
type source struct {
	code             string
	settings         settings
	answers, allowed list
}

// load reads and checks the whole of one language's folder.
func load(folder fs.FS, code string, onOffer func(length int) bool) (_ *Language, warning string, _ error) {
	source, err := readSource(folder, code)
	if err != nil {
		return nil, "", err
	}
	if err := source.readAllowed(folder); err != nil {
		return nil, "", err
	}
	language, err := source.language(folder)
	if err != nil {
		return nil, "", err
	}
	read, err := source.guesses(language)
	if err != nil {
		return nil, "", err
	}
	language.guesses = func() guesses { return read }
	defined, err := readDefinitions(folder, language)
	if err != nil {
		return nil, "", err
	}
	language.definitions = func() definitions { return defined }

	if len(language.Lengths()) == 0 {
		return nil, "", fmt.Errorf("%s: no word can be played; %s", source.answers.name, lengthRule)
	}
	// Words of a length that is not on offer stay loaded, for games begun when it was.
	skipped := source.answers.skipped + source.allowed.skipped
	for word := range read.accepted {
		if !language.Offers(word.Len(), onOffer) {
			skipped++
		}
	}
	if skipped > 0 {
		warning = fmt.Sprintf("%s: skipped %d of the words, which cannot be played; %s, no hyphen, apostrophe or full stop, and the length of some answer", code, skipped, lengthRule)
		warning += cmp.Or(source.answers.firstSkipped, source.allowed.firstSkipped)
	}
	return language, warning, nil
}

const lengthRule = "a word needs 5 letters (4 to 7 with --allow-variants)"

func readSource(folder fs.FS, code string) (s source, err error) {
	s.code = code
	if s.settings, err = readSettings(folder, code); err == nil {
		s.answers, err = readList(folder, code+"/"+answersFile)
	}
	return s, err
}

func (s *source) readAllowed(folder fs.FS) (err error) {
	if s.allowed, err = readList(folder, s.code+"/"+allowedFile); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

// language is the language with all but its guesses.
func (s *source) language(folder fs.FS) (_ *Language, err error) {
	l := &Language{Code: s.code, Name: cmp.Or(strings.TrimSpace(s.settings.Name), s.code)}
	if l.Alphabet, l.KeyboardRows, err = s.settings.alphabet(s.code, s.answers, s.allowed); err != nil {
		return nil, err
	}
	if l.blocked, err = readBlocked(folder, l); err != nil {
		return nil, err
	}
	err = s.answers.spell(l, func(word engine.Word) { l.answers[word.Len()] = append(l.answers[word.Len()], word) })
	for length, answers := range l.answers {
		slices.SortFunc(answers, engine.Word.Compare)
		l.answers[length] = slices.DeleteFunc(slices.Compact(answers), l.Blocked)
	}
	l.DailyLengths = l.dailyLengths(nil)
	return l, err
}

func (s *source) guesses(l *Language) (guesses, error) {
	g := guesses{accepted: make(map[engine.Word]struct{}, max(len(s.answers.entries), len(s.allowed.entries)))}
	accept := func(word engine.Word) { g.accepted[word] = struct{}{} }
	for _, word := range slices.Concat(l.answers[:]...) {
		accept(word)
	}
	for word := range l.blocked {
		accept(word)
	}
	if err := s.allowed.spell(l, accept); err != nil {
		return g, err
	}
	for _, opener := range s.settings.Openers {
		word, _ := l.Spell(opener, min(utf8.RuneCountInString(opener), engine.LongestWord))
		if _, accepted := g.accepted[word]; !accepted {
			return g, fmt.Errorf("%s/%s: the opener %q is not in the word lists", s.code, settingsFile, opener)
		}
		g.openers = append(g.openers, word)
	}
	return g, nil
}

func (l list) spell(language *Language, add func(engine.Word)) error {
	for _, entry := range l.entries {
		word, err := language.Spell(entry.text, int(entry.length))
		if err != nil {
			return l.errorAt(entry.line, "in %q, %v; add it to alphabet or folds in %s", entry.text, err, settingsFile)
		}
		add(word)
	}
	return nil
}
