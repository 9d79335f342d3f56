package main

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"unicode/utf8"
)

type set map[string]bool

func setOf(words ...string) set {
	s := make(set, len(words))
	s.add(words...)
	return s
}

func (s set) add(words ...string) {
	for _, word := range words {
		s[word] = true
	}
}

func (s set) sorted() []string { return slices.Sorted(maps.Keys(s)) }

// lists are the words that may be secrets and the words that may be guessed.
type lists struct{ answers, allowed set }

// A language says which words can be played and where they come from.
type language struct {
	code     string
	alphabet string
	lengths  []int
	// propose may return words of any length or spelling: finish filters them.
	propose func(sources) (lists, error)
}

// playable also refuses capitals, which is how the sources mark names.
func (l language) playable(word string) bool {
	foreign := func(r rune) bool { return !strings.ContainsRune(l.alphabet, r) }
	return slices.Contains(l.lengths, utf8.RuneCountInString(word)) && !strings.ContainsFunc(word, foreign)
}

func (l language) onlyPlayable(words set) set {
	kept := maps.Clone(words)
	maps.DeleteFunc(kept, func(word string, _ bool) bool { return !l.playable(word) })
	return kept
}

// finish keeps the playable words, corrects the answers and makes every answer
// an accepted guess. A correction that changes nothing is an error, because it
// is most likely a typing mistake that leaves the intended word as it was.
func (l language) finish(proposed lists, fixes corrections) (lists, error) {
	answers := l.onlyPlayable(proposed.answers)
	allowed := l.onlyPlayable(proposed.allowed)

	var problems []error
	for _, word := range fixes.keep.sorted() {
		if !l.playable(word) {
			problems = append(problems, fmt.Errorf("keep.txt: %q has the wrong length or letters", word))
		} else if answers[word] {
			problems = append(problems, fmt.Errorf("keep.txt: %q is an answer already", word))
		}
	}
	for _, word := range fixes.drop.sorted() {
		if !answers[word] {
			problems = append(problems, fmt.Errorf("drop.txt: %q is not a proposed answer", word))
		}
	}
	if len(problems) > 0 {
		return lists{}, errors.Join(problems...)
	}

	maps.Copy(answers, fixes.keep)
	maps.Copy(allowed, answers)
	maps.DeleteFunc(answers, func(word string, _ bool) bool { return fixes.drop[word] })
	return lists{answers: answers, allowed: allowed}, nil
}

// corrections are the answers that a recipe wrongly removes or wrongly proposes.
type corrections struct{ keep, drop set }

func readCorrections(files fs.FS, code string) (corrections, error) {
	keep, keepErr := fs.ReadFile(files, path.Join("corrections", code, "keep.txt"))
	drop, dropErr := fs.ReadFile(files, path.Join("corrections", code, "drop.txt"))
	return corrections{keep: parseWords(string(keep)), drop: parseWords(string(drop))}, errors.Join(keepErr, dropErr)
}

// parseWords reads words in any case, separated by white space, with # comments.
func parseWords(text string) set {
	words := set{}
	for line := range strings.Lines(strings.TrimPrefix(text, "\uFEFF")) {
		line, _, _ = strings.Cut(line, "#")
		words.add(strings.Fields(strings.ToLower(line))...)
	}
	return words
}
