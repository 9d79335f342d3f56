package memory

// rowsPerChunk makes a chunk of records a whole number of 8 KiB pages.
const rowsPerChunk = 1024

// rows is a list of rows of one width. It grows and shrinks a chunk at a time,
// so it never copies what it holds.
type rows[T any] struct {
	width, len int
	chunks     [][]T
}

func (r *rows[T]) at(row int) []T {
	start := row % rowsPerChunk * r.width
	return r.chunks[row/rowsPerChunk][start : start+r.width]
}

// grow adds a last row, which may hold anything, and returns its number.
func (r *rows[T]) grow() int {
	if r.len == len(r.chunks)*rowsPerChunk {
		r.chunks = append(r.chunks, make([]T, rowsPerChunk*r.width))
	}
	r.len++
	return r.len - 1
}

// shrink drops the last row. It keeps one spare chunk, so that a list which grows
// and shrinks across a chunk's boundary does not allocate each time.
func (r *rows[T]) shrink() {
	r.len--
	if last := len(r.chunks) - 1; r.len <= (last-1)*rowsPerChunk {
		r.chunks[last] = nil
		r.chunks = r.chunks[:last]
	}
}
