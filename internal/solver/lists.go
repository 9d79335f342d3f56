package solver

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"math"
	"slices"
	"strings"

	"fivesix/internal/engine"
)

// Language is what the solver needs to know about words.
type Language interface {
	// Answers and Guesses are sorted by engine.Word.Compare, and the answers are among the guesses.
	Answers(length int) []engine.Word
	Guesses(length int) []engine.Word
	// Openers are first guesses to prefer.
	Openers(length int) []engine.Word
	// NeverSuggested holds for no answer.
	NeverSuggested(word engine.Word) bool
	// Rank is lower for a commoner word, and math.MaxInt32 for one that is not common.
	Rank(word engine.Word) int
}

// Lists are a language's words of one length. The zero value has none.
type Lists struct {
	// words are the answers, the other common words, the rare ones, and those that are never suggested,
	// each with the commonest first. The solver knows a word by its index, and breaks a tie by the lowest.
	words                             []engine.Word
	answersEnd, commonEnd, suggestEnd int32

	openers []int32
	digest  Digest
}

// Digest is the same for lists that get the same hints, and so can share a table and trees.
type Digest [sha256.Size]byte

// NewLists takes some tens of milliseconds for a whole language.
func NewLists(language Language, length int) Lists {
	type ranked struct {
		word engine.Word
		rank int
	}
	var answers, common, rare, unsuggested []ranked
	listed := language.Answers(length)
	for _, word := range slices.SortedFunc(slices.Values(language.Guesses(length)), compareSpelling) {
		each := ranked{word, language.Rank(word)}
		switch _, isAnswer := slices.BinarySearchFunc(listed, word, engine.Word.Compare); {
		case isAnswer:
			answers = append(answers, each)
		case language.NeverSuggested(word):
			unsuggested = append(unsuggested, each)
		case each.rank < math.MaxInt32:
			common = append(common, each)
		default:
			rare = append(rare, each)
		}
	}

	l := Lists{words: make([]engine.Word, 0, len(answers)+len(common)+len(rare)+len(unsuggested))}
	add := func(group []ranked) (end int32) {
		slices.SortStableFunc(group, func(a, b ranked) int { return cmp.Compare(a.rank, b.rank) })
		for _, each := range group {
			l.words = append(l.words, each.word)
		}
		return int32(len(l.words))
	}
	l.answersEnd, l.commonEnd, l.suggestEnd = add(answers), add(common), add(rare)
	add(unsuggested)
	for _, opener := range language.Openers(length) {
		if index := slices.Index(l.words[:l.suggestEnd], opener); index >= 0 {
			l.openers = append(l.openers, int32(index))
		}
	}
	l.digest = l.computeDigest()
	return l
}

// compareSpelling orders words alike on every replica, which the numbers of their letters may not.
func compareSpelling(a, b engine.Word) int {
	for place := range a {
		if a[place] != b[place] {
			return strings.Compare(a[place].String(), b[place].String())
		}
	}
	return 0
}

func (l Lists) computeDigest() Digest {
	var data []byte
	for _, number := range append([]int32{l.answersEnd, l.commonEnd, l.suggestEnd, int32(len(l.words))}, l.openers...) {
		data = binary.LittleEndian.AppendUint32(data, uint32(number))
	}
	for _, word := range l.words {
		for _, letter := range word {
			data = binary.LittleEndian.AppendUint16(data, uint16(letter))
		}
	}
	return sha256.Sum256(data)
}

// Digest identifies the lists by their content, within one process.
func (l Lists) Digest() Digest { return l.digest }

// Vocabulary is the words that the solver may suggest.
type Vocabulary uint8

const (
	// AnyWord is every accepted guess, but for those that are never suggested.
	AnyWord Vocabulary = iota
	// Familiar is the answers. If the secret is none of them, it is also the common words
	// that the secret could be, or the rare ones once a guess has to be one of those.
	Familiar
)

func (v Vocabulary) String() string { return [...]string{AnyWord: "any", Familiar: "familiar"}[v] }

// endOf is the index at which a vocabulary's words end.
func (l Lists) endOf(vocabulary Vocabulary) int32 {
	if vocabulary == Familiar {
		return l.answersEnd
	}
	return l.suggestEnd
}

func (l Lists) openersIn(vocabulary Vocabulary) []int32 {
	return slices.DeleteFunc(slices.Clone(l.openers), func(opener int32) bool { return opener >= l.endOf(vocabulary) })
}

// ifSuggestible returns the word if it is in the set and may be suggested, and else the empty word.
func (l Lists) ifSuggestible(word engine.Word, set []int32) engine.Word {
	if l.has(below(set, l.suggestEnd), word) {
		return word
	}
	return engine.Word{}
}

func (l Lists) has(set []int32, word engine.Word) bool {
	return slices.ContainsFunc(set, func(index int32) bool { return l.words[index] == word })
}
