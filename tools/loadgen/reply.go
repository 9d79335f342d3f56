package main

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"strconv"
)

// readReply reads as much HTTP/1.1 as net/http uses for a small reply: a
// status line, headers with a Content-Length, and a body that fits r's buffer.
// The body points into that buffer, and is valid until r is next read.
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

	length := -1
	for string(line) != "\r\n" {
		if line, err = r.ReadSlice('\n'); err != nil {
			return 0, nil, err
		}
		if value, ok := bytes.CutPrefix(line, []byte("Content-Length:")); ok {
			if length, err = strconv.Atoi(string(bytes.TrimSpace(value))); err != nil {
				return 0, nil, fmt.Errorf("bad header %q", line)
			}
		}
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
