package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"regexp"
	"strings"
	"syscall"

	"github.com/urfave/cli/v3"

	"fivesix/internal/terminal"
)

func playFlagSpecs(options *terminal.Options) []flagSpec {
	return []flagSpec{
		{"server", "", "the `URL` of the server to play against; with none, play takes the link's, or starts its own", parseInto(&options.Server, parseServer)},
		{"language", "", "the language's `code`, such as en or de; with none, the server's default", parseInto(&options.Language, parseName)},
		{"difficulty", "normal", "the `difficulty`: normal, hard or ultra", parseInto(&options.Difficulty, parseName)},
		{"name", "", "your `name` in a race; with none, play asks", parseInto(&options.Name, func(name string) (string, error) { return name, nil })},
	}
}

// playCommand is a client, and so has flags of its own.
func playCommand(env environment) *cli.Command {
	options := terminal.Options{EditLines: terminal.SupportsANSI(env.stdout, os.Getenv)}
	options.Colour = options.EditLines && os.Getenv("NO_COLOR") == ""
	return &cli.Command{
		Name:            "fivesix play",
		Usage:           "plays a game in this terminal, or joins a race by its link, which needs quotes",
		ArgsUsage:       "[LINK]",
		Flags:           flagsOf(playFlagSpecs(&options)),
		HideHelpCommand: true,
		Action: func(ctx context.Context, cmd *cli.Command) error {
			if err := parseFlags(cmd, playFlagSpecs(&options)); err != nil {
				return err
			}
			if cmd.Args().Present() {
				return raceInTerminal(ctx, strings.Join(cmd.Args().Slice(), " "), options, env.stdin, env.stdout)
			}
			return playInTerminal(ctx, options, env)
		},
	}
}

func playInTerminal(ctx context.Context, options terminal.Options, env environment) (err error) {
	if options.Server == "" {
		var stop func() error
		if options.Server, stop, err = startEmbeddedServer(ctx); err != nil {
			return err
		}
		defer func() { err = errors.Join(err, stop()) }()
	}
	return terminal.Play(ctx, options, env.stdin, env.stdout)
}

// raceInTerminal prefers --server to the link's address, because a page may be hosted apart from its API.
func raceInTerminal(ctx context.Context, link string, options terminal.Options, moves io.Reader, out io.Writer) error {
	site, id, err := parseRaceLink(link)
	if err != nil {
		return err
	}
	options.Server = cmp.Or(options.Server, site)
	ctx, stop := signal.NotifyContext(ctx, syscall.SIGHUP) // closing the window leaves the race too
	defer stop()
	return terminal.Race(ctx, options, id, moves, out)
}

// raceLink captures a page's address, and the race's id from anywhere in its query.
var raceLink = regexp.MustCompile(`(?i)(https?://[^\s?#<>()|"]+)\?(?:[^\s#]*?[&;])?race=([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})`)

// parseRaceLink finds a link amid whatever was copied with it: quotes, a chat's words and
// markup, or the backslashes that a shell adds to a pasted URL.
func parseRaceLink(text string) (site, id string, _ error) {
	if found := raceLink.FindStringSubmatch(strings.ReplaceAll(text, `\`, "")); found != nil {
		if site, err := parseServer(strings.TrimSuffix(found[1], "/index.html")); err == nil {
			return site, strings.ToLower(found[2]), nil
		}
	}
	return "", "", fmt.Errorf("%q is not the whole link of a race, such as https://example.com/?race=8e2d6b41-7c05-4f93-a1b8-d40c5e97f2a6", text)
}

// startEmbeddedServer starts a silent server on a free loopback port, which keeps nothing. It
// ignores the environment's variables, which may name a real server's database.
func startEmbeddedServer(ctx context.Context) (url string, stop func() error, _ error) {
	config, err := defaultConfig()
	if err != nil {
		return "", nil, err
	}
	config.addr, config.store, config.http.RateLimit = "127.0.0.1:0", memoryOnly, 0
	ctx, cancel := context.WithCancel(ctx)
	listening, done := make(chan addresses, 1), make(chan error, 1)
	go func() { done <- runServer(ctx, config, timing{}, io.Discard, func(at addresses) { listening <- at }) }()
	select {
	case at := <-listening:
		return localURL(at.api), func() error { cancel(); return <-done }, nil
	case err := <-done:
		cancel()
		return "", nil, err
	}
}
