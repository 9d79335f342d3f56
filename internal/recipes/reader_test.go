//go:build unix

package recipes

import (
	"context"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"
)

// testTimeout only ends a recipe that is stuck. It does not measure speed.
const testTimeout = 3 * time.Minute

// reader follows a recipe in an unpacked archive.
type reader struct {
	t      *testing.T
	folder string
	env    []string
	swaps  []string // pairs of an address on the page and the one that the test uses
}

func newReader(t *testing.T) *reader {
	r := &reader{t: t, folder: unpack(t)}
	r.env = slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "FIVESIX_") })
	r.env = append(r.env, "no_proxy=*", "FIVESIX_ADDR=127.0.0.1"+r.swapPort(":8080"))
	return r
}

// swapPort puts a free port in the place of one that the page names.
func (r *reader) swapPort(written string) string {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(r.t, err)
	defer listener.Close()
	free := strings.TrimPrefix(listener.Addr().String(), "127.0.0.1")
	r.swaps = append(r.swaps, written, free)
	return free
}

// swapped is a file of the archive, with the test's addresses.
func (r *reader) swapped(file string) string {
	return strings.NewReplacer(r.swaps...).Replace(read(r.t, r.folder, file))
}

// step is some commands, and all that the page shows of their output.
type step struct{ commands, shown string }

// follow runs the shell blocks of a text in one shell, and checks all that they print.
func (r *reader) follow(text string) {
	r.t.Helper()
	steps := stepsOf(blocks(text, "sh"))
	if len(steps) == 0 {
		r.t.Fatal("the recipe has no commands")
	}
	script := ""
	for _, step := range steps {
		script += step.commands + `printf '\0'` + "\n"
	}
	printed, err := r.run(script)
	outputs := strings.Split(printed, "\x00")
	for i, step := range steps {
		if i == len(outputs)-1 {
			r.t.Fatalf("the shell ended (%v) in\n%s\nwhich printed\n%s", err, step.commands, outputs[i])
		}
		if !shows(step.shown, outputs[i]) {
			r.t.Fatalf("%s\nprinted\n%s\nbut the page shows\n%s", step.commands, outputs[i], step.shown)
		}
	}
}

// run returns what a script prints, and ends any server that it leaves behind.
func (r *reader) run(script string) (string, error) {
	// A pipe would stay open for as long as such a server ran.
	output, err := os.Create(filepath.Join(r.t.TempDir(), "output"))
	must(r.t, err)
	defer output.Close()
	ctx, cancel := context.WithTimeout(r.t.Context(), testTimeout)
	defer cancel()

	shell := exec.CommandContext(ctx, "sh", "-euc", script)
	shell.Dir, shell.Env, shell.Stdout, shell.Stderr = r.folder, r.env, output, output
	shell.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	must(r.t, shell.Start())
	err = shell.Wait()
	if syscall.Kill(-shell.Process.Pid, syscall.SIGKILL) == nil && err == nil {
		r.t.Error("the recipe leaves a process running")
	}
	return read(r.t, output.Name()), err
}

// blocks joins a text's fenced blocks in one language.
func blocks(text, language string) (code string) {
	for _, block := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(text, -1) {
		code += block[1]
	}
	return code
}

// stepsOf cuts a script after each run of comments, which show output.
func stepsOf(script string) (steps []step) {
	for line := range strings.Lines(script) {
		shown, isOutput := strings.CutPrefix(line, "# ")
		if len(steps) == 0 || !isOutput && steps[len(steps)-1].shown != "" {
			steps = append(steps, step{})
		}
		if last := &steps[len(steps)-1]; isOutput {
			last.shown += shown
		} else {
			last.commands += line
		}
	}
	return steps
}

// shows says whether each line of output is as shown, where … stands for any part of a line.
func shows(shown, output string) bool {
	pattern := strings.ReplaceAll(regexp.QuoteMeta(trimLines(shown)), "…", ".*")
	return regexp.MustCompile("^" + pattern + "$").MatchString(trimLines(output))
}

func trimLines(text string) string {
	return regexp.MustCompile(`\s*\n\s*`).ReplaceAllString(strings.TrimSpace(text), "\n")
}

func TestOutputMustBeAsShown(t *testing.T) {
	const shown = `{…"won":1,…}` + "\nok\n"
	for output, want := range map[string]bool{
		`{"id":7,"won":1,"me":null}` + "\r\n  ok\n":  true,
		`{"id":7,"won":10,"me":null}` + "\nok\n":     false,
		`{"id":7,"won":1,"me":null}` + "\n":          false,
		`{"id":7,"won":1,"me":null}` + "\nok\nerror": false,
		"{}\n" + `{"won":1,"me":null}` + "\nok\n":    false,
	} {
		if shows(shown, output) != want {
			t.Errorf("%q: want %v", output, want)
		}
	}
}
