package proof

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"sync"
	"testing"

	"fivesix/internal/store/pgtest"
)

const root = "../.."

var buildDir string

func TestMain(m *testing.M) {
	var err error
	if buildDir, err = os.MkdirTemp("", "fivesix-proof-"); err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(buildDir)
	pgtest.Main(m)
}

var buildOnce = sync.OnceValues(func() (string, error) { return build("fivesix") })

// realBinary is the service as it ships.
func realBinary(t *testing.T) string {
	t.Helper()
	if testing.Short() {
		t.Skip("-short leaves out the proofs")
	}
	path, err := buildOnce()
	must(t, err)
	return path
}

// binaryWithoutVersionTest is the service with a fault: of two simultaneous
// moves, the later overwrites the earlier.
func binaryWithoutVersionTest(t *testing.T) string {
	t.Helper()
	versionTest := regexp.MustCompile(`AND state = \$4`)
	const alwaysTrue = "AND (TRUE OR state = $4)" // which still uses the parameter
	realBinary(t)                                 // so that the two builds do not compile the same packages at once

	original, err := filepath.Abs(filepath.Join(root, "internal/store/sqlstore/games.go"))
	must(t, err)
	source, err := os.ReadFile(original)
	must(t, err)
	if !versionTest.Match(source) {
		t.Fatalf("%s no longer holds %q", original, versionTest)
	}
	changed, overlay := filepath.Join(t.TempDir(), "games.go"), filepath.Join(t.TempDir(), "overlay.json")
	must(t, os.WriteFile(changed, versionTest.ReplaceAllLiteral(source, []byte(alwaysTrue)), 0o600))
	replacements, err := json.Marshal(map[string]any{"Replace": map[string]string{original: changed}})
	must(t, err)
	must(t, os.WriteFile(overlay, replacements, 0o600))

	path, err := build("mutant", "-overlay", overlay)
	must(t, err)
	return path
}

func build(name string, flags ...string) (string, error) {
	path := filepath.Join(buildDir, name)
	args := append([]string{"build", "-buildvcs=false", "-ldflags=-s -w", "-o", path}, flags...)
	cmd := exec.Command("go", append(args, "./cmd/api")...)
	cmd.Dir = root
	if output, err := cmd.CombinedOutput(); err != nil {
		return "", fmt.Errorf("go build: %w\n%s", err, output)
	}
	return path, dependOnSources()
}

// dependOnSources looks at the service's files. This package imports none of
// them, so go test would otherwise repeat a cached result after they change.
func dependOnSources() (err error) {
	for _, name := range []string{"go.mod", "api", "cmd", "internal"} {
		err = errors.Join(err, filepath.WalkDir(filepath.Join(root, name), func(_ string, _ fs.DirEntry, err error) error { return err }))
	}
	return err
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
