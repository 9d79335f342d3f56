// Command wordlists rebuilds the word lists that the service embeds, from the
// recipes and corrections in the folder languages. Run it from the root of the
// repository; README.md beside this file explains the files.
//
//	go run ./tools/wordlists [LANGUAGE...]
package main

import (
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"fivesix/internal/words"
)

// folders each have a subfolder for every language, but for the cache of npm packages.
type folders struct{ recipes, words, names, cache string }

func main() {
	dirs := folders{recipes: "tools/wordlists/languages", words: "internal/words/lists", names: "internal/names/lists"}
	flag.StringVar(&dirs.cache, "cache", defaultCache(), "`folder` that keeps the npm packages between runs")
	flag.Parse()

	if err := run(dirs, flag.Args()); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func defaultCache() string {
	dir, err := os.UserCacheDir()
	if err != nil {
		dir = os.TempDir()
	}
	return filepath.Join(dir, "fivesix-wordlists")
}

// run rebuilds the given languages, or else all, and goes on past one that fails.
func run(dirs folders, codes []string) error {
	if _, err := os.Stat(dirs.recipes); err != nil {
		return fmt.Errorf("run this from the repository's root: %w", err)
	}
	builtIn, err := words.BuiltIn()
	if err != nil {
		return err
	}
	if len(codes) == 0 {
		codes = builtIn.Codes()
	}
	var problems []error
	for _, code := range codes {
		if language := builtIn.Find(code); language == nil {
			problems = append(problems, fmt.Errorf("%s: first write language.json and answers.txt in %s", code, filepath.Join(dirs.words, code)))
		} else if err := rebuild(language, dirs); err != nil {
			problems = append(problems, fmt.Errorf("%s: %w", code, err))
		}
	}
	return errors.Join(problems...)
}

// rebuild writes the lists even if some answers are wrong, so that the diff can be read.
func rebuild(language *words.Language, dirs folders) error {
	dir, namesDir := filepath.Join(dirs.words, language.Code), filepath.Join(dirs.names, language.Code)
	in, err := readInputs(speller{language}, dirs)
	if err != nil {
		return err
	}
	out := in.build()
	previous, err := os.ReadFile(filepath.Join(dir, "allowed.txt"))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if lost := setOf(strings.Fields(string(previous))...).without(out.allowed); len(lost) > 0 {
		return fmt.Errorf("these guesses would no longer be accepted (add them to accept.txt): %s", lost)
	}
	fmt.Printf("%s: %d answers, %d guesses, %d common, %d blocked, %d unfit; accepts %.1f%% of the %d commonest words, or %.1f%% with names\n",
		language.Code, len(in.answers), len(out.allowed), len(out.common), len(out.blocked), len(out.unfit),
		in.percentAccepted(out, in.names), sampleSize, in.percentAccepted(out, nil))
	return errors.Join(
		writeLines(dir, "allowed.txt", out.allowed.sorted()),
		writeLines(dir, "common.txt", out.common),
		writeLines(dir, "blocked.txt", out.blocked.sorted()),
		writeLines(dir, "unfit.txt", out.unfit.sorted()),
		writeLines(namesDir, "rude.txt", out.rudeInNames.sorted()),
		in.checkAnswers(out),
	)
}

func writeLines(dir, name string, lines []string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, name), []byte(strings.Join(lines, "\n")+"\n"), 0o644)
}
