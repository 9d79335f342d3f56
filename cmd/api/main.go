// Command api is the Fivesix server and its terminal game. It reads the flags,
// wires the packages together, and is the only code that names a store backend.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"regexp"
	"syscall"
	"time"

	"fivesix/internal/http"
)

// environment is all that the server takes from the process, so that tests
// can run it whole.
type environment struct {
	getenv         func(string) string
	stdout, stderr io.Writer
	timing         timing
}

func main() {
	endings := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		endings = append(endings, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), endings...)
	context.AfterFunc(ctx, stop)   // a second signal ends the program at once
	signal.Ignore(syscall.SIGPIPE) // games outlive whatever reads the log
	done := make(chan error, 1)
	env := environment{os.Getenv, os.Stdout, os.Stderr, timingFromEnvironment()}
	go func() { done <- run(ctx, os.Args[1:], env) }()
	if err := awaitEnd(ctx, done, env.timing.grace()+closeWait); err != nil {
		printOrMoveOn(os.Stderr, "fivesix: "+withoutPasswords(err)+"\n")
		os.Exit(1)
	}
}

// awaitEnd waits for the command, but once ctx has ended, no longer than a shutdown may take.
func awaitEnd(ctx context.Context, done <-chan error, timeout time.Duration) error {
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
	}
	select {
	case err := <-done:
		return err
	case <-time.After(timeout):
		return fmt.Errorf("gave up on a clean shutdown after %s", timeout)
	}
}

// printOrMoveOn does not wait long for a reader that has stalled.
func printOrMoveOn(out io.Writer, text string) {
	printed := make(chan struct{})
	go func() {
		fmt.Fprint(out, text)
		close(printed)
	}()
	select {
	case <-printed:
	case <-time.After(printWait):
	}
}

// commands are those that share the server's flags, with the number of
// operands that each takes.
var commands = map[string]struct {
	run      func(context.Context, config, environment) error
	operands int
}{
	"serve":       {serve, 0},
	"backup":      {backup, 1},
	"healthcheck": {healthcheck, 0},
	"words":       {checkWords, 2},
}

func run(ctx context.Context, args []string, env environment) error {
	var err error
	switch {
	case len(args) > 0 && (args[0] == "help" || args[0] == "version"):
		err = runServerCommand(ctx, []string{"--" + args[0]}, env)
	case len(args) > 0 && args[0] == "play":
		err = playInTerminal(ctx, args[1:], os.Stdin, env)
	default:
		err = runServerCommand(ctx, args, env)
	}
	switch {
	case errors.Is(err, flag.ErrHelp):
		printHelp(env.stdout)
	case errors.Is(err, errVersion):
		fmt.Fprintln(env.stdout, describeBuild())
	default:
		return err
	}
	return nil
}

func runServerCommand(ctx context.Context, args []string, env environment) error {
	config, err := readConfig(args, env)
	if err != nil {
		return err
	}
	name := "serve"
	if len(config.operands) > 0 {
		name, config.operands = config.operands[0], config.operands[1:]
	}
	command, known := commands[name]
	switch {
	case name == "play":
		return errors.New("play comes first, and has flags of its own; see --help")
	case !known && len(name) >= http.ShortestOperatorKey:
		return errors.New("an argument is no command or flag, and is not shown here as it may be a key; see --help")
	case !known:
		return fmt.Errorf("unknown command %q; see --help", name)
	case name == "words" && (len(config.operands) != command.operands || config.operands[0] != "check" || config.operands[1] == ""):
		return errors.New("to check a folder of word lists, use: fivesix words check DIR")
	case len(config.operands) != command.operands:
		return fmt.Errorf("%s takes %d argument(s) besides flags, not %d; see --help", name, command.operands, len(config.operands))
	}
	return command.run(ctx, config, env)
}

// withoutPasswords is the text of an error that may quote a misplaced argument,
// which may be the database's URL or the operator's key.
func withoutPasswords(err error) string {
	return regexp.MustCompile(`(:/+[^:@\s]*:).*(@)|(password=|operator-key=)[^&\s"]*`).ReplaceAllString(err.Error(), "${1}${3}xxxxx${2}")
}
