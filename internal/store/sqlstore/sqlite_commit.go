package sqlstore

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"os"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"fivesix/internal/store"
)

// commitToSQLite commits groups to the file at path, which must still be the one that was opened.
func commitToSQLite(writes *pool, path string, opened os.FileInfo) commitFunc {
	return func(_ context.Context, group []*write) error {
		// The driver starts a goroutine for each statement whose context can end.
		// The busy timeout already limits how long a statement waits.
		ctx := context.Background()
		// The pool has one connection, which the transaction is about to take.
		for _, each := range group {
			for _, statement := range each.statements {
				if _, err := writes.prepare(ctx, statement.query); err != nil {
					return refusal{err, each}
				}
			}
		}
		tx, err := writes.db.BeginTx(ctx, nil)
		if err != nil {
			return err
		}
		defer func() { _ = tx.Rollback() }() // does nothing after a commit
		for _, each := range group {
			for _, statement := range each.statements {
				if err := runOnSQLite(ctx, writes, tx, statement); err != nil {
					return refusal{err, each}
				}
			}
		}
		if err := halfDone(group); err != nil {
			return err
		}
		if err := tx.Commit(); err != nil {
			return err
		}
		// SQLite goes on writing to a file that has been deleted or replaced.
		if current, err := os.Stat(path); err != nil || !os.SameFile(opened, current) {
			return fmt.Errorf("%s was replaced while in use; restart the server", path)
		}
		return nil
	}
}

func runOnSQLite(ctx context.Context, writes *pool, tx *sql.Tx, statement *statement) error {
	prepared, err := writes.prepare(ctx, statement.query)
	if err != nil {
		return err
	}
	result, err := tx.StmtContext(ctx, prepared).ExecContext(ctx, statement.args...)
	if failed, ok := errors.AsType[*sqlite.Error](err); ok {
		switch failed.Code() {
		case sqlite3.SQLITE_CONSTRAINT_FOREIGNKEY:
			return store.ErrNotFound
		case sqlite3.SQLITE_CONSTRAINT_UNIQUE, sqlite3.SQLITE_CONSTRAINT_PRIMARYKEY:
			return store.ErrConflict
		}
	}
	if err != nil {
		return err
	}
	statement.changed, err = result.RowsAffected()
	return err
}
