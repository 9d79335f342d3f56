package released

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"database/sql"
	"fmt"
	"io"
	"maps"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"fivesix/internal/testbin"

	_ "github.com/ncruces/go-sqlite3/driver"
)

func TestConversationsGoAsRecorded(t *testing.T) {
	for _, c := range readConversations(t) {
		t.Run(filepath.Base(c.path), func(t *testing.T) {
			if *record {
				// A new release must keep the old one's promises before it replaces them.
				if replies := c.check(t, "memory", spellings[0]); !t.Failed() {
					must(t, os.WriteFile(c.path, []byte(c.withReplies(replies)), 0o644))
				}
				return
			}
			t.Parallel()
			t.Run("as written", func(t *testing.T) {
				t.Parallel()
				c.check(t, "memory", spellings[0])
			})
			if slices.Contains(c.flags, setting{"store", "{{any_store}}"}) {
				t.Run("on SQLite", func(t *testing.T) {
					t.Parallel()
					c.check(t, "sqlite:{{database}}", spellings[0])
				})
			}
		})
	}
}

// check replays the conversation, fails the test on any break, and returns the
// replies. In the flags, {{any_store}} stands for the given store.
func (c conversation) check(t *testing.T, anyStore string, spelling spelling) []reply {
	replies := c.replay(t, anyStore, spelling)
	for i, e := range c.exchanges {
		if e.reply.status == 0 {
			if !*record {
				t.Errorf("%s:%d: this request has no reply yet: run make baselines", c.path, e.line)
			}
		} else if found := breakingChanges(e.reply, replies[i]); len(found) > 0 {
			t.Errorf("%s:%d: %s\n%s", c.path, e.line, e.request.start, strings.Join(found, "\n"))
		}
	}
	return replies
}

// replay sends the conversation's requests to a new server, and returns the
// replies with placeholders in them.
func (c conversation) replay(t *testing.T, anyStore string, spelling spelling) []reply {
	if strings.Contains(c.preamble, "needs the built page") {
		needPage(t)
	}
	values := newPlaceholders(awayFromMidnight())
	values["addr"], values["metrics_addr"] = "127.0.0.1:0", freeAddr(t)
	values["database"] = filepath.Join(t.TempDir(), "games.db")
	values["any_store"] = values.fill(anyStore)
	if strings.Contains(c.preamble, "{{issuer}}") {
		maps.Copy(values, startIssuer(t))
	}
	var settings []setting
	for _, flag := range c.flags {
		settings = append(settings, setting{flag.name, values.fill(flag.value)})
	}
	server := spelling.spell(settings...).serve(t)

	client := newClient()
	var replies []reply
	var requestIDs []string
	for _, e := range c.exchanges {
		// Games are ordered by the millisecond, so no two requests may share one.
		time.Sleep(2 * time.Millisecond)
		status, header, body := e.perform(t, client, server.addr, values)
		if e.name != "" {
			values.learn(e.name, header, body)
		}
		replies = append(replies, reply{status: status, headers: headersOf(header, values), body: bodyOf(t, header, body, values)})
		requestIDs = append(requestIDs, header.Get("X-Request-Id"))
	}
	client.CloseIdleConnections()
	server.stop()

	logged := requestLines(t, server.log.String())
	for i, id := range requestIDs {
		replies[i].log = values.mask("", logged[id])
	}
	return replies
}

// perform does all that the exchange's script says, and returns the last reply.
func (e exchange) perform(t *testing.T, client *http.Client, addr string, values placeholders) (status int, header http.Header, body []byte) {
	if e.sql != "" {
		execute(t, values["database"], e.sql)
	}
	if e.at != "" {
		at, err := time.Parse(time.RFC3339, values.fill(e.at))
		must(t, err)
		time.Sleep(time.Until(at))
	}
	defer delete(values, "count")
	for count := 1; count <= e.times; count++ {
		values["count"] = strconv.Itoa(count)
		status, header, body = send(t, client, addr, e.request, values)
		if count < e.times && status >= http.StatusBadRequest {
			t.Fatalf("line %d: request %d of %d got %s", e.line, count, e.times, body)
		}
	}
	return status, header, body
}

