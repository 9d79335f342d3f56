package main

import (
	"cmp"
	"os"
	"time"
)

// timing overrides durations that a test would otherwise sleep through. A zero field
// leaves the default.
type timing struct {
	countdown     time.Duration
	writeTimeout  time.Duration
	heartbeat     time.Duration
	storeTimeout  time.Duration
	shutdownGrace time.Duration
}

func (t timing) grace() time.Duration { return cmp.Or(t.shutdownGrace, defaultShutdownGrace) }

// testBuild is set by the linker in bin/fivesix-test. No other binary reads the variables
// below, so they are not options that a host could come to rely on.
var testBuild string

func timingFromEnvironment() timing {
	if testBuild == "" {
		return timing{}
	}
	return timing{
		countdown:     mustDuration("FIVESIX_TEST_COUNTDOWN"),
		writeTimeout:  mustDuration("FIVESIX_TEST_WRITE_TIMEOUT"),
		heartbeat:     mustDuration("FIVESIX_TEST_HEARTBEAT"),
		storeTimeout:  mustDuration("FIVESIX_TEST_STORE_TIMEOUT"),
		shutdownGrace: mustDuration("FIVESIX_TEST_SHUTDOWN_GRACE"),
	}
}

// mustDuration is zero if the variable is unset.
func mustDuration(variable string) time.Duration {
	text := os.Getenv(variable)
	if text == "" {
		return 0
	}
	duration, err := time.ParseDuration(text)
	if err != nil || duration <= 0 {
		panic(variable + " must be a positive duration, such as 1ms")
	}
	return duration
}
