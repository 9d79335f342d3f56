package main

import (
	"fmt"
	"io"

	"github.com/spf13/pflag"

	"fivesix/internal/terminal"
)

const usage = `Fivesix serves a Wordle-style game: six attempts, five letters.

Usage:
  fivesix [flags]               serve the game, its API and the API's docs at --addr
  fivesix play [flags]          play a game in this terminal
  fivesix play LINK [flags]     join a race in this terminal; put its link in quotes
  fivesix words check DIR       say what the server would play from a --words folder, and what it would skip
  fivesix backup [flags] COPY   copy the SQLite database, even while it is in use
  fivesix healthcheck [flags]   exit with 0 if the server at --addr is ready
  fivesix --version             print the version

Each flag has a variable (--rate-limit, FIVESIX_RATE_LIMIT); the flag wins.
`

func printHelp(out io.Writer) {
	fmt.Fprintf(out, "%s\nFlags of the server:\n%s\nFlags of play:\n%s",
		usage, describeFlags(new(config).settings()), describeFlags(playSettings(new(terminal.Options))))
}

// describeFlags has pflag lay the flags out. It does not parse them, because the
// standard library's parser also takes -addr for --addr, and scripts may rely on that.
func describeFlags(settings []setting) string {
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.SortFlags = false
	for _, s := range settings {
		if s.byDefault == off {
			flags.Bool(s.name, false, s.meaning)
		} else {
			flags.String(s.name, s.byDefault, s.meaning)
		}
	}
	return flags.FlagUsagesWrapped(100)
}
