package released

import (
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// commandFlags are the flags that this file tests, as no server takes them.
var commandFlags = []string{"help", "version", "server", "language", "difficulty", "name"}

func TestHelpAndVersion(t *testing.T) {
	t.Parallel()
	for _, line := range []string{"--help", "serve --help", "backup --help", "healthcheck --help"} {
		stdout, _ := invocation{args: strings.Fields(line)}.run(t, 0)
		wantText(t, stdout, "-addr")
	}
	stdout, _ := invocation{args: []string{"play", "--help"}}.run(t, 0)
	wantText(t, stdout, "-server")

	if stdout, _ := (invocation{args: []string{"--version"}}).run(t, 0); !strings.HasPrefix(stdout, "fivesix ") {
		t.Errorf("--version prints %q", stdout)
	}
}

func TestAMistakeExitsWithOne(t *testing.T) {
	t.Parallel()
	for _, line := range []string{"--no-such-flag", "no-such-command", "serve extra", "backup", "play extra"} {
		mistake := invocation{args: strings.Fields(line), variables: []string{"FIVESIX_ADDR=127.0.0.1:0"}}
		if _, stderr := mistake.run(t, 1); stderr == "" {
			t.Errorf("%s gives no reason", line)
		}
	}
}

func TestServeAndHealthcheck(t *testing.T) {
	t.Parallel()
	inEverySpelling(t, func(t *testing.T, s spelling) {
		addr := s.spell(setting{"addr", freeAddr(t)})
		server := addr.after("serve").serve(t)
		addr.after("healthcheck").run(t, 0)
		// The command may also follow the flags, and it takes all of the server's.
		invocation{args: []string{"--addr", server.addr, "--rate-limit", "5", "healthcheck"}}.run(t, 0)
		server.stop()
		addr.after("healthcheck").run(t, 1)
	})
}

func TestBackup(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	client := newClient()
	defer client.CloseIdleConnections()
	store := setting{"store", "sqlite:" + filepath.Join(folder, "games.db")}
	anyAddr := setting{"addr", "127.0.0.1:0"}
	server := spellings[0].spell(anyAddr, store).serve(t)
	_, created, _ := send(t, client, server.addr, message{start: "POST /games"}, nil)

	var copyPath string
	for _, s := range spellings {
		flags := s.spell(store)
		for _, place := range []int{0, 1, 2} { // before the command, before its operand, and after both
			copyPath = filepath.Join(t.TempDir(), "copy.db")
			backup := invocation{args: slices.Insert([]string{"backup", copyPath}, place, flags.args...), variables: flags.variables}
			backup.run(t, 0)
			backup.run(t, 1) // the copy now exists, and is never replaced
		}
	}

	restored := spellings[0].spell(anyAddr, setting{"store", "sqlite:" + copyPath}).serve(t)
	if status, _, body := send(t, client, restored.addr, message{start: "GET " + created.Get("Location")}, nil); status != http.StatusOK {
		t.Errorf("the copy answers %d for the game: %s", status, body)
	}
}

func TestPlay(t *testing.T) {
	t.Parallel()
	server := invocation{args: []string{"--addr", "127.0.0.1:0", "--rate-limit", "0", "--words", "testdata/words"}}.serve(t)
	inEverySpelling(t, func(t *testing.T, s spelling) {
		play := s.spell(setting{"server", "http://" + server.addr}, setting{"language", "es"}, setting{"difficulty", "hard"}).after("play")
		play.input = "sueño\n/hint\nseñor\n"
		stdout, _ := play.run(t, 0)
		wantText(t, stdout, "[S]", "(Ñ)", "You win!", "Fivesix 2/6* (1 hint)")
	})

	// With no --server, play starts one of its own.
	stdout, _ := invocation{args: []string{"play"}, input: "/giveup\n"}.run(t, 0)
	wantText(t, stdout, "You lost!")
	stdout, _ = invocation{args: []string{"play", "--server", server.addr}, input: "/quit\ncrane\n"}.run(t, 0)
	if strings.Contains(stdout, "You win!") {
		t.Errorf("the game went on after /quit:\n%s", stdout)
	}
}

func TestPlayJoinsARaceByItsLink(t *testing.T) {
	t.Parallel()
	server := invocation{args: []string{"--addr", "127.0.0.1:0", "--store", "memory", "--rate-limit", "0"}}.serve(t)
	client := newClient()
	defer client.CloseIdleConnections()
	values := placeholders{}
	_, header, body := send(t, client, server.addr, message{start: "POST /players", body: `{"name":"Ann"}`}, values)
	values.learn("ann", header, body)
	asAnn := map[string]string{"Authorization": "Bearer {{ann.token}}"}
	_, header, body = send(t, client, server.addr, message{start: "POST /races", headers: asAnn}, values)
	values.learn("race", header, body)

	link := "http://" + server.addr + "/?race=" + values["race.id"]
	inEverySpelling(t, func(t *testing.T, s spelling) {
		stdout, _ := s.spell(setting{"name", "Ben"}).after("play", link).run(t, 0)
		wantText(t, stdout, "Ann, Ben")
	})
}

func TestWordsCheck(t *testing.T) {
	t.Parallel()
	stdout, _ := invocation{args: []string{"words", "check", "testdata/word-formats"}}.run(t, 0)
	wantText(t, stdout, "Class 4", "BECAUSE", "ice cream")
	// It takes the server's flags, and fails where the server would not start.
	_, stderr := invocation{args: []string{"words", "check", "testdata/word-formats", "--languages", "missing"}}.run(t, 1)
	wantText(t, stderr, "missing")
}

func wantText(t *testing.T, output string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(output, part) {
			t.Errorf("the output lacks %q:\n%s", part, output)
		}
	}
}
