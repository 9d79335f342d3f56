package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"fivesix/internal/terminal"
)

func playSettings(options *terminal.Options) []setting {
	return []setting{
		{"server", "", "the URL of the server to play against; with none, play starts its own", into(&options.Server, parseServer)},
		{"language", "en", "en, es, fr, or another that the server has", into(&options.Language, parseName)},
		{"difficulty", "normal", "normal, hard or ultra", into(&options.Difficulty, parseName)},
	}
}

// playInTerminal is the play command. As a client, it has flags of its own.
func playInTerminal(ctx context.Context, args []string, moves io.Reader, env environment) (err error) {
	options := terminal.Options{Colour: terminal.WantsColour(env.stdout, env.getenv)}
	operands, err := readSettings(playSettings(&options), args, env)
	if err != nil {
		return err
	} else if len(operands) > 0 {
		return fmt.Errorf("play takes only flags, not %q; see --help", operands[0])
	}
	if options.Server == "" {
		var stop func() error
		if options.Server, stop, err = servePrivately(ctx); err != nil {
			return err
		}
		defer func() { err = errors.Join(err, stop()) }()
	}
	return terminal.Play(ctx, options, moves, env.stdout)
}

// servePrivately starts a silent server on a free loopback port. It ignores the
// variables, which may name a real server's database.
func servePrivately(ctx context.Context) (url string, stop func() error, _ error) {
	banner := make(firstWrite, 1)
	env := environment{getenv: func(string) string { return "" }, stdout: banner, stderr: io.Discard}
	config, err := readConfig([]string{"--addr", "127.0.0.1:0", "--rate-limit", "0"}, env)
	if err != nil {
		return "", nil, err
	}
	ctx, cancel := context.WithCancel(ctx)
	done := make(chan error, 1)
	go func() { done <- serve(ctx, config, env) }()
	stop = func() error { cancel(); return <-done }
	select {
	case text := <-banner:
		if _, err := fmt.Fscanf(strings.NewReader(text), "Fivesix is listening on %s", &url); err != nil {
			return "", nil, errors.Join(fmt.Errorf("the server gave no address: %w", err), stop())
		}
		return url, stop, nil
	case err := <-done:
		cancel()
		return "", nil, err
	}
}

// firstWrite hands over what is first written to it, and never blocks a writer.
type firstWrite chan string

func (w firstWrite) Write(text []byte) (int, error) {
	select {
	case w <- string(text):
	default:
	}
	return len(text), nil
}
