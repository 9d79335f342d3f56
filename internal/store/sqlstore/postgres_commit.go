package sqlstore

import (
	"context"
	"database/sql"
	"errors"
	"slices"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"

	"fivesix/internal/store"
)

// The SQLSTATE codes that are told apart.
const (
	foreignKeyViolation = "23503"
	uniqueViolation     = "23505"
	readOnlyTransaction = "25006"
	lockNotAvailable    = "55P03"
)

func commitToPostgres(db *sql.DB) commitFunc {
	return func(ctx context.Context, group []*write) error {
		conn, err := db.Conn(ctx)
		if err != nil {
			return err
		}
		defer conn.Close()
		return conn.Raw(func(driver any) error {
			session := driver.(*stdlib.Conn).Conn()
			if !slices.ContainsFunc(group, (*write).mayNeedUndoing) {
				// A pipeline is a transaction of its own, so this takes one round trip.
				return sendPipeline(ctx, session, group)
			}
			return pgx.BeginFunc(ctx, session, func(pgx.Tx) error {
				if err := sendPipeline(ctx, session, group); err != nil {
					return err
				}
				return halfDone(group)
			})
		})
	}
}

// sendPipeline sends all of a group's statements without waiting for each reply.
func sendPipeline(ctx context.Context, session *pgx.Conn, group []*write) error {
	var batch pgx.Batch
	var unanswered []*write // the write of each statement that has had no reply yet
	for _, each := range group {
		for _, statement := range each.statements {
			unanswered = append(unanswered, each)
			batch.Queue(statement.query, statement.args...).Exec(func(tag pgconn.CommandTag) error {
				statement.changed = tag.RowsAffected()
				unanswered = unanswered[1:]
				return nil
			})
		}
	}
	err := session.SendBatch(ctx, &batch).Close()

	// Only an ERROR in a statement, unlike a FATAL or a failed commit, proves that
	// the transaction was rolled back.
	reported, ok := errors.AsType[*pgconn.PgError](err)
	if !ok || reported.SeverityUnlocalized != "ERROR" || len(unanswered) == 0 {
		return err
	}
	switch reported.Code {
	case foreignKeyViolation:
		err = store.ErrNotFound
	case uniqueViolation:
		err = store.ErrConflict
	case lockNotAvailable:
		err = errLocked
	case readOnlyTransaction:
		// This session would stay read-only after a failover, or after the disk has
		// been freed. Closing it makes the next write connect afresh.
		return errors.Join(err, session.Close(ctx))
	}
	return refusal{err, unanswered[0]}
}
