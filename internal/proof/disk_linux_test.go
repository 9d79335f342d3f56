package proof

import (
	"testing"

	"golang.org/x/sys/unix"
)

// A limit on the size of its files stands in for a full disk: writes fail, and
// reads go on working.
func TestSQLiteOutOfDisk(t *testing.T) {
	t.Parallel()
	s := start(t, sqliteStore(t))
	var usual unix.Rlimit
	must(t, unix.Prlimit(s.cmd.Process.Pid, unix.RLIMIT_FSIZE, nil, &usual))
	limitTo := func(size uint64) func() {
		return func() {
			must(t, unix.Prlimit(s.cmd.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: size, Max: usual.Max}, nil))
		}
	}
	survivesOutage(s, limitTo(0), limitTo(usual.Cur))
}
