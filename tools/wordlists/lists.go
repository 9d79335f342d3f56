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

func (s set) hasAny(words []string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return s[word] })
}

func (s set) sorted() []string { return slices.Sorted(maps.Keys(s)) }

// A proposal is what a language's recipe makes of the sources, before any correction.
type proposal struct {
	answers, allowed set
	offensive        set      // the base forms in the public lists
	byFrequency      []string // the words of film subtitles, commonest first
	lexicon          lexicon  // nil for a language without definitions
	// inflect returns the forms that a word may have. Many are no words.
	inflect func(word string) []string
}

// lists are what is written for a language.
type lists struct {
	answers, allowed, blocked set
	rudeInNames               set // for internal/names
	definitions               []string
}

// A language says which words can be played and where they come from.
type language struct {
	code     string
	alphabet string
	lengths  []int
	// propose may return words of any length or spelling: finish filters them.
	propose func(sources) (proposal, error)
}

// The lengths that a teacher's words may have.
const minWordLen, maxWordLen = 2, 15

// fitsBoard also refuses capitals, which is how the sources mark names.
func (l language) fitsBoard(word string) bool {
	foreign := func(r rune) bool { return !strings.ContainsRune(l.alphabet, r) }
	length := utf8.RuneCountInString(word)
	return minWordLen <= length && length <= maxWordLen && !strings.ContainsFunc(word, foreign)
}

// playable reports whether the word may be a built-in answer or guess.
func (l language) playable(word string) bool {
	return slices.Contains(l.lengths, utf8.RuneCountInString(word)) && l.fitsBoard(word)
}

func (l language) onlyPlayable(words set) set {
	kept := maps.Clone(words)
	maps.DeleteFunc(kept, func(word string, _ bool) bool { return !l.playable(word) })
	return kept
}

// finish keeps the playable words, applies the corrections, makes every answer
// an accepted guess and takes the blocked words out of the answers.
func (l language) finish(proposed proposal, fixes corrections) (lists, error) {
	answers := l.onlyPlayable(proposed.answers)
	allowed := l.onlyPlayable(proposed.allowed)
	if err := l.check(fixes, answers, allowed, proposed.lexicon); err != nil {
		return lists{}, err
	}

	maps.DeleteFunc(allowed, func(word string, _ bool) bool { return fixes.refuse[word] })
	maps.Copy(answers, fixes.keep)
	maps.Copy(allowed, answers)
	maps.Copy(allowed, fixes.accept)
	maps.DeleteFunc(answers, func(word string, _ bool) bool { return fixes.drop[word] || fixes.block[word] })

	rude := rudeWords(proposed, answers, fixes)
	blocked := maps.Clone(rude)
	maps.DeleteFunc(blocked, func(word string, _ bool) bool { return !allowed[word] })
	blocked.add(withRudeStems(allowed, answers, fixes.stems)...)
	attested := l.attested(rude, proposed, fixes)
	for word := range attested {
		if !l.playable(word) {
			blocked.add(word)
		}
	}
	definitions := glossary{lexicon: proposed.lexicon, rude: rude, hidden: fixes.hide}.lines(answers)
	return lists{answers: answers, allowed: allowed, blocked: blocked, rudeInNames: attested, definitions: definitions}, nil
}

// check refuses a correction that changes nothing, because it is most likely a
// typing mistake that leaves the intended word as it was.
func (l language) check(fixes corrections, answers, allowed set, meanings lexicon) error {
	var problems []error
	complain := func(file string, words set, reason string, wrong func(word string) bool) {
		for _, word := range words.sorted() {
			if wrong(word) {
				problems = append(problems, fmt.Errorf("%s: %q %s", file, word, reason))
			}
		}
	}
	unplayable := func(word string) bool { return !l.playable(word) }
	complain("keep.txt", fixes.keep, "has the wrong length or letters", unplayable)
	complain("keep.txt", fixes.keep, "is an answer already", func(word string) bool { return answers[word] })
	complain("drop.txt", fixes.drop, "is not a proposed answer", func(word string) bool { return !answers[word] })
	complain("accept.txt", fixes.accept, "has the wrong length or letters", unplayable)
	complain("accept.txt", fixes.accept, "is accepted already", func(word string) bool { return allowed[word] })
	complain("refuse.txt", fixes.refuse, "is not a proposed guess", func(word string) bool { return !allowed[word] })
	complain("innocent.txt", fixes.innocent, "is in block.txt too", func(word string) bool { return fixes.block[word] })
	complain("hide.txt", setOf(fixes.hide...), "is no sense in WordNet", func(line string) bool { return !meanings.has(line) })
	return errors.Join(problems...)
}

// checkNoneLost holds the promise that a guess that was once accepted always is.
func checkNoneLost(previous, allowed set) error {
	lost := slices.DeleteFunc(previous.sorted(), func(word string) bool { return allowed[word] })
	if len(lost) > 0 {
		return fmt.Errorf("these guesses would no longer be accepted (add them to accept.txt): %s", strings.Join(lost, " "))
	}
	return nil
}

// acceptedShare is the part of the commonest playable words that may be guessed.
func (l language) acceptedShare(byFrequency []string, commonest int, allowed set) float64 {
	seen, accepted := set{}, 0
	for _, word := range byFrequency {
		if len(seen) < commonest && l.playable(word) && !seen[word] {
			seen.add(word)
			if allowed[word] {
				accepted++
			}
		}
	}
	return float64(accepted) / float64(len(seen))
}

// corrections hold the files of the same names, which mend what a recipe gets wrong.
type corrections struct {
	keep, drop      set      // answers to add and to remove
	accept, refuse  set      // guesses to add and to remove
	block, innocent set      // rude words, and words that only look rude
	everyday        set      // words that a teacher's list must not lose, with their inflections
	stems           set      // parts of words that make any guess look rude
	hide            []string // senses to leave out
}

// readCorrections reads a language's folder, where any file may be missing.
func readCorrections(files fs.FS, code string) (corrections, error) {
	var problems []error
	read := func(name string) string {
		text, err := fs.ReadFile(files, path.Join("corrections", code, name))
		if !errors.Is(err, fs.ErrNotExist) {
			problems = append(problems, err)
		}
		return string(text)
	}
	fixes := corrections{
		keep: parseWords(read("keep.txt")), drop: parseWords(read("drop.txt")),
		accept: parseWords(read("accept.txt")), refuse: parseWords(read("refuse.txt")),
		block: parseWords(read("block.txt")), innocent: parseWords(read("innocent.txt")),
		everyday: parseWords(read("everyday.txt")), stems: parseWords(read("stems.txt")),
	}
	for line := range strings.Lines(read("hide.txt")) {
		if line = strings.TrimSpace(line); line != "" && !strings.HasPrefix(line, "#") {
			fixes.hide = append(fixes.hide, line)
		}
	}
	return fixes, errors.Join(problems...)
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
