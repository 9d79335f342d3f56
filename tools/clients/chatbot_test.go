package clients

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
	"time"
)

const operatorKey = "an-operator-key-for-tests-0123456789"

// chat is a run of the example bot, which make example wrote.
type chat struct {
	t        *testing.T
	messages io.Writer
	replies  *bufio.Scanner
}

func botCommand(t *testing.T, server, key string) *exec.Cmd {
	ctx, cancel := context.WithTimeout(t.Context(), testTimeout)
	t.Cleanup(cancel)
	bot := exec.CommandContext(ctx, "../../bin/chatbot")
	bot.Env = []string{"FIVESIX_SERVER=" + server, "FIVESIX_OPERATOR_KEY=" + key}
	return bot
}

func startBot(t *testing.T, server string) chat {
	bot := botCommand(t, server, operatorKey)
	bot.Stderr = os.Stderr
	messages, err := bot.StdinPipe()
	must(t, err)
	replies, err := bot.StdoutPipe()
	must(t, err)
	must(t, bot.Start())
	t.Cleanup(func() { _ = bot.Wait() }) // the end of the test has killed it
	return chat{t, messages, bufio.NewScanner(replies)}
}

// say checks every line of the bot's answer, so nothing else can have reached the room.
// In those lines, … stands for any text.
func (c chat) say(message string, answer ...string) {
	c.t.Helper()
	_, err := fmt.Fprintln(c.messages, message)
	must(c.t, err)
	for _, want := range answer {
		pattern := regexp.MustCompile("^" + strings.ReplaceAll(regexp.QuoteMeta(want), "…", ".*") + "$")
		if !c.replies.Scan() || !pattern.MatchString(strings.TrimSpace(c.replies.Text())) {
			c.t.Fatalf("after %q the bot said %q, not %q", message, c.replies.Text(), want)
		}
	}
}

// echoingServer is the real server behind a proxy that delivers every request twice, as a
// retry would. Only idempotency keys keep the bot's guesses from counting double.
func echoingServer(t *testing.T) string {
	server, err := url.Parse(startServer(t, "--words", onlyCrane(t), "--operator-key", operatorKey))
	must(t, err)
	forward := httputil.NewSingleHostReverseProxy(server)
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		for _, to := range []http.ResponseWriter{httptest.NewRecorder(), w} {
			r.Body = io.NopCloser(bytes.NewReader(body))
			forward.ServeHTTP(to, r)
		}
	}))
	t.Cleanup(proxy.Close)
	return proxy.URL
}

func TestTheBotPlaysTheDailyAndKeepsItsTable(t *testing.T) {
	t.Parallel()
	if untilMidnight := time.Until(time.Now().Truncate(24 * time.Hour).Add(24 * time.Hour)); untilMidnight < testTimeout {
		time.Sleep(untilMidnight) // the test needs one daily throughout
	}
	server := echoingServer(t)
	room := startBot(t, server)
	room.say("ann: hello", "[to ann] say /daily WORD…")
	room.say("ann: /daily zzzzz", "[to ann] …not in the word list")
	room.say("ann: /daily candy", "[to ann] 🟩🟨🟨⬛⬛")
	room.say("ann: /daily crane", "[to ann] 🟩🟩🟩🟩🟩 You win!", "[room] ann: Fivesix … 2/6", "", "🟩🟨🟨⬛⬛", "🟩🟩🟩🟩🟩")
	for range 5 {
		room.say("bot: /daily moist", "[to bot] ⬛⬛⬛⬛⬛")
	}
	room.say("bot: /daily moist", "[to bot] ⬛⬛⬛⬛⬛ You lost! CRANE", "[room] bot: Fivesix … X/6", "",
		"⬛⬛⬛⬛⬛", "⬛⬛⬛⬛⬛", "⬛⬛⬛⬛⬛", "⬛⬛⬛⬛⬛", "⬛⬛⬛⬛⬛", "⬛⬛⬛⬛⬛")

	restarted := startBot(t, server)
	restarted.say("ann: /table", "[room] This week's points:", "1. ann 5", "2. bot 0")
	restarted.say("ann: /daily crane", "[to ann] …") // and so the table had no line for the bot itself
}

func TestTheBotRunsARace(t *testing.T) {
	t.Parallel()
	server := echoingServer(t)
	room := startBot(t, server)
	room.say("ann: /start", "[to ann] There is no such race…")
	room.say("ann: /race", "[room] A race! …"+server+"/?race=…")
	room.say("ben: /race")
	room.say("ben: /guess crane", "[to ben] you are in no race that has started")
	room.say("ben: /start", "[room] The race starts at …")
	room.say("cy: /race", "[to cy] The race has started")

	room.say("ben: /guess crane", "[to ben] 🟩🟩🟩🟩🟩 You win!", "[room] ben: Fivesix …1/6", "", "🟩🟩🟩🟩🟩")
	room.say("ann: /guess candy", "[to ann] 🟩🟨🟨⬛⬛")
	// The podium may come before the answer to the last guess, or after it.
	room.say("ann: /guess crane")
	var ending string
	for range 8 {
		room.replies.Scan()
		ending += room.replies.Text() + "\n"
	}
	if !strings.Contains(ending, "[room] The race is over. The word was CRANE.\n 1. ben in 1\n 2. ann in 2\n") {
		t.Fatalf("the race ended with\n%s", ending)
	}
	room.say("cy: /race", "[room] A race! …")
}

func TestTheBotNamesAWrongKey(t *testing.T) {
	t.Parallel()
	said, err := botCommand(t, echoingServer(t), "wrong").CombinedOutput()
	if err == nil || !strings.Contains(string(said), "FIVESIX_OPERATOR_KEY") {
		t.Errorf("the bot said %q (%v)", said, err)
	}
}
