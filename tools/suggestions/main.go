// Suggestions lists every word that the solver suggests in five-letter games
// that begin with a common word, so that they can be read for rude ones. It
// follows the hints to every answer, in both vocabularies, in normal and hard mode.
//
//	go run ./tools/suggestions LANGUAGE [OPENER...]
package main

import (
	"cmp"
	"context"
	"fmt"
	"log"
	"maps"
	"os"
	"slices"
	"strings"

	"fivesix/internal/engine"
	"fivesix/internal/solver"
	"fivesix/internal/words"
)

// defaultOpeners is how many of the commonest words stand in for the first guesses that people favour.
const defaultOpeners = 12

func main() {
	log.SetFlags(0)
	catalog, err := words.BuiltIn()
	if err != nil {
		log.Fatal(err)
	}
	if len(os.Args) < 2 || catalog.Find(os.Args[1]) == nil {
		log.Fatalf("usage: suggestions %s [OPENER...]", strings.Join(catalog.Codes(), "|"))
	}
	language, openers := catalog.Find(os.Args[1]), os.Args[2:]
	if len(openers) == 0 {
		openers = commonestWords(language)
	}
	suggested, err := suggestions(language, openers)
	if err != nil {
		log.Fatal(err)
	}
	for _, word := range suggested {
		fmt.Println(word)
	}
}

func commonestWords(language *words.Language) (texts []string) {
	guesses := language.Guesses(engine.StandardRules().WordLength)
	slices.SortStableFunc(guesses, func(a, b engine.Word) int { return cmp.Compare(language.Rank(a), language.Rank(b)) })
	for _, word := range guesses[:min(defaultOpeners, len(guesses))] {
		texts = append(texts, word.String())
	}
	return texts
}

func suggestions(language *words.Language, openers []string) ([]engine.Word, error) {
	rules := engine.StandardRules()
	length := rules.WordLength
	s := survey{ctx: context.Background(), answers: language.Answers(length), suggested: map[engine.Word]bool{}}
	s.solver = solver.Solver{Rules: rules, Lists: solver.NewLists(language, length)}
	for _, text := range openers {
		opener, err := language.ParseWord(text, length)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", text, err)
		}
		s.openers = append(s.openers, opener)
	}

	for _, s.solver.Vocabulary = range []solver.Vocabulary{solver.AnyWord, solver.Familiar} {
		for _, s.solver.Rules.Difficulty = range []engine.Difficulty{engine.Normal, engine.Hard} {
			if err := s.playAll(); err != nil {
				return nil, err
			}
		}
	}
	return slices.SortedFunc(maps.Keys(s.suggested), engine.Word.Compare), nil
}

// A survey gathers the words that a solver suggests.
type survey struct {
	ctx       context.Context
	solver    solver.Solver
	answers   []engine.Word
	openers   []engine.Word
	suggested map[engine.Word]bool
}

// playAll plays every answer after the solver's own opener and after each of the others.
func (s *survey) playAll() (err error) {
	if s.solver.Tree, err = solver.NewDecisionTree(s.ctx.Err, s.solver); err != nil {
		return err
	}
	for _, opener := range s.openers {
		if err := s.guess(nil, opener, s.answers); err != nil {
			return err
		}
	}
	return s.followHint(nil, s.answers)
}

func (s *survey) followHint(rows []engine.Row, secrets []engine.Word) error {
	if len(rows) == s.solver.Rules.MaxAttempts {
		return nil
	}
	hint, err := s.solver.Hint(s.ctx, rows)
	if err != nil {
		return err
	}
	s.suggested[hint.Suggestion] = true
	return s.guess(rows, hint.Suggestion, secrets)
}

// guess goes on once for each feedback that the word can get, short of a win.
func (s *survey) guess(rows []engine.Row, word engine.Word, secrets []engine.Word) error {
	parts := map[engine.Feedback][]engine.Word{}
	for _, secret := range secrets {
		if feedback := engine.Judge(secret, word); secret != word {
			parts[feedback] = append(parts[feedback], secret)
		}
	}
	for feedback, part := range parts {
		if err := s.followHint(append(slices.Clip(rows), engine.Row{Guess: word, Feedback: feedback}), part); err != nil {
			return err
		}
	}
	return nil
}
