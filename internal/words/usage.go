package words

import (
	"errors"
	"io/fs"
	"math"

	"fivesix/internal/engine"
)

// Rare is the rank of a word that is not among a language's common ones.
const Rare = math.MaxInt32

// usage is what a hint needs to know of a language's words.
type usage struct {
	rank  map[engine.Word]int32
	unfit map[engine.Word]int32
}

// Rank is a word's place among the common words, counted from 0, or else Rare.
func (l *Language) Rank(word engine.Word) int {
	if rank, isCommon := l.usage().rank[word]; isCommon {
		return int(rank)
	} else if l.base != nil {
		return l.base.Rank(word)
	}
	return Rare
}

// NeverSuggested reports whether a word is blocked, or is unfit for a child. Unlike a blocked
// word, an unfit one may still be made an answer, as a teacher may want WINE.
func (l *Language) NeverSuggested(word engine.Word) bool {
	return !l.IsAnswer(word) && (l.Blocked(word) || l.isUnfit(word))
}

func (l *Language) isUnfit(word engine.Word) bool {
	_, listed := l.usage().unfit[word]
	return listed || l.base != nil && l.base.isUnfit(word)
}

func (s *source) readUsage(l *Language) (u usage, err error) {
	if u.rank, err = s.readPlaces(l, commonFile); err != nil {
		return u, err
	}
	u.unfit, err = s.readPlaces(l, unfitFile)
	return u, err
}

// readPlaces finds where each word first stands in a file, which need not exist.
func (s *source) readPlaces(l *Language, file string) (map[engine.Word]int32, error) {
	listed := list{name: s.path(file), normaliser: l.normaliser, report: new(Report)}
	if err := listed.read(s.folder); errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	places := make(map[engine.Word]int32, len(listed.entries))
	listed.parseWords(l, func(word engine.Word, _ entry) {
		if _, seen := places[word]; !seen {
			places[word] = int32(len(places))
		}
	})
	return places, nil
}
