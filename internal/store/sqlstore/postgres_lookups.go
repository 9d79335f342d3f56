package sqlstore

import (
	"context"
	"database/sql"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
)

// lookUpInPostgres sends a group as one pipeline, which takes one round trip.
func lookUpInPostgres(db *sql.DB) lookUpFunc {
	return func(ctx context.Context, group []*lookup) error {
		var batch pgx.Batch
		for _, each := range group {
			batch.Queue(each.query, each.args...).Query(func(result pgx.Rows) error { return each.read(result) })
		}
		conn, err := db.Conn(ctx)
		if err != nil {
			return err
		}
		defer conn.Close()
		return conn.Raw(func(driver any) error { return driver.(*stdlib.Conn).Conn().SendBatch(ctx, &batch).Close() })
	}
}
