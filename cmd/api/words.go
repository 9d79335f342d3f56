package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"os"
	"slices"
	"strings"
	"text/tabwriter"

	"fivesix/internal/catalog"
	"fivesix/internal/words"
)

// loadCatalog reads the built-in word lists, and then any of the operator's own. It
// returns the reports on those that load even if it fails.
func loadCatalog(config config) (offered catalog.Catalog, reports []words.Report, err error) {
	offered = catalog.Catalog{Name: config.name, Dailies: config.dailies, AllowVariants: config.allowVariants, NoPlayerLists: !config.playerLists}
	if offered.Languages, err = words.BuiltIn(); err != nil {
		return offered, nil, err
	}
	if config.words != "" {
		offered.Languages, reports, err = offered.Languages.LoadDir(os.DirFS(config.words), offered.AllowsLength)
		if err != nil {
			return offered, reports, fmt.Errorf("--words %s: %w", config.words, err)
		}
	}
	if len(config.languages) > 0 {
		if offered.Languages, err = offered.Languages.Only(config.languages); err != nil {
			return offered, reports, fmt.Errorf("--languages: %w", err)
		}
		offered.DefaultCode = offered.Languages[0].Code
	}
	return offered, reports, nil
}

func logFindings(log *slog.Logger, reports []words.Report) {
	for _, report := range reports {
		for _, finding := range report.Findings {
			log.Warn(finding.String())
		}
	}
}

// checkWords is the command that tells a list's author what the server would make of it.
func checkWords(_ context.Context, config config, env environment) error {
	if config.args[0] != "check" || config.args[1] == "" {
		return errors.New("to check a folder of word lists, use: fivesix words check DIR")
	}
	config.words = config.args[1]
	offered, reports, err := loadCatalog(config)
	warnings := 0
	for _, report := range reports {
		printLanguage(env.stdout, report.Language, offered)
		printFindings(env.stdout, report)
		warnings += len(report.Findings)
	}
	if err != nil {
		return fmt.Errorf("the server would not start with %w", err)
	}
	fmt.Fprintf(env.stdout, "The server will start with --words %s. Warnings: %d.\n", config.words, warnings)
	return nil
}

func printLanguage(out io.Writer, language *words.Language, offered catalog.Catalog) {
	fmt.Fprintf(out, "%s: the page opens it at /?language=%s\n", language.Name, language.Code)
	fmt.Fprintf(out, "  Keyboard: %s\n", strings.Join(language.KeyboardRows(), " "))
	if language.RightToLeft {
		fmt.Fprintln(out, "  It is played from right to left.")
	}
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "  Letters\tAnswers\tGuesses\tPlayed in\tWords")
	for _, length := range language.Lengths() {
		played := "practice"
		if slices.Contains(language.DailyLengths, length) {
			played = "practice, daily"
		} else if !language.AllowsLength(length, offered.AllowsLength) {
			played = "no game"
		}
		const maxShown = 12
		answers := language.Answers(length)
		shown := strings.Trim(fmt.Sprint(answers[:min(len(answers), maxShown)]), "[]")
		if len(answers) > maxShown {
			shown += " …"
		}
		fmt.Fprintf(table, "  %d\t%d\t%d\t%s\t%s\n", length, len(answers), len(language.Guesses(length)), played, shown)
	}
	_ = table.Flush() // write errors are ignored, as above
}

func printFindings(out io.Writer, report words.Report) {
	for _, finding := range report.Findings {
		fmt.Fprintf(out, "\n  Warning: %s\n", finding.Summary())
		for _, quote := range finding.Quotes {
			fmt.Fprintf(out, "    %s\n", quote)
		}
		if rest := finding.Count - len(finding.Quotes); rest > 0 {
			fmt.Fprintf(out, "    and %d more\n", rest)
		}
	}
	for _, tip := range report.Tips {
		fmt.Fprintf(out, "\n  Note: %s\n", tip)
	}
	fmt.Fprintln(out)
}
