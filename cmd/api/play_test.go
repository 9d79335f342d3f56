package main

import (
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"regexp"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"fivesix/internal/terminal"
)

// played is the screen after typing the moves.
func played(t *testing.T, moves string, args ...string) string {
	t.Helper()
	var screen strings.Builder
	env := environment{stdin: strings.NewReader(moves), stdout: &screen}
	if err := run(t.Context(), append([]string{"play"}, args...), env); err != nil {
		t.Fatalf("%v, after\n%s", err, &screen)
	}
	return screen.String()
}

func wantInOrder(t *testing.T, screen string, parts ...string) {
	t.Helper()
	rest := screen
	for _, part := range parts {
		var found bool
		if _, rest, found = strings.Cut(rest, part); !found {
			t.Fatalf("%q is missing or out of order in\n%s", part, screen)
		}
	}
}

// craneServer is the real service with the secret CRANE, behind a proxy that
// lets tamper change each reply.
func craneServer(t *testing.T, tamper func(*http.Response)) string {
	return craneServerWith(t, fewEnglishWords(t), tamper)
}

func craneServerWith(t *testing.T, words string, tamper func(*http.Response)) string {
	addr, _ := start(t, "--words", words)
	proxy := httptest.NewServer(&httputil.ReverseProxy{
		Rewrite: func(r *httputil.ProxyRequest) {
			r.SetURL(&url.URL{Scheme: "http", Host: addr})
			if r.In.URL.Path == "/games" {
				r.Out.Body, r.Out.ContentLength = io.NopCloser(strings.NewReader(`{"secret":"crane"}`)), -1
			}
		},
		ModifyResponse: func(reply *http.Response) error { tamper(reply); return nil },
	})
	t.Cleanup(proxy.Close)
	return proxy.URL
}

func TestPlayWithItsOwnServer(t *testing.T) {
	screen := played(t, "/giveup\n", "--language", "ES", "--difficulty", "hard")
	wantInOrder(t, screen, "(es, hard)", "6 left> ", "You lost! ")
	if strings.Contains(screen, "listening") || strings.Contains(screen, "\x1b") {
		t.Errorf("the screen is %q", screen)
	}
}

func TestPlaySeveralBoards(t *testing.T) {
	screen := played(t, "stare\n/hint\n/giveup\n", "--boards", "4")
	wantInOrder(t, screen, "find 4 words of 5 letters in 9 attempts", "Board 1", "Board 4", "8 left> Try ", "You lost! ", "Fivesix ×4 X/9 (1 hint)")
}

func TestPlayAWholeGame(t *testing.T) {
	screen := played(t, "zzzzz\n/what\n Candy \r\n/hint\ncrane\n", "--server", craneServer(t, func(*http.Response) {})+"/")
	wantInOrder(t, screen, "not in the word list", "6 left> ", "/giveup", "[C] (A) (N)  D   Y ", "(A) S  · ", "5 left> Try ",
		"[C] [R] [A] [N] [E]", "You win!", "2/6 (1 hint)")
}

func TestPlayGivesFamiliarHintsAndAMeaning(t *testing.T) {
	// NKTVZ would tell the rhymes apart better than SKINT does, but it is no answer.
	folder := t.TempDir()
	err := os.CopyFS(folder, fstest.MapFS{
		"en/answers.txt":     {Data: []byte("crane, crake, crate, crave, craze, skint")},
		"en/allowed.txt":     {Data: []byte("crape, nktvz")},
		"en/definitions.tsv": {Data: []byte("crane\ta tall bird\tnoun\ncrane\tto stretch the neck\n")},
	})
	if err != nil {
		t.Fatal(err)
	}
	screen := played(t, "crape\n/hint\nskint\n/hint\ncrane\n", "--server", craneServerWith(t, folder, func(*http.Response) {}))
	wantInOrder(t, screen, "Try SKINT. It cannot be the answer, but it rules letters out. Words that fit: 5.",
		"Try CRANE. Words that fit: 1.", "You win!", "CRANE\n  (noun) a tall bird\n  to stretch the neck\n")
}

