// Solverbench reports the solver's strength and speed: it follows the hints
// over every secret of a kind, and times hints and analyses after poor first guesses.
//
//	go run ./tools/solverbench [--words DIR] [--only en5] [--secrets answers,common,rare]
//	go run ./tools/solverbench --boards [--only en5]
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"fivesix/internal/engine"
	"fivesix/internal/solver"
	"fivesix/internal/words"
)

func main() {
	folder := flag.String("words", "", "a folder of lists, as for the server, to measure in place of the shipped ones")
	only := flag.String("only", "5$", "a pattern for the lists to measure, each named by code and length; . is all")
	kinds := flag.String("secrets", "answers,common", "the kinds of secret to play: the answers, and the common or the rare of the other guesses")
	ignoreOpeners := flag.Bool("ignore-openers", false, "search for the first guess, as is done to choose a list's openers")
	boards := flag.Bool("boards", false, "play seeded deals of 2, 4 and 8 answers instead, with familiar hints")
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

	if *boards {
		fmt.Println("list  boards  lost    mean  one by one: lost    mean  hint p99  analysis p99")
	} else {
		fmt.Println("list  secrets        vocabulary  difficulty  opener       guesses   mean  lost  rare hints  first hint  hint p99  analysis p99")
	}
	for _, language := range catalog {
		for _, length := range language.Lengths() {
			name := language.Code + strconv.Itoa(length)
			if !wanted.MatchString(name) {
				continue
			}
			b := bench{ctx: context.Background(), language: language}
			if b.solver.Lists = solver.NewLists(language, length); *ignoreOpeners {
				b.solver.Lists = solver.NewLists(withoutOpeners{language}, length)
			}
			b.solver.Rules = engine.StandardRules()
			b.solver.Rules.WordLength = length
			if *boards {
				b.reportBoards(name)
				continue
			}
			for kind := range strings.SplitSeq(*kinds, ",") {
				if b.secrets, b.solver.Source = secretsOf(language, length, kind); len(b.secrets) > 0 {
					b.report(fmt.Sprintf("%-5s %5d %-8s", name, len(b.secrets), kind))
				}
			}
		}
	}
}

type withoutOpeners struct{ *words.Language }

func (withoutOpeners) Openers(int) []engine.Word { return nil }

func secretsOf(language *words.Language, length int, kind string) ([]engine.Word, engine.Source) {
	if kind == "answers" {
		return language.Answers(length), engine.FromAnswers
	} else if kind != "common" && kind != "rare" {
		log.Fatalf("--secrets: %q is not answers, common or rare", kind)
	}
	return slices.DeleteFunc(language.Guesses(length), func(word engine.Word) bool {
		return language.IsAnswer(word) || language.NeverSuggested(word) || (language.Rank(word) == words.Rare) != (kind == "rare")
	}), engine.FromGuesses
}

func (b *bench) report(title string) {
	for _, b.solver.Vocabulary = range []solver.Vocabulary{solver.AnyWord, solver.Familiar} {
		for _, b.solver.Rules.Difficulty = range []engine.Difficulty{engine.Normal, engine.Hard, engine.Ultra} {
			first := b.prepare()
			played := b.followHints()
			hints, analyses := b.playPoorly()
			fmt.Printf("%s %-11s %-11s %-11s %8d  %.3f  %4d  %10d  %8.2f s  %5.1f ms  %9.1f ms\n",
				title, b.solver.Vocabulary, b.solver.Rules.Difficulty, played.opener, played.guesses, float64(played.guesses)/float64(len(b.secrets)),
				played.lost, played.rareHints, first.Seconds(), p99(hints), p99(analyses))
		}
	}
}

// p99 is in milliseconds.
func p99(times []time.Duration) float64 {
	if len(times) == 0 {
		return 0
	}
	slices.Sort(times)
	return 1000 * times[len(times)*99/100].Seconds()
}
