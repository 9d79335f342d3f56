// Loadgen measures the service against bare Echo. It starts each as a child
// process, puts a load on it over loopback, and reports the ratio of their
// requests a second, which varies less between machines than either figure
// does. It does so for each store in turn. With --load races it times the
// streams of live races instead. With --soak it tests endurance, and then that
// a school behind one address can race, which --load school does alone.
//
//	go run ./tools/loadgen [flags] bin/fivesix [server arguments]
//
// The default store runs in a folder of its own, so paths in its arguments must be absolute.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"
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
	var l load
	flags := flag.NewFlagSet("loadgen", flag.ExitOnError)
	flags.IntVar(&l.connections, "connections", 64, "keep-alive connections, each sending one request at a time")
	flags.DurationVar(&l.warmup, "warmup", 500*time.Millisecond, "load before each measurement, not counted")
	flags.DurationVar(&l.duration, "duration", 1500*time.Millisecond, "length of each measurement")
	pairs := flags.Int("pairs", 11, "how many times to measure both servers, for each store")
	stores := flags.String("stores", "default,sqlite,postgres", "the stores to measure, separated by commas; memory is one more")
	workloadName := flags.String("load", "day", "what clients do: day, for signed-in visits to the daily; games, for anonymous games; races, for live races; or school, for 900 pupils at one address")
	races := flags.Int("races", 500, "how many races run at once, with --load races")
	arrivals := flags.Duration("arrivals", usualArrivals, "the time from a school's first pupil to its last")
	stored := flags.String("stored", "0", "how many plays or games to store before measuring; several counts are separated by commas")
	length := flags.Duration("soak", 0, "test endurance under mixed load for this long, instead of measuring speed")
	surge := flags.Int("surge", 2000, "extra connections to each server in the middle third of a soak")
	flags.Usage = func() {
		fmt.Fprintln(os.Stderr, "Usage: loadgen [flags] SERVICE_BINARY [server arguments]")
		flags.PrintDefaults()
	}
	if err := flags.Parse(args); err != nil {
		return err
	}
	switch {
	case flags.NArg() == 0:
		return errors.New("name the service binary, as in: loadgen bin/fivesix")
	case l.connections < 1:
		return errors.New("--connections must be at least 1")
	case *pairs < 1:
		return errors.New("--pairs must be at least 1")
	case l.duration <= 0:
		return errors.New("--duration must be more than zero")
	case l.warmup < 0:
		return errors.New("--warmup must not be negative")
	case workloads[*workloadName].title == "" && *workloadName != racesLoad && *workloadName != schoolLoad:
		return errors.New("--load must be day, games, races or school")
	case *arrivals < 0 || *arrivals > usualArrivals:
		return fmt.Errorf("--arrivals must be from 0s to %s", usualArrivals)
	case *races < 1 || *races > mostRaces:
		return fmt.Errorf("--races must be from 1 to %d", mostRaces)
	case *length != 0 && (*length < shortestSoak || *length > longestSoak):
		return fmt.Errorf("--soak must be from %s to %s", shortestSoak, longestSoak)
	case *surge < smallestSurge || *surge > largestSurge:
		return fmt.Errorf("--surge must be from %d to %d", smallestSurge, largestSurge)
	}
	names, err := parseStores(*stores)
	if err != nil {
		return err
	}

	if *workloadName == schoolLoad {
		return schoolOnStores(ctx, names, flags.Args(), *arrivals)
	}
	if *length > 0 {
		err := soakStores(ctx, names, flags.Args(), *length, *surge)
		if ctx.Err() != nil {
			return err
		}
		// The school has servers of its own, as the soak's lifetimes are shorter than a lobby's wait.
		return errors.Join(err, schoolOnStores(ctx, names, flags.Args(), *arrivals))
	}

	command := fresh{flags.Arg(0), "--rate-limit", "100000000"}.with(flags.Args()[1:]...)
	if *workloadName == racesLoad {
		return benchmarkRaces(ctx, names, command, *races)
	}

	counts, err := parseCounts(*stored)
	if err != nil {
		return err
	}
	l.workload = workloads[*workloadName]
	self, err := os.Executable()
	if err != nil {
		return err
	}

	printMethod(l)
	for _, name := range names {
		for _, count := range counts {
			stored := filling{l.workload, count}
			service, err := subjects[name](ctx, command, stored)
			if errors.Is(err, errSkipped) {
				fmt.Printf("\n%s: %v\n", name, err)
				break
			} else if err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
			printHeading(name, stored, service.size())
			err = compare(ctx, l, *pairs, service, fresh{self, bareCommand})
			if err := errors.Join(err, service.close()); err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
		}
	}
	return nil
}

func parseCounts(list string) (counts []int, _ error) {
	for text := range strings.SplitSeq(list, ",") {
		count, err := strconv.Atoi(strings.TrimSpace(text))
		if err != nil || count < 0 || count > mostStored {
			return nil, fmt.Errorf("--stored: %q is not a whole number from 0 to %d", text, mostStored)
		}
		counts = append(counts, count)
	}
	return counts, nil
}

func parseStores(list string) ([]string, error) {
	names := strings.Fields(strings.ToLower(strings.ReplaceAll(list, ",", " ")))
	if len(names) == 0 || slices.ContainsFunc(names, func(name string) bool { return subjects[name] == nil }) {
		return nil, fmt.Errorf("--stores: %q is not one or more of default, memory, sqlite and postgres", list)
	}
	return names, nil
}

// compare measures the two servers in pairs, printing each pair as it ends.
func compare(ctx context.Context, l load, count int, service, bare subject) error {
	// Bare Echo gives every request the same reply, so the leanest client measures it.
	bareLoad := l
	bareLoad.workload = anonymousGames
	pairs := make([]pair, count)
	for i := range pairs {
		p := &pairs[i]
		sides := []struct {
			name    string
			subject subject
			load    load
			result  *result
		}{{"service", service, l, &p.service}, {"bare Echo", bare, bareLoad, &p.bare}}
		// Take turns to go first, so that a drift in the machine's speed favours neither.
		for turn := range sides {
			side := sides[(i+turn)%len(sides)]
			var err error
			if *side.result, err = side.subject.measure(ctx, side.load); err != nil {
				return fmt.Errorf("%s: %w", side.name, err)
			}
		}
		printRow(fmt.Sprint(i+1), *p, p.ratio())
	}
	middle, ratio := summarize(pairs)
	printRow("median", middle, ratio)
	return nil
}
