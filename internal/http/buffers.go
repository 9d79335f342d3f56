package http

import (
	"bytes"
	"sync"
)

// buffers hold a request, a reply or a log line while it is read or written.
var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func takeBuffer() *bytes.Buffer {
	buffer := buffers.Get().(*bytes.Buffer)
	buffer.Reset()
	return buffer
}
