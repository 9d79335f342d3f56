package main

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"net"
	"strconv"
	"strings"
	"time"

	"github.com/valyala/fasthttp"
)

var errTimeUp = errors.New("the measurement is over")

// fastClient is one keep-alive connection of the throughput benchmark. It shares the cores with
// the server, so every cycle spent here pulls the measured ratio towards 1. That is why it uses
// only fasthttp's codec, with no pool, and decodes no JSON. Against HTTP written by hand, this
// costs 15 µs of CPU a request instead of 13, and bare Echo answers 2 to 5% fewer requests. The
// ratio rises by no more than that, and moves by about a sixth from run to run anyway.
//
// After its first error it sends nothing more, so a workload need not check each call.
type fastClient struct {
	conn     net.Conn
	buffers  *bufio.ReadWriter
	request  fasthttp.Request
	response fasthttp.Response
	close    func()
	err      error

	from, until time.Time // if set, requests that begin between them are timed, and no later one is sent
	latenciesMS []float64
}

func dialFast(ctx context.Context, addr string) *fastClient {
	ctx, cancel := context.WithCancel(ctx)
	c := &fastClient{close: cancel}
	if c.conn, c.err = (&net.Dialer{Timeout: replyTimeout}).DialContext(ctx, "tcp", addr); c.err == nil {
		context.AfterFunc(ctx, func() { _ = c.conn.Close() })
		c.buffers = bufio.NewReadWriter(bufio.NewReaderSize(c.conn, 32<<10), bufio.NewWriter(c.conn))
	}
	c.request.Header.DisableNormalizing()
	c.response.Header.DisableNormalizing()
	c.request.Header.SetHost(addr)
	c.request.Header.SetContentType("application/json")
	return c
}

// call returns the body of the reply, which is valid until the next call.
func (c *fastClient) call(route, body string, want int) []byte {
	start := time.Now()
	if c.err == nil && !c.until.IsZero() && start.After(c.until) {
		c.err = errTimeUp
	}
	if c.err != nil {
		return nil
	}
	if err := c.roundTrip(route, body, want); err != nil {
		c.err = fmt.Errorf("%s: %w", route, err)
	}
	if !c.from.IsZero() && start.After(c.from) {
		c.latenciesMS = append(c.latenciesMS, milliseconds(time.Since(start)))
	}
	return c.response.Body()
}

func (c *fastClient) roundTrip(route, body string, want int) error {
	method, path, _ := strings.Cut(route, " ")
	c.request.Header.SetMethod(method)
	c.request.Header.SetRequestURI(path)
	c.request.SetBodyString(body)
	if err := errors.Join(c.request.Write(c.buffers.Writer), c.buffers.Flush()); err != nil {
		return err
	}
	if err := c.response.Read(c.buffers.Reader); err != nil {
		return err
	}
	if status := c.response.StatusCode(); status != want {
		return response{status: status, body: bytes.Clone(c.response.Body())}
	}
	return nil
}

// guess sends a word with a new idempotency key, and reports whether it won.
func (c *fastClient) guess(game, word string) (won bool) {
	c.request.Header.Set("Idempotency-Key", strconv.FormatUint(rand.Uint64(), 16))
	defer c.request.Header.Del("Idempotency-Key")
	return field(c.call("POST /games/"+game+"/guesses", `{"guess":"`+word+`"}`, 200), "status") == "win"
}

// expect fails the run unless the reply to a GET has a text in it.
func (c *fastClient) expect(route, text string) {
	if reply := c.call(route, "", 200); c.err == nil && !bytes.Contains(reply, []byte(text)) {
		c.err = fmt.Errorf("%s: the reply lacks %s: %.200s", route, text, reply)
	}
}

// field finds the first string of that name in a JSON text, for far less than decoding costs.
func field(body []byte, name string) string {
	_, rest, _ := bytes.Cut(body, []byte(`"`+name+`":"`))
	value, _, _ := bytes.Cut(rest, []byte(`"`))
	return string(value)
}
