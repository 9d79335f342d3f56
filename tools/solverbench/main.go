// Solverbench reports the solver's strength and speed: it follows the hints
// over every answer, and times hints and analyses after poor first guesses.
//
//	go run ./tools/solverbench [--words DIR] [--only en5]
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"regexp"
	"strconv"
	"time"

	"fivesix/internal/engine"
	"fivesix/internal/solver"
	"fivesix/internal/words"
)

func main() {
	folder := flag.String("words", "", "a folder of lists, as for the server, to measure in place of the shipped ones")
	only := flag.String("only", "5$", "a pattern for the lists to measure, each named by code and length; . is all")
	ignoreOpeners := flag.Bool("ignore-openers", false, "search for the first guess, as is done to choose a list's openers")
	flag.Parse()
	log.SetFlags(0)

	wanted, err := regexp.Compile(*only)
	if err != nil {
		log.Fatal("--only: ", err)
	}
	catalog, err := words.BuiltIn()
	if *folder != "" {
		catalog, _, err = words.LanguageSet{}.LoadDir(os.DirFS(*folder), func(int) bool { return true })
	}
	if err != nil {
		log.Fatal(err)
	}

	fmt.Println("list  vocabulary  difficulty  opener   answers  guesses   mean  lost  first hint  hint p99  analysis p99")
	for _, language := range catalog {
		for _, length := range language.Lengths() {
			name := language.Code + strconv.Itoa(length)
			if !wanted.MatchString(name) {
				continue
			}
			lists := solver.Lists{Answers: language.Answers(length), Guesses: language.Guesses(length), Blocked: language.Blocked}
			if !*ignoreOpeners {
				lists.Openers = language.Openers(length)
			}
			report(name, lists, length, solver.AnyWord)
			report(name, lists, length, solver.Familiar)
		}
	}
}

func report(name string, lists solver.Lists, length int, vocabulary solver.Vocabulary) {
	b := bench{ctx: context.Background(), solver: solver.Solver{Lists: lists, Rules: engine.StandardRules(), Vocabulary: vocabulary}}
	b.solver.Rules.WordLength = length
	for _, difficulty := range []engine.Difficulty{engine.Normal, engine.Hard, engine.Ultra} {
		b.solver.Rules.Difficulty, b.solver.Tree = difficulty, nil
		began := time.Now()
		if err := b.prepare(); err != nil {
			log.Fatal(err)
		}
		first := time.Since(began)
		opener, _ := b.hint(nil)
		guesses, lost := b.followHints()
		hints, analyses := b.playPoorly()
		fmt.Printf("%-5s %-11s %-11s %-8s %7d  %7d  %.3f  %4d  %8.2f s  %5d ms  %9d ms\n", name, vocabulary, difficulty, opener,
			len(lists.Answers), guesses, float64(guesses)/float64(len(lists.Answers)), lost, first.Seconds(), p99(hints).Milliseconds(), p99(analyses).Milliseconds())
	}
}
