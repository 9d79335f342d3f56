package main

import (
	"context"
	"errors"
	"fmt"
	"io"

	"fivesix/internal/terminal"
)

func playSettings(options *terminal.Options) []setting {
	return []setting{
		{"server", "", "the `URL` of the server to play against; with none, play starts its own", into(&options.Server, parseServer)},
		{"language", "", "the language's `code`: en, es, fr, or another that the server has; with none, the server's default", into(&options.Language, parseName)},
		{"difficulty", "normal", "the `difficulty`: normal, hard or ultra", into(&options.Difficulty, parseName)},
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
// environment's variables, which may name a real server's database.
func servePrivately(ctx context.Context) (url string, stop func() error, _ error) {
	noVariables := environment{getenv: func(string) string { return "" }}
	config, err := readConfig([]string{"--addr", "127.0.0.1:0", "--rate-limit", "0"}, noVariables)
	if err != nil {
		return "", nil, err
	}
	ctx, cancel := context.WithCancel(ctx)
	listening, done := make(chan addresses, 1), make(chan error, 1)
	go func() { done <- runServer(ctx, config, io.Discard, func(at addresses) { listening <- at }) }()
	select {
	case at := <-listening:
		return localURL(at.api), func() error { cancel(); return <-done }, nil
	case err := <-done:
		cancel()
		return "", nil, err
	}
}