func needPage(t *testing.T) {
	binary(t) // which skips the test under -short
	if _, err := os.Stat(testbin.Root + "/web/dist/index.html"); err != nil && *givenBinary == "" {
		t.Fatal("the page is not built: run make app")
	}
}

// awayFromMidnight is the time, once the date in UTC will outlast a server.
func awayFromMidnight() time.Time {
	const day = 24 * time.Hour
	if left := time.Until(time.Now().Truncate(day).Add(day)); left < testTimeout {
		time.Sleep(left)
	}
	return time.Now()
}

func execute(t *testing.T, database, statement string) {
	db, err := sql.Open("sqlite3", database)
	must(t, err)
	defer db.Close()
	_, err = db.ExecContext(t.Context(), statement)
	must(t, err)
}

// newClient makes a client that shows each reply as it was sent.
func newClient() *http.Client {
	return &http.Client{
		Transport:     &http.Transport{DisableCompression: true},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
}

func send(t *testing.T, client *http.Client, addr string, written message, values placeholders) (status int, _ http.Header, body []byte) {
	t.Helper()
	method, target, _ := strings.Cut(values.fill(written.start), " ")
	if !strings.HasPrefix(target, "http://") {
		target = "http://" + addr + target
	}
	request, err := http.NewRequestWithContext(t.Context(), method, target, strings.NewReader(values.fill(written.body)))
	must(t, err)
	for name, value := range written.headers {
		request.Header.Set(name, values.fill(value))
	}
	response, err := client.Do(request)
	must(t, err)
	t.Cleanup(func() { response.Body.Close() })
	if response.Header.Get("Content-Type") == eventStream {
		return response.StatusCode, response.Header, firstEvent(t, response.Body)
	}
	body, err = io.ReadAll(response.Body)
	must(t, err)
	return response.StatusCode, response.Header, body
}

const eventStream = "text/event-stream"

// firstEvent gives the name and the data of a stream's first event, as JSON.
func firstEvent(t *testing.T, stream io.Reader) []byte {
	var name string
	for lines := bufio.NewScanner(stream); lines.Scan(); {
		switch field, value, _ := strings.Cut(lines.Text(), ": "); field {
		case "event":
			name = value
		case "data":
			return fmt.Appendf(nil, `{"event":%q,"data":%s}`, name, value)
		}
	}
	t.Fatal("the stream ended with no event")
	return nil
}

// transportHeaders say how a reply travels, which is up to net/http.
var transportHeaders = []string{"Accept-Ranges", "Connection", "Content-Length", "Date", "Last-Modified"}

func headersOf(header http.Header, values placeholders) map[string]string {
	kept := map[string]string{}
	for name, lines := range header {
		if !slices.Contains(transportHeaders, name) {
			kept[name] = values.mask(name, strings.Join(lines, ", ")).(string)
		}
	}
	// The parameters of a text's type, and a file's tag, are up to the library that serves it.
	if mediaType, _, _ := strings.Cut(kept["Content-Type"], ";"); strings.HasPrefix(mediaType, "text/") {
		kept["Content-Type"] = mediaType
		delete(kept, "Etag")
	}
	return kept
}

func bodyOf(t *testing.T, header http.Header, body []byte, values placeholders) any {
	if len(body) == 0 {
		return nil
	}
	if header.Get("Content-Encoding") == "gzip" {
		unpacked, err := gzip.NewReader(bytes.NewReader(body))
		must(t, err)
		body, err = io.ReadAll(unpacked)
		must(t, err)
	}
	switch contentType := header.Get("Content-Type"); {
	case strings.Contains(contentType, "json"), contentType == eventStream:
		decoded, err := decode(string(body))
		must(t, err)
		return values.mask("", decoded)
	case strings.HasPrefix(contentType, "text/plain; version="):
		return seriesOf(string(body))
	}
	return "{{content}}"
}

// requestLines gives each request's line in a log, by its id.
func requestLines(t *testing.T, log string) map[string]any {
	lines := map[string]any{}
	for text := range strings.Lines(log) {
		decoded, err := decode(text)
		if err != nil {
			t.Fatalf("the log has a line that is not JSON: %s", text)
		}
		line, _ := decoded.(map[string]any)
		if id, _ := line["request_id"].(string); id != "" && line["msg"] == "request" {
			lines[id] = line
		}
	}
	return lines
}
