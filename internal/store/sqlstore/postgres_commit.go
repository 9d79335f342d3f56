package sqlstore

import (
	"context"
	"database/sql"
	"errors"
	"slices"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"fivesix/internal/store"
)

// The SQLSTATE codes that are told apart.
const (
	foreignKeyViolation = "23503"
	uniqueViolation     = "23505"
	readOnlyTransaction = "25006"
	deadlockDetected    = "40P01"
	lockNotAvailable    = "55P03"
)

func hasCode(err error, code string) bool {
	reported, ok := errors.AsType[*pgconn.PgError](err)
	return ok && reported.Code == code
}

func commitToPostgres(db *sql.DB) commitFunc {
	return func(ctx context.Context, group []*write) error {
		return withSession(ctx, db, func(session *postgresSession) error {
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
func sendPipeline(ctx context.Context, session *postgresSession, group []*write) error {
	var unanswered []*write // the write of each statement that has had no reply yet
	err := session.pipeline(ctx, func(batch *pgx.Batch) {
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
	})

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
	case lockNotAvailable, deadlockDetected:
		err = errLocked
	case readOnlyTransaction:
		return err // the rest of the group would fare no better
	}
	return refusal{err, unanswered[0]}
}
