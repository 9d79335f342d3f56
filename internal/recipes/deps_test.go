//go:build unix

package recipes

import (
	"crypto/sha256"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
)

// freshMachine is a folder whose PATH has the basic tools, and no Node or package manager.
type freshMachine struct {
	t           *testing.T
	folder, bin string
}

func newFreshMachine(t *testing.T) freshMachine {
	m := freshMachine{t, t.TempDir(), t.TempDir()}
	for _, name := range strings.Fields("curl echo go grep gzip id ls mkdir mktemp rm sed sh sha256sum shasum sort tar xargs") {
		if path, err := exec.LookPath(name); err == nil { // a system may have only one of the two checksum tools
			must(t, os.Symlink(path, filepath.Join(m.bin, name)))
		}
	}
	return m
}

func writeScript(t *testing.T, path, script string) {
	must(t, os.MkdirAll(filepath.Dir(path), 0o755))
	must(t, os.WriteFile(path, []byte("#!/bin/sh\n"+script+"\n"), 0o755))
}

// withApt adds stand-ins for apt-get and sudo.
func (m freshMachine) withApt(script string) freshMachine {
	writeScript(m.t, filepath.Join(m.bin, "apt-get"), script)
	writeScript(m.t, filepath.Join(m.bin, "sudo"), `shift; exec "$@"`)
	return m
}

func (m freshMachine) deps(mirror, program string) (output string, _ error) {
	script, err := filepath.Abs(filepath.Join(root, "tools/deps.sh"))
	must(m.t, err)
	read(m.t, script) // or go test would repeat a cached result after it changes
	cmd := exec.CommandContext(m.t.Context(), script, program)
	cmd.Dir, cmd.Env = m.folder, []string{"PATH=" + m.bin, "HOME=" + m.folder, "NODEJS_MIRROR=" + mirror}
	printed, err := cmd.CombinedOutput()
	return string(printed), err
}

func TestAMissingProgramIsInstalledOrItsLineIsPrinted(t *testing.T) {
	const install = "apt-get install -y --no-install-recommends ca-certificates gcc libc6-dev\n"
	for name, c := range map[string]struct {
		machine freshMachine
		fails   bool
		want    string
	}{
		"apt works":       {newFreshMachine(t).withApt(`echo "ran apt-get $*"`), false, "ran " + install},
		"apt fails":       {newFreshMachine(t).withApt("exit 100"), true, install},
		"there is no apt": {newFreshMachine(t), true, "brew install gcc"},
	} {
		if output, err := c.machine.deps("http://127.0.0.1:0", "gcc"); (err != nil) != c.fails || !strings.Contains(output, c.want) {
			t.Errorf("when %s, the script ended with %v:\n%s", name, err, output)
		}
	}
}

func TestNodeIsUnpackedOnlyIfItsChecksumMatches(t *testing.T) {
	source, files := t.TempDir(), t.TempDir()
	writeScript(t, filepath.Join(source, "node-v22/bin/node"), "")
	name := fmt.Sprintf("node-v22.0.0-%s-%s.tar.gz", runtime.GOOS, strings.Replace(runtime.GOARCH, "amd64", "x64", 1))
	must(t, exec.Command("tar", "-C", source, "-czf", filepath.Join(files, name), "node-v22").Run())
	mirror := httptest.NewServer(http.StripPrefix("/latest-v22.x", http.FileServer(http.Dir(files))))
	defer mirror.Close()

	for published, matches := range map[string]bool{read(t, files, name): true, "another file": false} {
		must(t, os.WriteFile(filepath.Join(files, "SHASUMS256.txt"), fmt.Appendf(nil, "%x  %s\n", sha256.Sum256([]byte(published)), name), 0o600))
		m := newFreshMachine(t).withApt("") // which yields no Node
		output, err := m.deps(mirror.URL, "node")
		_, absent := os.Stat(filepath.Join(m.folder, "bin/node/bin/node"))
		if (err == nil) != matches || (absent == nil) != matches {
			t.Errorf("with a checksum that matches (%t), the script ended with %v, and Node is there (%t):\n%s", matches, err, absent == nil, output)
		}
	}
}
