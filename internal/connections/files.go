package connections

// reservedFDs is how many file descriptors are kept for the store, the metrics listener and the runtime.
const reservedFDs = 128

// WithinFileLimit lowers the limits, if need be, to what the process can open. A
// process that runs out of files can accept nobody, and cannot reach its database.
func (l Limits) WithinFileLimit() Limits { return l.within(fileLimit()) }

func (l Limits) within(files int) Limits {
	room := max(files-reservedFDs, files/2)
	if l.Total > 0 && l.Total <= room {
		return l
	}
	return Limits{Total: room, PerClient: min(l.PerClient, room/2)}
}
