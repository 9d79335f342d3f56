package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"io"
	"log/slog"
	"strings"
	"time"

	"fivesix/internal/http"
	"fivesix/internal/terminal"
)

type config struct {
	addr               string
	store              storeChoice
	metricsAddr        string
	words              string
	allowVariants      bool
	gameTTL, playerTTL time.Duration
	maxGames           int
	logLevel           slog.Level
	http               http.Config
	operands           []string // what is not a flag
}

// setting is a flag, and the variable that stands in for it.
type setting struct {
	name, byDefault, meaning string
	set                      func(string) error
}

// off is the default of a flag that needs no value.
const off = "off"

func (c *config) settings() []setting {
	return []setting{
		{"addr", "127.0.0.1:8080", "where to listen", into(&c.addr, parseAddr)},
		{"store", "memory", "where games are kept: memory, sqlite:PATH or a postgres:// URL", into(&c.store, parseStore)},
		{"words", "", "a folder of extra word lists, with a subfolder for each language", into(&c.words, parsePath)},
		{"allow-variants", off, "lets callers ask for other than five letters and six attempts", into(&c.allowVariants, parseSwitch)},
		{"rate-limit", "100", "requests a second per client, and a tenth of that for creating; 0 is off", into(&c.http.RateLimit, parseRate)},
		{"trusted-proxies", "", "networks whose X-Forwarded-For is believed, separated by commas", into(&c.http.TrustedProxies, listOf(parseNetwork))},
		{"cors-origins", "*", "origins that may call from a browser, separated by commas", into(&c.http.CORSOrigins, listOf(parseOrigin))},
		{"game-ttl", "24h", "how long a game with no owner, an unfinished practice game, or an unused player or challenge is kept", into(&c.gameTTL, parseTTL)},
		{"player-ttl", "17520h", "how long a player who has stopped playing, or an idle challenge, is kept", into(&c.playerTTL, parseTTL)},
		{"max-games", "1000000", "the most games that the memory store holds", into(&c.maxGames, parseCount)},
		{"metrics-addr", "", "a second address to listen on, for Prometheus", into(&c.metricsAddr, parseOptionalAddr)},
		{"log-level", "info", "debug, info, warn or error", into(&c.logLevel, parseLevel)},
	}
}

func (s setting) variable() string {
	return "FIVESIX_" + strings.ToUpper(strings.ReplaceAll(s.name, "-", "_"))
}

func into[T any](target *T, parse func(string) (T, error)) func(string) error {
	return func(text string) (err error) {
		*target, err = parse(strings.TrimSpace(text))
		return err
	}
}

func readConfig(args []string, env environment) (c config, err error) {
	c.operands, err = readSettings(c.settings(), args, env)
	return c, err
}

var errVersion = errors.New("the version was asked for")

// readSettings takes each setting from its flag, else its variable, else its
// default. It returns flag.ErrHelp for --help, and errVersion for --version.
func readSettings(settings []setting, args []string, env environment) (operands []string, _ error) {
	given := map[string]string{}
	flags := flag.NewFlagSet("fivesix", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	wantsVersion := flags.Bool("version", false, "")
	for _, s := range settings {
		define := flags.Func
		if s.byDefault == off {
			define = flags.BoolFunc
		}
		define(s.name, s.meaning, func(text string) error { given[s.name] = text; return nil })
	}
	// Parse stops at an operand, and flags may follow one.
	for len(args) > 0 {
		if err := flags.Parse(args); errors.Is(err, flag.ErrHelp) {
			return nil, err
		} else if err != nil {
			return nil, fmt.Errorf("%s; see --help", strings.Replace(err.Error(), ": -", ": --", 1))
		} else if *wantsVersion {
			return nil, errVersion
		}
		if args = flags.Args(); len(args) > 0 {
			operands, args = append(operands, args[0]), args[1:]
		}
	}

	for _, s := range settings {
		source := "--" + s.name
		text, isGiven := given[s.name]
		if !isGiven {
			if text = env.getenv(s.variable()); text != "" {
				source += " (from " + s.variable() + ")"
			} else {
				text = s.byDefault
			}
		}
		if err := s.set(text); err != nil {
			return nil, fmt.Errorf("%s: %w", source, err)
		}
	}
	return operands, nil
}

const usage = `Fivesix serves a Wordle-style game: six attempts, five letters.

Usage:
  fivesix [flags]               serve the game, its API and the API's docs at --addr
  fivesix play [flags]          play a game in this terminal
  fivesix backup [flags] COPY   copy the SQLite database in --store, even while it is in use
  fivesix healthcheck [flags]   exit with 0 if the server at --addr is ready
  fivesix --version             print the version

Each flag has a variable (--rate-limit, FIVESIX_RATE_LIMIT); the flag wins.
`

func printHelp(out io.Writer) {
	fmt.Fprint(out, usage)
	printFlags(out, "Flags of the server", new(config).settings())
	printFlags(out, "Flags of play", playSettings(new(terminal.Options)))
}

func printFlags(out io.Writer, title string, settings []setting) {
	fmt.Fprintf(out, "\n%s:\n", title)
	for _, s := range settings {
		fmt.Fprintf(out, "  --%s (default %s)\n        %s\n", s.name, cmp.Or(s.byDefault, "none"), s.meaning)
	}
}
