package proof

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"fivesix/internal/store/pgtest"
	"fivesix/internal/testbin"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

// binaryWithoutVersionTest is the service with a fault: of two simultaneous
// moves, the later overwrites the earlier.
func binaryWithoutVersionTest(t *testing.T) string {
	t.Helper()
	versionTest := regexp.MustCompile(`AND state = \$4`)
	const alwaysTrue = "AND (TRUE OR state = $4)" // which still uses the parameter

	original, err := filepath.Abs(filepath.Join(testbin.Root, "internal/store/sqlstore/games.go"))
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

	return testbin.WithOverlay(t, overlay)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
