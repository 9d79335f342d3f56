package words

import (
	"embed"
	"io/fs"
	"iter"
	"slices"
	"strings"
	"sync"

	"fivesix/internal/engine"
)

//go:embed lists
var embedded embed.FS

// builtInCredit says where the built-in definitions come from.
const builtInCredit = "Model-written"

// BuiltIn is the languages that are built into the program. Their words are read at first use, and
// their guesses a length at a time, which keeps the start quick and spares the memory for what nobody plays.
var BuiltIn = sync.OnceValues(func() (catalog LanguageSet, _ error) {
	lists, _ := fs.Sub(embedded, "lists") // fails only on a malformed name
	codes, err := subfolders(lists)
	if err != nil {
		return nil, err
	}
	for _, code := range codes {
		language, err := (&source{folder: lists, name: code, code: code}).builtInLanguage()
		if err != nil {
			return nil, err
		}
		catalog = append(catalog, language)
	}
	return catalog, nil
})

// builtInLanguage skips the checks that a folder gets, as a test has made them.
func (s *source) builtInLanguage() (*Language, error) {
	if err := s.readSettings(nil); err != nil {
		return nil, err
	}
	l, err := s.alphabetOnly()
	if err != nil {
		return nil, err
	}
	l.BuiltIn, l.credit = true, builtInCredit
	for written := range s.lines(answersFile + ".txt") {
		l.hasAnswers[l.CountLetters(written)] = true
	}
	l.answers = sync.OnceValue(func() *answerSet {
		answers := newAnswerSet()
		for word, written := range s.tidyWords(l, answersFile+".txt", 0) {
			answers.add(word, written)
		}
		return answers.sorted()
	})
	l.setLengths(true)

	var guesses [MaxWordLen + 1]func() []engine.Word
	for length := range guesses {
		guesses[length] = sync.OnceValue(func() (words []engine.Word) {
			for word := range s.tidyWords(l, allowedFile+".txt", length) {
				words = append(words, word)
			}
			for word := range l.blocked() {
				if word.Len() == length {
					words = append(words, word)
				}
			}
			return slices.Clone(sortedSet(append(words, l.Answers(length)...))) // to free the spare capacity
		})
	}
	l.guesses = func(length int) []engine.Word { return guesses[length]() }
	l.blocked = sync.OnceValue(func() map[engine.Word]bool {
		blocked := map[engine.Word]bool{}
		for word := range s.tidyWords(l, blockedFile, 0) {
			blocked[word] = true
		}
		return blocked
	})
	l.definitions = sync.OnceValue(func() definitions { return must(s.readDefinitions(l, new(Report))) })
	l.usage = sync.OnceValue(func() usage { return must(s.readUsage(l)) })
	l.openers, err = s.parseOpeners(l)
	return l, err
}

// tidyWords reads a file that has one word on each line. A length of 0 takes them all.
func (s *source) tidyWords(l *Language, file string, length int) iter.Seq2[engine.Word, string] {
	return func(yield func(engine.Word, string) bool) {
		for written := range s.lines(file) {
			// A letter takes a byte or more, so most words of another length are passed over without being counted.
			if len(written) < length {
				continue
			}
			if count := l.CountLetters(written); (length == 0 || count == length) && !yield(must(l.ParseWord(written, count)), written) {
				return
			}
		}
	}
}

func (s *source) lines(file string) iter.Seq[string] {
	return strings.FieldsSeq(string(must(fs.ReadFile(s.folder, s.path(file)))))
}

// must is for the built-in files, all of which the tests read.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
