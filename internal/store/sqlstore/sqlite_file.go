package sqlstore

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

// The reasons for which a file cannot be opened that its operator can mend.
var (
	ErrInUse       = errors.New("is in use by another server")
	ErrNotWritable = errors.New("cannot be written")
)

// busyTimeout is how long a connection waits for another program's lock.
const busyTimeout = 2500 * time.Millisecond

// sqliteFile is a database file that this process owns. It is also the pool of the one
// connection that writes to it.
type sqliteFile struct {
	path   string
	opened os.FileInfo
	lock   *flock.Flock
	writer *sqlitePool
}

// sqliteDSN builds the connection URI for a file. modeof gives the write-ahead log the same permissions as the file.
func sqliteDSN(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}
	modeOf := strings.ReplaceAll(url.QueryEscape(path), "+", "%20")
	return fmt.Sprintf("%s?vfs=%s&modeof=%s&_pragma=busy_timeout(%d)", &address, wipingVFSName, modeOf, busyTimeout.Milliseconds())
}

// claimFile makes the file if there is none, and locks it against other servers. It does
// not change a file that it refuses.
func claimFile(ctx context.Context, path string) (*sqliteFile, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a file; name one, as in sqlite:games.db", path)
	}
	opened, target, err := createPrivately(path)
	if err != nil {
		if cause := errors.Unwrap(err); cause != nil {
			err = cause // without the name of a file that the operator did not choose
		}
		return nil, fmt.Errorf("%s %w: %w", path, ErrNotWritable, err)
	}
	for _, side := range []string{target + "-wal", target + "-shm"} {
		if file, err := os.OpenFile(side, os.O_RDWR, 0); err == nil {
			_ = file.Close()
		} else if !errors.Is(err, os.ErrNotExist) {
			return nil, fmt.Errorf("%s %w: %w", side, ErrNotWritable, errors.Unwrap(err))
		}
	}
	// The lock has a file of its own, as on some systems it would also keep out a backup.
	lock := flock.New(target + "-lock")
	if locked, err := lock.TryLock(); err != nil {
		return nil, fmt.Errorf("%s %w: %w", path, ErrNotWritable, err)
	} else if !locked {
		return nil, fmt.Errorf("%s %w", path, ErrInUse)
	}
	if err := checkSQLite(ctx, path); err != nil {
		return nil, errors.Join(err, lock.Close())
	}
	return &sqliteFile{path: path, opened: opened, lock: lock}, nil
}

// createPrivately makes a file that only its owner can read, as it will hold secrets.
// It also returns where any links lead.
func createPrivately(path string) (_ os.FileInfo, target string, _ error) {
	file, err := os.OpenFile(path, os.O_CREATE|os.O_RDWR, 0o600)
	if err != nil {
		return nil, "", err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return nil, "", err
	}
	if info.Size() == 0 {
		_ = file.Chmod(0o600) // it may be another user's, who has chosen its mode
	}
	if target, err = filepath.EvalSymlinks(path); err != nil {
		return nil, "", err
	}
	// SQLite makes files beside the database.
	probe, err := os.CreateTemp(filepath.Dir(target), filepath.Base(target)+"-probe-*")
	if err != nil {
		return nil, "", err
	}
	return info, target, errors.Join(probe.Close(), os.Remove(probe.Name()))
}

// checkSQLite refuses a file that is neither empty nor ours. It comes before
// any connection that writes, as even the switch to WAL changes the file.
func checkSQLite(ctx context.Context, path string) error {
	reader := newSQLitePool(sqliteDSN(path)+"&mode=ro", 1)
	defer reader.Close()
	if _, err := sqliteVersion(ctx, runnerOf(reader, defaultTimeout)); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	return nil
}

func (f *sqliteFile) with(ctx context.Context, use func(conn) error) error {
	if err := f.writer.with(ctx, use); err != nil {
		return err
	}
	// SQLite goes on writing to a file that has been deleted or replaced.
	if current, err := os.Stat(f.path); err != nil || !os.SameFile(f.opened, current) {
		return fmt.Errorf("%s was replaced while in use; restart the server", f.path)
	}
	return nil
}
