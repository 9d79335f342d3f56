package words

import (
	"strings"

	"fivesix/internal/engine"
)

// answerSet is the words that a language may draw.
type answerSet struct {
	byLength  [MaxWordLen + 1][]engine.Word // sorted, once it is complete
	spellings map[engine.Word]string        // of those that are not written in plain small letters
}

func newAnswerSet() *answerSet { return &answerSet{spellings: map[engine.Word]string{}} }

// add keeps the first spelling of a word that is not the plain one.
func (a *answerSet) add(word engine.Word, written string) {
	a.byLength[word.Len()] = append(a.byLength[word.Len()], word)
	if written != PlainSpelling(word) && a.spellings[word] == "" {
		a.spellings[word] = strings.Clone(written)
	}
}

func (a *answerSet) sorted() *answerSet {
	for length, words := range a.byLength {
		a.byLength[length] = sortedSet(words)
	}
	return a
}

func (l *Language) setAnswers(answers *answerSet) {
	for length, words := range answers.sorted().byLength {
		l.hasAnswers[length] = len(words) > 0
	}
	l.answers = func() *answerSet { return answers }
}

// Answers are the secrets of one length, sorted, if there are any. The caller must not change them.
func (l *Language) Answers(length int) []engine.Word {
	if !l.HasAnswers(length) {
		return nil
	}
	return l.answers().byLength[length]
}

// HasAnswers reports whether there is an answer of a length, without loading any.
func (l *Language) HasAnswers(length int) bool {
	return length >= 0 && length < len(l.hasAnswers) && l.hasAnswers[length]
}

// IsAnswer reports whether the word may be drawn.
func (l *Language) IsAnswer(word engine.Word) bool { return contains(l.Answers(word.Len()), word) }

// Spelling is an answer as its list writes it, with its accents and capitals. Any other word is in small letters.
func (l *Language) Spelling(word engine.Word) string {
	if spelling, isIrregular := l.answers().spellings[word]; isIrregular {
		return spelling
	}
	return PlainSpelling(word)
}

// PlainSpelling is how a word is written unless its list says otherwise.
func PlainSpelling(word engine.Word) string { return strings.ToLower(word.String()) }
