package memory

const (
	sizeStep = 8 // bytes from one size class to the next
	rowBits  = 26
	classes  = 1 << (32 - rowBits)

	// mostGames is 67,108,863. A handle has rowBits for its row, all games may be
	// of one size class, and one row must stay free for a game that is being replaced.
	mostGames = 1<<rowBits - 1
)

// handle is where a record is: its size class, then its row.
type handle uint32

func handleOf(class, row int) handle { return handle(class<<rowBits | row) }

func (h handle) class() int { return int(h >> rowBits) }

func (h handle) row() int { return int(h % (1 << rowBits)) }

func classOf(r record) int { return (len(r) + sizeStep - 1) / sizeStep }

// slabs hold records by size class, as plain bytes that the garbage collector need
// not read. When a record is removed, the last of its class moves into the gap.
// A class thus shrinks as it empties, and frees memory for the others.
type slabs [classes]rows[byte]

func (s *slabs) at(h handle) record { return s[h.class()].at(h.row()) }

func (s *slabs) add(r record) handle {
	class := classOf(r)
	s[class].width = class * sizeStep
	added := handleOf(class, s[class].grow())
	copy(s.at(added), r)
	return added
}

// remove drops a record, and reports whether another has moved into its place.
func (s *slabs) remove(h handle) (refilled bool) {
	slab := &s[h.class()]
	last := slab.len - 1
	copy(slab.at(h.row()), slab.at(last))
	slab.shrink()
	return h.row() != last
}
