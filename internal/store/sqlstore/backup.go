package sqlstore

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
)

// BackUpSQLite copies a database, which may be in use, as it stood at one
// moment. The copy appears whole or not at all, and replaces no file.
func BackUpSQLite(ctx context.Context, path, copyPath string) error {
	if info, err := os.Stat(path); err != nil {
		return err
	} else if info.Size() == 0 {
		return fmt.Errorf("%s is empty", path)
	} else if regexp.MustCompile(`-(journal|wal|shm|lock)$`).MatchString(copyPath) {
		return fmt.Errorf("%s would be taken for one of SQLite's own files", copyPath)
	}
	if err := checkSQLite(ctx, path); err != nil {
		return err
	}
	defer removeSideFiles(ctx, path)
	if _, err := os.Lstat(copyPath); err == nil {
		return fmt.Errorf("%s already exists; name a new file", copyPath)
	}
	partial, err := os.CreateTemp(filepath.Dir(copyPath), filepath.Base(copyPath)+".partial-*")
	if err != nil {
		return fmt.Errorf("%s: %w", filepath.Dir(copyPath), errors.Unwrap(err))
	}
	defer os.Remove(partial.Name())

	db := newSQLitePool(sqliteDSN(path)+"&mode=ro", 1)
	err = db.with(ctx, func(c conn) error { return c.run(ctx, newStatement(`VACUUM INTO $1`, partial.Name())) })
	if err := errors.Join(err, partial.Sync(), partial.Close(), db.Close()); err != nil {
		return err
	}
	return os.Rename(partial.Name(), copyPath)
}

// removeSideFiles has SQLite delete the files beside a database that no server has open. A
// connection that only reads leaves them, and if it was root's the server could not use them.
func removeSideFiles(ctx context.Context, path string) {
	db := newSQLitePool(sqliteDSN(path), 1)
	_, _ = sqliteVersion(ctx, runnerOf(db, defaultTimeout)) // which fails if this user may only read
	_ = db.Close()
}
