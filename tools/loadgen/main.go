// Loadgen measures the service against bare Echo. It starts each as a child
// process, plays whole games against it over loopback, and reports the ratio
// of their requests a second, which varies less between machines than either
// figure does.
//
//	go run ./tools/loadgen [flags] bin/fivesix [server arguments]
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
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
	var l load
	flags := flag.NewFlagSet("loadgen", flag.ExitOnError)
	flags.IntVar(&l.connections, "connections", 64, "keep-alive connections, each playing one game at a time")
	flags.DurationVar(&l.warmup, "warmup", 500*time.Millisecond, "load before each measurement, not counted")
	flags.DurationVar(&l.duration, "duration", 1500*time.Millisecond, "length of each measurement")
	pairs := flags.Int("pairs", 15, "how many times to measure both servers")
	bare := flags.Bool(bareFlag, false, "be the bare Echo server, as loadgen's child is")
	flags.Usage = func() {
		fmt.Fprintln(os.Stderr, "Usage: loadgen [flags] SERVICE_BINARY [server arguments]")
		flags.PrintDefaults()
	}
	if err := flags.Parse(args); err != nil {
		return err
	}
	switch {
	case *bare:
		return serveBare(ctx)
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
	}

	self, err := os.Executable()
	if err != nil {
		return err
	}
	service := []string{flags.Arg(0), "--addr", "127.0.0.1:0", "--rate-limit", "100000000"}
	service = append(service, flags.Args()[1:]...)
	return compare(ctx, l, *pairs, service, []string{self, "--" + bareFlag})
}

// compare measures the two commands in pairs, printing each pair as it ends.
func compare(ctx context.Context, l load, count int, service, bare []string) error {
	printHeading(l)
	pairs := make([]pair, count)
	for i := range pairs {
		p := &pairs[i]
		sides := []struct {
			name    string
			command []string
			result  *result
		}{{"service", service, &p.service}, {"bare Echo", bare, &p.bare}}
		// Take turns to go first, so that a drift in the machine's speed favours neither.
		for turn := range sides {
			side := sides[(i+turn)%len(sides)]
			var err error
			if *side.result, err = measureFresh(ctx, l, side.command); err != nil {
				return fmt.Errorf("%s: %w", side.name, err)
			}
		}
		printRow(fmt.Sprint(i+1), *p, p.ratio())
	}
	middle, ratio := summarize(pairs)
	printRow("median", middle, ratio)
	return nil
}

// measureFresh starts a new server for one measurement, so that the games of
// earlier ones cannot fill its store.
func measureFresh(ctx context.Context, l load, command []string) (result, error) {
	s, err := startServer(command)
	if err != nil {
		return result{}, err
	}
	r, err := l.measure(ctx, s.addr)
	return r, errors.Join(err, s.stop())
}
