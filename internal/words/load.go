package words

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"fivesix/internal/engine"
)

// The files of a language. The first two may have the extension of any format.
const (
	answersFile     = "answers"
	allowedFile     = "allowed"
	blockedFile     = "blocked.txt"
	unfitFile       = "unfit.txt"
	commonFile      = "common.txt"
	definitionsFile = "definitions.tsv"
	settingsFile    = "language.json"
)

// source is what a language's files say.
type source struct {
	folder                    fs.FS
	name                      string // of the subfolder
	code                      string
	settings                  settings
	base                      *Language   // the language that this one extends, if any
	isPlayers                 bool        // it is a player's list
	builtIn                   LanguageSet // from which a list with no blocked words borrows some
	answers, allowed, blocked list        // one with no file has no name
	report                    Report
}

func (s *source) path(file string) string { return path.Join(s.name, file) }

// load reads and checks the whole of one language's folder.
func load(folder fs.FS, name string, builtIn LanguageSet, serverAllows func(length int) bool) (Report, error) {
	s, err := readSource(folder, name, builtIn)
	if err != nil {
		return Report{}, err
	}
	if s.allowed, err = s.readList(allowedFile); err != nil {
		return Report{}, err
	}
	// Without this, a list under the wrong name would quietly be played as the whole of its base language.
	if s.answers.name == "" && !strings.EqualFold(s.code, s.base.Code) && len(s.unreadFiles()) > 0 {
		return Report{}, s.noAnswersFile()
	}
	s.builtIn = builtIn
	language, err := s.language()
	if err != nil {
		return Report{}, err
	}
	if err := s.setGuesses(language); err != nil {
		return Report{}, err
	}
	defined, err := s.readDefinitions(language, &s.report)
	if err != nil {
		return Report{}, err
	}
	used, err := s.readUsage(language)
	if err != nil {
		return Report{}, err
	}
	language.usage = func() usage { return used }
	language.definitions = func() definitions { return defined }
	s.review(language, serverAllows)
	s.warnRudeWords(language)
	s.report.Language = language
	return s.report, nil
}

// readSource reads all that a game needs before its first guess.
func readSource(folder fs.FS, name string, builtIn LanguageSet) (s *source, err error) {
	s = &source{folder: folder, name: name, code: name}
	if err := s.readSettings(builtIn); err != nil {
		return nil, err
	}
	if s.answers, err = s.readList(answersFile); err != nil {
		return nil, err
	} else if s.answers.name == "" && s.base == nil {
		return nil, s.noAnswersFile()
	}
	s.blocked = list{name: s.path(blockedFile), anyLength: true, normaliser: s.settings.normaliser(), report: &s.report}
	if err := s.blocked.read(folder); errors.Is(err, fs.ErrNotExist) {
		s.blocked = list{}
	} else if err != nil {
		return nil, err
	}
	return s, nil
}

// readList reads a list in whichever format the folder has it.
func (s *source) readList(file string) (list, error) {
	for _, extension := range extensions {
		l := list{name: s.path(file + extension), normaliser: s.settings.normaliser(), report: &s.report}
		if err := l.read(s.folder); !errors.Is(err, fs.ErrNotExist) {
			return l, err
		}
	}
	return list{}, nil
}

func (s *source) noAnswersFile() error {
	files, _ := fs.ReadDir(s.folder, s.name)
	has := "nothing"
	if len(files) > 0 {
		var names []string
		for _, file := range files[:min(len(files), 10)] {
			names = append(names, file.Name())
		}
		has = "only " + strings.Join(names, ", ")
	}
	return fmt.Errorf("%s: file does not exist; save the words as answers.txt, .csv, .json or .dic (the folder has %s)", s.path(answersFile+".txt"), has)
}

func (s *source) alphabetOnly() (*Language, error) {
	l := &Language{
		Code: s.code, Name: cmp.Or(strings.TrimSpace(s.settings.Name), s.code),
		base: s.base, settings: s.settings, normaliser: s.settings.normaliser(),
		clues: map[engine.Word]string{},
	}
	return l, s.setAlphabet(l)
}

