package released

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// conversation is a file in testdata/conversations: the flags of a server, and
// then exchanges with it, separated by blank lines. A line's first character
// says what it holds:
//
//	#  a comment
//	$  a flag and its value
//	!  a statement to run on the server's SQLite file, before the request
//	@  a time to wait for, before the request
//	x  how often to send the request, with {{count}} counting from 1; all but
//	   the last must succeed, and only the last is recorded
//	>  the request: its method and path, any headers, and any body
//	=  a name for the reply, so that {{name.id}} stands for its id from here on
//	<  the reply: its status, its headers, and any body
//	*  the request's line in the log, if it has one
//
// Recording writes the last two, and keeps the others as they are. The body of
// a stream is its first event, and it stays open until the conversation ends.
type conversation struct {
	path      string
	preamble  string // the text before the first exchange
	flags     []setting
	exchanges []exchange
}

type exchange struct {
	line    int
	script  string // the lines that recording keeps
	sql     string
	at      string
	times   int
	request message
	name    string
	reply   reply
}

// message is a request or a reply as it is written down.
type message struct {
	start   string // the method and path, or the status
	headers map[string]string
	body    string
}

// reply is all that the server does in answer to a request. Its body and log
// are decoded JSON, or nil if there is none.
type reply struct {
	status    int
	headers   map[string]string
	body, log any
}

func readConversations(t *testing.T) (all []conversation) {
	t.Helper()
	paths, err := filepath.Glob("testdata/conversations/*.txt")
	if len(paths) == 0 {
		t.Fatalf("there are no conversations (%v)", err)
	}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		must(t, err)
		c, err := parseConversation(path, string(text))
		must(t, err)
		all = append(all, c)
	}
	return all
}

func parseConversation(path, text string) (conversation, error) {
	blocks := strings.Split(strings.TrimSpace(text), "\n\n")
	c := conversation{path: path, preamble: blocks[0]}
	for _, flag := range marked("$", c.preamble) {
		name, value, _ := strings.Cut(strings.TrimPrefix(flag, "--"), " ")
		c.flags = append(c.flags, setting{name, value})
	}
	line := 1
	for i, block := range blocks[1:] {
		line += strings.Count(blocks[i], "\n") + 2
		e, err := parseExchange(block)
		if err != nil {
			return c, fmt.Errorf("%s:%d: %w", path, line, err)
		}
		e.line = line
		c.exchanges = append(c.exchanges, e)
	}
	return c, nil
}

func parseExchange(block string) (e exchange, err error) {
	e.script, _, _ = strings.Cut(block, "\n< ")
	e.sql = strings.Join(marked("!", block), "\n")
	e.name = strings.Join(marked("=", block), "")
	e.at = strings.Join(marked("@", block), "")
	if e.times, err = strconv.Atoi(cmp.Or(strings.Join(marked("x", block), ""), "1")); err != nil {
		return e, err
	}
	e.request = parseMessage(marked(">", block))
	if e.script == block {
		return e, nil // the request has not been recorded yet
	}
	written := parseMessage(marked("<", block))
	e.reply.headers = written.headers
	if e.reply.status, err = strconv.Atoi(written.start); err != nil {
		return e, err
	}
	if e.reply.body, err = decode(written.body); err != nil {
		return e, err
	}
	e.reply.log, err = decode(strings.Join(marked("*", block), "\n"))
	return e, err
}

// marked gives the lines that start with a mark, without it.
func marked(mark, block string) (lines []string) {
	for line := range strings.SplitSeq(block, "\n") {
		if rest, found := strings.CutPrefix(line, mark+" "); found {
			lines = append(lines, rest)
		}
	}
	return lines
}

var headerLine = regexp.MustCompile(`^([A-Z][A-Za-z-]*): (.*)$`)

func parseMessage(lines []string) message {
	m := message{headers: map[string]string{}}
	for i, line := range lines {
		if i == 0 {
			m.start = line
		} else if header := headerLine.FindStringSubmatch(line); header != nil {
			m.headers[header[1]] = header[2]
		} else {
			m.body += line
		}
	}
	return m
}

func decode(text string) (value any, err error) {
	if text != "" {
		err = json.Unmarshal([]byte(text), &value)
	}
	return value, err
}

func encode(value any) string {
	text, _ := json.Marshal(value) // decoded JSON always encodes
	return string(text)
}

// withReplies is the conversation's text with the given reply to each request.
func (c conversation) withReplies(replies []reply) string {
	var text strings.Builder
	fmt.Fprintln(&text, c.preamble)
	for i, r := range replies {
		fmt.Fprintf(&text, "\n%s\n< %d\n", c.exchanges[i].script, r.status)
		for _, name := range slices.Sorted(maps.Keys(r.headers)) {
			fmt.Fprintf(&text, "< %s: %s\n", name, r.headers[name])
		}
		text.WriteString(wrapped("<", r.body))
		text.WriteString(wrapped("*", r.log))
	}
	return text.String()
}

// wrapped writes JSON behind a mark, and breaks long lines between fields.
func wrapped(mark string, value any) string {
	const width = 120
	if value == nil {
		return ""
	}
	object, _ := value.(map[string]any)
	if len(object) == 0 {
		return mark + " " + encode(value) + "\n"
	}
	text, line := "", mark+" {"
	for i, name := range slices.Sorted(maps.Keys(object)) {
		field := encode(name) + ":" + encode(object[name]) + ","
		if i > 0 && len(line)+len(field) > width {
			text, line = text+line+"\n", mark+"  "
		}
		line += field
	}
	return text + strings.TrimSuffix(line, ",") + "}\n"
}
