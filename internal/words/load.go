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

// load reads one language's folder.
func load(folder fs.FS, code string, onOffer func(length int) bool) (_ *Language, warning string, _ error) {
	settings, err := readSettings(folder, code+"/"+settingsFile)
	if err != nil {
		return nil, "", err
	}
	answers, err := readList(folder, code+"/"+answersFile)
	if err != nil {
		return nil, "", err
	}
	allowed, err := readList(folder, code+"/"+allowedFile)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, "", err
	}

	language := &Language{Code: code, Name: cmp.Or(strings.TrimSpace(settings.Name), code)}
	if language.Alphabet, language.KeyboardRows, err = settings.alphabet(code, answers, allowed); err != nil {
		return nil, "", err
	}
	if err := language.fill(answers, allowed); err != nil {
		return nil, "", err
	}
	for _, opener := range settings.Openers {
		word, err := language.Spell(opener, min(utf8.RuneCountInString(opener), engine.LongestWord))
		if err != nil || !language.Accepts(word) {
			return nil, "", fmt.Errorf("%s/%s: the opener %q is not in the word lists", code, settingsFile, opener)
		}
	}

	if !slices.ContainsFunc(language.Lengths(), onOffer) {
		return nil, "", fmt.Errorf("%s: no word can be played; %s", answers.name, lengthRule)
	}
	// Words of a length that is not on offer stay loaded, for games begun when it was.
	skipped := answers.skipped + allowed.skipped
	for word := range language.accepted {
		if length := word.Len(); !onOffer(length) || len(language.answers[length]) == 0 {
			skipped++
		}
	}
	if skipped > 0 {
		warning = fmt.Sprintf("%s: skipped %d of the words, which cannot be played; %s, no hyphen, apostrophe or full stop, and the length of some answer", code, skipped, lengthRule)
	}
	return language, warning, nil
}

const lengthRule = "a word needs 5 letters (4 to 7 with --allow-variants)"

func (l *Language) fill(answers, allowed list) error {
	l.accepted = make(map[engine.Word]struct{}, max(len(answers.entries), len(allowed.entries)))
	for _, list := range []list{answers, allowed} {
		for _, entry := range list.entries {
			word, err := l.Spell(entry.text, int(entry.length))
			if err != nil {
				return list.errorAt(entry.line, "in %q, %v; add it to alphabet or folds in %s", entry.text, err, settingsFile)
			}
			if list.name == answers.name && !l.Accepts(word) {
				l.answers[entry.length] = append(l.answers[entry.length], word)
			}
			l.accepted[word] = struct{}{}
		}
	}
	for _, answers := range l.answers {
		slices.SortFunc(answers, engine.Word.Compare)
	}
	return nil
}
