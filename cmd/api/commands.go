package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/urfave/cli/v3"

	"fivesix/internal/http"
)

// environment is what a command takes from the process, so that tests can replace it.
type environment struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	timing         timing
}

func run(ctx context.Context, args []string, env environment) error {
	command := serverCommand(env)
	// As a subcommand, play would inherit the server's flags and then ignore them.
	if len(args) > 0 && args[0] == "play" {
		command, args = playCommand(env), args[1:]
	}
	command.Writer, command.ErrWriter = env.stdout, env.stderr
	command.OnUsageError = func(_ context.Context, _ *cli.Command, err error, _ bool) error {
		return fmt.Errorf("%w; see --help", err)
	}
	command.ExitErrHandler = func(context.Context, *cli.Command, error) {} // main prints the error
	return command.Run(ctx, append([]string{command.Name}, args...))
}

func serverCommand(env environment) *cli.Command {
	// action checks the number of arguments, and reads the server's flags, which all these commands share.
	action := func(arguments int, act func(context.Context, config, environment) error) cli.ActionFunc {
		return func(ctx context.Context, cmd *cli.Command) error {
			if err := checkArguments(cmd, arguments); err != nil {
				return err
			}
			config, err := readConfig(cmd)
			if err != nil {
				return err
			}
			return act(ctx, config, env)
		}
	}
	return &cli.Command{
		Name:    "fivesix",
		Usage:   "serves a Wordle-style game: six attempts, five letters",
		Version: describeBuild(),
		Flags:   flagsOf(new(config).flagSpecs()),
		Action:  action(0, serve),
		Commands: []*cli.Command{
			{Name: "serve", Usage: "serve the game, its API and the API's docs; this is the default", Action: action(0, serve)},
			{Name: "play", Usage: "play in this terminal; see fivesix play --help", Action: func(context.Context, *cli.Command) error {
				return errors.New("play comes first, and has flags of its own; see fivesix play --help")
			}},
			{Name: "words", ArgsUsage: "check DIR", Usage: "say what the server would play from a --words folder: fivesix words check DIR", Action: action(2, checkWords)},
			{Name: "backup", ArgsUsage: "COPY", Usage: "copy the SQLite database, even while it is in use: fivesix backup COPY", Action: action(1, backup)},
			{Name: "healthcheck", Usage: "exit with 0 if the server at --addr is ready", Action: action(0, healthcheck)},
		},
	}
}

func checkArguments(cmd *cli.Command, want int) error {
	switch {
	case cmd.NArg() == want:
		return nil
	case cmd != cmd.Root():
		return fmt.Errorf("wrong number of arguments; use: %s", strings.TrimSpace(cmd.FullName()+" "+cmd.ArgsUsage))
	case len(cmd.Args().First()) >= http.MinOperatorKeyLen:
		return errors.New("an argument is no command or flag, and is not shown here as it may be a key; see --help")
	default:
		return fmt.Errorf("unknown command %q; see --help", cmd.Args().First())
	}
}
