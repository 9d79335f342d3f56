// Command api is the Fivesix server. It reads the flags, wires the packages
// together, and is the only code that names a store backend.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strings"
	"syscall"
)

// environment is all that the program takes from the process, so that tests
// can run it whole.
type environment struct {
	getenv         func(string) string
	stdout, stderr io.Writer
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)   // a second signal ends the program at once
	signal.Ignore(syscall.SIGPIPE) // games outlive whatever reads the log
	if err := run(ctx, os.Args[1:], environment{os.Getenv, os.Stdout, os.Stderr}); err != nil {
		fmt.Fprintln(os.Stderr, "fivesix:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, env environment) error {
	command := serve
	if len(args) > 0 && !strings.HasPrefix(args[0], "-") {
		switch args[0] {
		case "healthcheck":
			command, args = healthcheck, args[1:]
		case "help":
			args = []string{"--help"}
		default:
			return fmt.Errorf("unknown command %q; see --help", args[0])
		}
	}
	config, err := readConfig(args, env)
	if errors.Is(err, flag.ErrHelp) {
		return nil
	} else if err != nil {
		return err
	}
	return command(ctx, config, env)
}
