package main

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/httputil"
	"strconv"
)

// wire is one keep-alive connection. It writes and reads HTTP by hand, and allocates
// nothing for a small reply: it shares its cores with the server, so every cycle
// spent here would pull the measured ratio towards 1.
type wire struct {
	host    string
	conn    io.Writer
	replies *bufio.Reader
	request []byte
	token   []byte // sent with each request, unless it is empty
}

func newWire(conn io.ReadWriter, host string) wire {
	return wire{host: host, conn: conn, replies: bufio.NewReaderSize(conn, 32<<10)}
}

// begin starts a request. Its path is made of a prefix, an id and a suffix.
func (w *wire) begin(methodAndPrefix string, id []byte, suffix string) {
	b := append(w.request[:0], methodAndPrefix...)
	b = append(append(b, id...), suffix...)
	b = append(append(b, " HTTP/1.1\r\nHost: "...), w.host...)
	if len(w.token) > 0 {
		b = append(append(b, "\r\nAuthorization: Bearer "...), w.token...)
	}
	w.request = b
}

// send ends the request with a body, which may be empty, and returns the body of
// the reply. That is valid until the next call.
func (w *wire) send(want int, body ...string) ([]byte, error) {
	length := 0
	for _, part := range body {
		length += len(part)
	}
	b := w.request
	if length > 0 {
		b = append(b, "\r\nContent-Type: application/json"...)
	}
	b = strconv.AppendInt(append(b, "\r\nContent-Length: "...), int64(length), 10)
	b = append(b, "\r\n\r\n"...)
	for _, part := range body {
		b = append(b, part...)
	}
	w.request = b
	if _, err := w.conn.Write(b); err != nil {
		return nil, err
	}
	status, reply, err := readReply(w.replies)
	if err != nil {
		return nil, err
	}
	if status != want {
		return nil, fmt.Errorf("got status %d, want %d: %s", status, want, bytes.TrimSpace(reply))
	}
	return reply, nil
}

// guess sends a word with a new idempotency key, and reports whether it won.
func (w *wire) guess(gameID []byte, word string) (won bool, _ error) {
	var key [16]byte
	binary.LittleEndian.PutUint64(key[:8], rand.Uint64())
	binary.LittleEndian.PutUint64(key[8:], rand.Uint64())
	w.begin("POST /games/", gameID, "/guesses")
	w.request = hex.AppendEncode(append(w.request, "\r\nIdempotency-Key: "...), key[:])
	game, err := w.send(http.StatusOK, `{"guess":"`, word, `"}`)
	if err != nil {
		return false, fmt.Errorf("guessing %s: %w", word, err)
	}
	return string(stringAfter(game, `"status":"`)) == "win", nil
}

// readReply reads as much HTTP/1.1 as net/http uses: a status line, headers, and
// a body that is chunked or fits r's buffer. The body is valid until r is next read.
func readReply(r *bufio.Reader) (status int, body []byte, err error) {
	line, err := r.ReadSlice('\n')
	if err != nil {
		return 0, nil, err
	}
	rest, isHTTP := bytes.CutPrefix(line, []byte("HTTP/1.1 "))
	code, _, _ := bytes.Cut(rest, []byte(" "))
	if status, err = strconv.Atoi(string(code)); err != nil || !isHTTP {
		return 0, nil, fmt.Errorf("bad status line %q", line)
	}

	length, chunked := -1, false
	for string(line) != "\r\n" {
		if line, err = r.ReadSlice('\n'); err != nil {
			return 0, nil, err
		}
		chunked = chunked || string(line) == "Transfer-Encoding: chunked\r\n"
		if value, ok := bytes.CutPrefix(line, []byte("Content-Length:")); ok {
			if length, err = strconv.Atoi(string(bytes.TrimSpace(value))); err != nil {
				return 0, nil, fmt.Errorf("bad header %q", line)
			}
		}
	}
	if chunked {
		if body, err = io.ReadAll(httputil.NewChunkedReader(r)); err == nil {
			_, err = r.ReadSlice('\n') // the empty trailer
		}
		return status, body, err
	}
	if length < 0 {
		return 0, nil, errors.New("the reply has no Content-Length")
	}

	if body, err = r.Peek(length); err != nil {
		return 0, nil, fmt.Errorf("reading a body of %d bytes: %w", length, err)
	}
	_, err = r.Discard(length)
	return status, body, err
}

// stringAfter returns what stands between prefix and the next double quote.
func stringAfter(body []byte, prefix string) []byte {
	_, rest, _ := bytes.Cut(body, []byte(prefix))
	value, _, _ := bytes.Cut(rest, []byte(`"`))
	return value
}
