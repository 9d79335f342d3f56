package connections

import (
	"bytes"
	"context"
	"log/slog"
	"net"
	"net/http"
	"sync/atomic"
	"time"
)

// A request's memory is estimated from what is read. Its size alone would not do:
// net/http gives each header an entry in a map, so 15 KB of short ones take 300 KB.
const (
	memoryPerByte = 2 // buffers grow by doubling
	memoryPerLine = 128
	// smallRequest is the size up to which a request's memory is not tracked, so that ordinary requests
	// skip the budget's lock. The connection limit bounds the untracked total.
	smallRequest = 16 << 10
)

func memoryOf(size, headerLines int) int { return size*memoryPerByte + headerLines*memoryPerLine }

// epoch lets a moment be kept in an atomic integer, on the monotonic clock.
var epoch = time.Now()

// conn is a connection that is counted.
type conn struct {
	*net.TCPConn
	listener *listener
	client   Client
	ctx      context.Context // ends when the connection is closed
	cancel   context.CancelFunc

	// busy is set from the end of a request's headers to the end of its reply.
	busy     atomic.Bool
	lastUsed atomic.Int64 // since the epoch

	// net/http never reads and changes state at the same time, so these need no lock.
	requestMemory, lastReadMemory int
}

// ConnState is the http.Server hook of that name. It tells a listener from Limit which of its
// connections are busy, and ignores those of any other listener.
func ConnState(socket net.Conn, state http.ConnState) {
	c, isCounted := socket.(*conn)
	if !isCounted {
		return
	}
	switch state {
	case http.StateActive:
		c.busy.Store(true)
	case http.StateIdle:
		c.touch()
		c.busy.Store(false)
		// The last read may have brought the start of the next request with it.
		c.setRequestMemory(c.lastReadMemory)
	}
}

type socketKey struct{}

// ConnContext is the http.Server hook of that name. It lets ShrinkSendBuffer find a request's connection.
func ConnContext(ctx context.Context, socket net.Conn) context.Context {
	return context.WithValue(ctx, socketKey{}, socket)
}

// ShrinkSendBuffer caps the socket's send buffer for a streaming response. A stalled reader could
// otherwise pin megabytes of kernel memory.
func ShrinkSendBuffer(request context.Context) {
	if socket, ok := request.Value(socketKey{}).(interface{ SetWriteBuffer(int) error }); ok {
		_ = socket.SetWriteBuffer(64 << 10) // it fails only if the connection has closed
	}
}

func (c *conn) touch() { c.lastUsed.Store(int64(time.Since(epoch))) }

func (c *conn) Read(buffer []byte) (int, error) {
	n, err := c.TCPConn.Read(buffer)
	if n == 0 {
		return 0, err
	}
	c.touch()
	lines := bytes.Count(buffer[:n], []byte{'\n'})
	if n > 1 { // net/http reads a single byte to learn whether the client has gone
		c.lastReadMemory = memoryOf(n, lines)
	}
	if c.busy.Load() {
		lines = 0 // newlines in a body are not header lines
	}
	if !c.setRequestMemory(c.requestMemory + memoryOf(n, lines)) {
		return 0, net.ErrClosed
	}
	if lines > 0 && c.requestMemory > smallRequest && !c.listener.headers.admit(c, lines) {
		return 0, net.ErrClosed
	}
	return n, err
}

// setRequestMemory returns false if there is no room, and the connection was closed.
func (c *conn) setRequestMemory(size int) bool {
	wasCounted := c.requestMemory > smallRequest
	c.requestMemory = size
	if size > smallRequest {
		return c.listener.memory.reserve(c, size)
	}
	if wasCounted {
		c.listener.memory.release(c)
	}
	return true
}

func (c *conn) evict(log *slog.Logger) {
	log.Warn("a connection was closed to make room", "client", c.client.Address.String())
	_ = c.Close() // it fails only if the connection has closed already
}

func (c *conn) isClosed() bool { return c.ctx.Err() != nil }

func (c *conn) Close() error {
	c.cancel()
	c.listener.open.release(c)
	c.listener.memory.release(c)
	return c.TCPConn.Close()
}
