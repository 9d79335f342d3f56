package sqlstore

import (
	"context"
	"database/sql"

	"github.com/jackc/pgx/v5"
)

// lookUpInPostgres sends a group as one pipeline, which takes one round trip.
func lookUpInPostgres(db *sql.DB) lookUpFunc {
	return func(ctx context.Context, group []*lookup) error {
		return withSession(ctx, db, func(session *postgresSession) error {
			return session.pipeline(ctx, func(batch *pgx.Batch) {
				for _, each := range group {
					batch.Queue(each.query, each.args...).Query(func(result pgx.Rows) error { return each.read(result) })
				}
			})
		})
	}
}
