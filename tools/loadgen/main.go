// Loadgen starts the service as a child process, on each store in turn, and puts a load on it
// over loopback. docs/performance.md describes each load, and has the results.
//
//	go run ./tools/loadgen [flags] bin/fivesix [server arguments]
//
// Each server runs in a temporary folder, so paths in its arguments must be absolute.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"fivesix/internal/store/pgtest"
)

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	err := run(ctx, os.Args[1:])
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "loadgen:", err)
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string) error {
	if len(args) > 0 && args[0] == bareCommand {
		return serveBare(ctx, args[1:])
	}
	flags := flag.NewFlagSet("loadgen [flags] SERVICE_BINARY [server arguments]", flag.ExitOnError)
	load := flags.String("load", "day", "day (signed-in visits to the daily), games (anonymous games), races, or school (900 pupils at one address)")
	storeList := flags.String("stores", "default,sqlite,postgres", "the stores to run on, separated by commas; memory is one more")
	storedList := flags.String("stored", "0", "how many plays or games to store beforehand; several counts are separated by commas")
	pairs := flags.Int("pairs", 11, "how many times to measure both the service and bare Echo")
	soakFor := flags.Duration("soak", 0, "test endurance for this long and then run the school, in place of --load")
	if err := flags.Parse(args); err != nil {
		return err
	}
	stores := strings.Split(*storeList, ",")
	var stored []int
	for text := range strings.SplitSeq(*storedList, ",") {
		count, err := strconv.Atoi(text)
		if err != nil || count < 0 {
			return fmt.Errorf("--stored: %q is not a count", text)
		}
		stored = append(stored, count)
	}
	switch {
	case flags.NArg() == 0:
		return errors.New("name the service binary, as in: loadgen bin/fivesix")
	case !slices.Contains([]string{"day", "games", "races", "school"}, *load):
		return errors.New("--load must be day, games, races or school")
	case slices.ContainsFunc(stores, func(name string) bool { return fixtures[name] == nil }):
		return errors.New("--stores must be one or more of default, memory, sqlite and postgres")
	case *pairs < 1:
		return errors.New("--pairs must be at least 1")
	case *soakFor != 0 && *soakFor < time.Minute:
		return errors.New("--soak must be at least 1m")
	}
	binary, err := filepath.Abs(flags.Arg(0))
	if err != nil {
		return err
	}
	service := command{binary}.with(flags.Args()[1:]...)

	var failures []error
	for _, store := range stores {
		switch {
		case *soakFor > 0:
			// The school gets a server of its own, as the soak's lobbies expire too soon for it.
			err = errors.Join(runSoak(ctx, store, service, *soakFor), runSchool(ctx, store, service))
		case *load == "school":
			err = runSchool(ctx, store, service)
		case *load == "races":
			err = runRaces(ctx, store, service)
		default:
			err = runThroughput(ctx, store, service, workloads[*load], stored, *pairs)
		}
		if errors.Is(err, pgtest.ErrUnavailable) {
			fmt.Printf("\n%s is skipped: %v\n", store, pgtest.ErrUnavailable)
		} else if err != nil {
			failures = append(failures, fmt.Errorf("%s: %w", store, err))
		}
		if ctx.Err() != nil {
			break
		}
	}
	return errors.Join(failures...)
}
