// Package testbin gives tests the server as a program. It is bin/fivesix-test, which differs
// from a release only in that FIVESIX_TEST_* variables can shorten its timers.
package testbin

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/gofrs/flock"
)

// Root is the top of the tree, as seen from a package in cmd or internal.
const Root = "../.."

// Path brings the binary up to date, and returns its absolute path. With -short it skips the test.
func Path(t testing.TB) string {
	t.Helper()
	if testing.Short() {
		t.Skip("-short leaves out the tests that run the binary")
	}
	path, err := buildOnce()
	if err != nil {
		t.Fatal(err)
	}
	return path
}

var buildOnce = sync.OnceValues(func() (string, error) {
	path, err := filepath.Abs(filepath.Join(Root, "bin/fivesix-test"))
	if err = errors.Join(err, os.MkdirAll(filepath.Dir(path), 0o755)); err != nil {
		return "", err
	}
	// Packages are tested in parallel. The first builds, and go build then has nothing to do for the rest.
	lock := flock.New(path + ".lock")
	if err := lock.Lock(); err != nil {
		return "", err
	}
	defer lock.Close()
	return path, errors.Join(build(), DependOn("Makefile", "go.mod", "api", "cmd", "internal", "web/dist"))
})

// WithOverlay builds another binary, with the files that go build's -overlay replaces.
func WithOverlay(t testing.TB, overlay string) string {
	t.Helper()
	Path(t) // so that two builds do not compile the same packages at once
	path := filepath.Join(t.TempDir(), "fivesix")
	if err := build("TEST_BINARY="+path, "TEST_BINARY_FLAGS=-overlay="+overlay); err != nil {
		t.Fatal(err)
	}
	return path
}

// build goes through make, since other flags than the Makefile's would compile every package again.
func build(variables ...string) error {
	if output, err := exec.Command("make", append([]string{"-C", Root, "test-binary"}, variables...)...).CombinedOutput(); err != nil {
		return fmt.Errorf("make test-binary: %w\n%s", err, output)
	}
	return nil
}

// DependOn looks at files that a test uses but does not import. Otherwise go test would
// repeat a cached result after they change.
func DependOn(paths ...string) (err error) {
	for _, path := range paths {
		err = errors.Join(err, filepath.WalkDir(filepath.Join(Root, path), func(_ string, _ fs.DirEntry, err error) error { return err }))
	}
	return err
}

// Command runs a program without the FIVESIX_* variables of the caller's shell, which may name a real database.
func Command(ctx context.Context, program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Env = slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "FIVESIX_") })
	return cmd
}
