package proof

import (
	"net/http"
	"os"
	"strings"
	"testing"

	"golang.org/x/sys/unix"
)

// startOnSmallDisk lets a limit on the size of its files stand in for a full disk: writes
// fail, and reads go on working. SQLite adds each commit to the end of its log, a page at a time.
func startOnSmallDisk(t *testing.T) (s *server, leaveRoom func(pages int), freeDisk func()) {
	store := sqliteStore(t)
	s = start(t, store)
	var usual unix.Rlimit
	must(t, unix.Prlimit(s.cmd.Process.Pid, unix.RLIMIT_FSIZE, nil, &usual))
	limitTo := func(size uint64) {
		must(t, unix.Prlimit(s.cmd.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: size, Max: usual.Max}, nil))
	}
	leaveRoom = func(pages int) {
		const pageInLog = 4096 + 24
		log, err := os.Stat(strings.TrimPrefix(store, "sqlite:") + "-wal")
		must(t, err)
		limitTo(uint64(log.Size()) + uint64(pages*pageInLog))
	}
	return s, leaveRoom, func() { limitTo(usual.Cur) }
}

func TestSQLiteOutOfDisk(t *testing.T) {
	t.Parallel()
	s, leaveRoom, freeDisk := startOnSmallDisk(t)
	survivesOutage(s, func() { leaveRoom(0) }, freeDisk)
}

// Readiness is asked first, as by a balancer that sends nothing else to an unready server.
func TestSQLiteIsReadyOnlyIfAGameFits(t *testing.T) {
	t.Parallel()
	s, leaveRoom, freeDisk := startOnSmallDisk(t)
	leaveRoom(1)
	for _, r := range []reply{s.get("/readyz"), s.create()} {
		if r.status != http.StatusServiceUnavailable {
			t.Errorf("with room for one page, got %v", r)
		}
	}
	freeDisk()
	waitFor(t, "/readyz to pass", func() bool { return s.get("/readyz").status == http.StatusOK })

	leaveRoom(100)
	waitFor(t, "the disk to fill", func() bool { return s.create().status == http.StatusServiceUnavailable })
	waitFor(t, "/readyz to fail", func() bool { return s.get("/readyz").status == http.StatusServiceUnavailable })
	freeDisk()
	waitFor(t, "/readyz to pass", func() bool { return s.get("/readyz").status == http.StatusOK })
	if r := s.create(); r.status != http.StatusCreated {
		t.Errorf("once ready, got %v", r)
	}
}
