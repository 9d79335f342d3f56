package connections

// spareFiles are kept for the store, the metrics listener and the runtime.
const spareFiles = 128

// WithinFileLimit lowers the limits, if need be, to what the process can open. A
// process that runs out of files can accept nobody, and cannot reach its database.
func (l Limits) WithinFileLimit() Limits { return l.within(fileLimit()) }

func (l Limits) within(files int) Limits {
	room := max(files-spareFiles, files/2)
	if l.InAll > 0 && l.InAll <= room {
		return l
	}
	return Limits{InAll: room, PerClient: min(l.PerClient, room/2)}
}