// language is the language with all but its guesses and definitions.
func (s *source) language() (*Language, error) {
	l, err := s.alphabetOnly()
	if err != nil {
		return nil, err
	}
	blocked := s.parseBlocked(l)
	l.blocked, l.blocksAs = func() map[engine.Word]bool { return blocked }, s.likeliestLanguage(l)
	answers := newAnswerSet()
	if s.answers.name == "" {
		answers.spellings = s.base.answers().spellings
		for length, inherited := range s.base.answers().byLength {
			answers.byLength[length] = slices.DeleteFunc(slices.Clone(inherited), l.Blocked)
		}
	}
	s.answers.parseWords(l, func(word engine.Word, from entry) {
		if l.Blocked(word) {
			s.report.skip(s.answers.name, isBlocked, from.quote())
		} else if !from.capitalised || !isOn(s.settings.SkipCapitalised) {
			answers.add(word, cmp.Or(s.answers.details[int(from.line)].spelling, from.text))
			s.keepClue(l, word, from)
		}
	})
	l.setAnswers(answers)
	if len(l.Lengths()) == 0 {
		return nil, s.noAnswers()
	}
	l.setLengths(s.builtIn.Find(s.code) != nil)
	return l, nil
}

// keepClue keeps a word's first clue.
func (s *source) keepClue(l *Language, word engine.Word, from entry) {
	clue := []rune(s.answers.details[int(from.line)].Clue)
	if len(clue) == 0 || l.clues[word] != "" {
		return
	}
	if len(clue) > MaxClueLen {
		s.report.warn(s.answers.name, fmt.Sprintf("a clue is cut to %d characters", MaxClueLen), from.quote())
		clue = append(clue[:MaxClueLen-1], '…')
	}
	l.clues[word] = l.Conceal(string(clue), word)
}

// noAnswers explains a list of which nothing is left.
func (s *source) noAnswers() error {
	name := cmp.Or(s.answers.name, s.name)
	lines := []string{""}
	if len(s.answers.entries) > 0 && isOn(s.settings.SkipCapitalised) {
		lines[0] += `, with "skip_capitalised" leaving out every word that has a capital`
	}
	for _, finding := range s.report.Findings {
		if finding.File == name && finding.Skipped {
			lines = append(lines, finding.String())
		}
	}
	return fmt.Errorf("%s: %w%s", name, ErrNoWords, strings.Join(lines, "\n  "))
}

func (s *source) setGuesses(l *Language) (err error) {
	var guesses [MaxWordLen + 1][]engine.Word
	accept := func(word engine.Word, _ entry) { guesses[word.Len()] = append(guesses[word.Len()], word) }
	if isOn(s.settings.SkipCapitalised) {
		s.answers.parseWords(l, accept)
	}
	s.allowed.parseWords(l, accept)
	for word := range l.blocked() {
		accept(word, entry{})
	}
	for length, words := range guesses {
		guesses[length] = sortedSet(append(words, l.Answers(length)...))
	}
	l.guesses = func(length int) []engine.Word { return guesses[length] }
	l.openers, err = s.parseOpeners(l)
	return err
}

func (s *source) parseOpeners(l *Language) (openers []engine.Word, _ error) {
	for _, opener := range s.settings.Openers {
		word, err := l.ParseAnyLength(opener)
		if err != nil || !l.BuiltIn && !l.Accepts(word) {
			return nil, fmt.Errorf("%s: the opener %q is not in the word lists", s.path(settingsFile), opener)
		}
		openers = append(openers, word)
	}
	return openers, nil
}

// parseWords passes on each entry as a word. It reports and removes those that the alphabet cannot spell.
func (l *list) parseWords(language *Language, take func(engine.Word, entry)) {
	l.entries = slices.DeleteFunc(l.entries, func(e entry) bool {
		word, err := language.ParseAnyLength(e.text)
		switch {
		case err == nil:
			take(word, e)
		case !language.normaliser.dropAccents && language.parsesWithoutAccents(e.text):
			l.report.skip(l.name, hasAccent, e.quote())
		default:
			l.report.skip(l.name, hasOtherLetter, e.quote())
		}
		return err != nil
	})
}
