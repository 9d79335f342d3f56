package http

import (
	"bytes"
	"sync"
)

// buffers hold the body of a request or of a game's reply. Without them, these two
// would be half of all that a guess allocates.
var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

func takeBuffer() *bytes.Buffer {
	buffer := buffers.Get().(*bytes.Buffer)
	buffer.Reset()
	return buffer
}