func TestPlayCountsAMoveOnceWhenItsReplyIsLost(t *testing.T) {
	var seen sync.Map
	server := craneServer(t, func(reply *http.Response) {
		path := reply.Request.URL.Path
		if _, again := seen.LoadOrStore(path, true); again {
			return
		} else if strings.HasSuffix(path, "/guesses") {
			reply.StatusCode = http.StatusServiceUnavailable
			reply.Header.Set("Retry-After", "1")
		} else if strings.HasSuffix(path, "/resign") {
			reply.StatusCode = http.StatusBadGateway
		}
	})
	wantInOrder(t, played(t, "candy\n/giveup\n", "--server", server), "again in 1s", "5 left> ", "again in 250ms", "You lost! CRANE")
}

func TestPlaySpendsNoWordOnABoardThatHasMovedOn(t *testing.T) {
	server := craneServer(t, func(reply *http.Response) {
		if game := reply.Header.Get("Location"); game != "" {
			elsewhere, err := http.Post("http://"+reply.Request.URL.Host+game+"/guesses", "", strings.NewReader(`{"guess":"candy"}`))
			if err != nil {
				t.Error(err)
				return
			}
			elsewhere.Body.Close()
		}
	})
	wantInOrder(t, played(t, "crane\ncrane\n", "--server", server), "was not played", "[C] (A) (N)  D   Y ", "5 left> ", "You win!", "2/6")
}

func TestPlayWritesNoEscapeCodesButItsOwn(t *testing.T) {
	const codes = `\u001b]0;x\u0007\u009b\r\u202e`
	inject := strings.NewReplacer("You win!", "You win!"+codes, "CANDY", `\u001b\u009bNDY`, "word list", "word list"+codes, "QWERTY", codes, "Fivesix", codes)
	server := craneServer(t, func(reply *http.Response) {
		body, _ := io.ReadAll(reply.Body)
		reply.Body.Close()
		reply.Body, reply.ContentLength = io.NopCloser(strings.NewReader(inject.Replace(string(body)))), -1
		reply.Header.Del("Content-Length")
	})
	var screen strings.Builder
	if err := terminal.Play(t.Context(), terminal.Options{Server: server, Colour: true}, strings.NewReader("zzzzz\ncandy\ncrane\n"), &screen); err != nil {
		t.Fatal(err)
	}
	wantInOrder(t, screen.String(), "word list]0;x", "m[R]\x1b[0m", "You win!]0;x")
	if rest := regexp.MustCompile("\x1b\\[[0-9;]+m").ReplaceAllString(screen.String(), ""); strings.ContainsAny(rest, "\x1b\a\u009b\r\u202e") {
		t.Errorf("the screen is %q", rest)
	}
}

func TestPlayStopsWhileWaitingForAMove(t *testing.T) {
	player := startPlay(t)
	player.await("6 left> ")
	player.interrupt()
	player.wantCleanExit()
}

func TestPlayIgnoresTheServersVariables(t *testing.T) {
	t.Setenv("FIVESIX_STORE", "not for play")
	wantInOrder(t, played(t, "/giveup\n"), "You lost!")
}

func TestPlayNamesABadOption(t *testing.T) {
	for want, args := range map[string][]string{
		"--server":   {"play", "--server", "ftp://127.0.0.1"},
		"language":   {"play", "--language", "xx"},
		"difficulty": {"play", "--difficulty", "easy"},
		"crane":      {"play", "crane"},
		"first":      {"--addr", ":0", "play"},
	} {
		if err := run(t.Context(), args, quiet); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gave %v", args, err)
		}
	}
}

func TestPlayAndVersionAreDocumented(t *testing.T) {
	var out strings.Builder
	for _, args := range [][]string{{"--version"}, {"play", "--help"}} {
		if err := run(t.Context(), args, environment{stdout: &out}); err != nil {
			t.Fatal(err)
		}
	}
	for _, s := range playFlagSpecs(new(terminal.Options)) {
		wantInOrder(t, out.String(), "fivesix "+describeBuild()+"\n", "--"+s.name)
	}
}
