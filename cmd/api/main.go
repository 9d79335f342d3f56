// Command api is the Fivesix server and its terminal game. It reads the flags,
// wires the packages together, and is the only code that names a store backend.
package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"regexp"
	"syscall"
	"time"
)

func main() {
	stopSignals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		stopSignals = append(stopSignals, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), stopSignals...)
	context.AfterFunc(ctx, stop)   // a second signal ends the program at once
	signal.Ignore(syscall.SIGPIPE) // a closed log pipe must not kill the server
	done := make(chan error, 1)
	env := environment{os.Stdin, os.Stdout, os.Stderr, timingFromEnvironment()}
	go func() { done <- run(ctx, os.Args[1:], env) }()
	if err := waitForExit(ctx, done, env.timing.grace()+closeTimeout); err != nil {
		printWithTimeout(os.Stderr, "fivesix: "+redactSecrets(err)+"\n")
		os.Exit(1)
	}
}

// waitForExit waits for the command, but once ctx has ended, no longer than a shutdown may take.
func waitForExit(ctx context.Context, done <-chan error, timeout time.Duration) error {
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

// printWithTimeout gives up after printTimeout, so that a blocked pipe cannot hang the process.
func printWithTimeout(out io.Writer, text string) {
	printed := make(chan struct{})
	go func() {
		fmt.Fprint(out, text)
		close(printed)
	}()
	select {
	case <-printed:
	case <-time.After(printTimeout):
	}
}

// redactSecrets masks database passwords and operator keys, which an error may quote from a misplaced argument.
func redactSecrets(err error) string {
	return regexp.MustCompile(`(:/+[^:@\s]*:).*(@)|(password=|operator-key=)[^&\s"]*`).ReplaceAllString(err.Error(), "${1}${3}xxxxx${2}")
}
