package sqlstore

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"time"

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

// sessionSettings are what the store's statements run under.
type sessionSettings struct {
	// schema is the whole search path, so that no other schema's table can stand in for
	// one of ours, in a query or in a trigger.
	schema string
	// pooled is for a pooler such as PgBouncer, which may give each transaction another
	// server connection and share it with other clients. Nothing may then outlast a
	// transaction, so each begins with the settings. Otherwise they are sent only once.
	pooled  bool
	timeout time.Duration // of a statement
}

// poolSettings are what differs between a store's pools.
type poolSettings struct {
	connections int
	lockTimeout time.Duration
	genericPlan bool // PostgreSQL would otherwise plan a query anew for each list of keys
}

// applySettings also tells what the server is now. Synchronous commit is turned on if it
// is off; the stronger settings, which wait for standbys, are left as they are.
//
// Every query has an index. But a plan that was made while a table was nearly empty would
// read all of it, and be kept until autovacuum next came by, however large the table had grown.
// Forbidding that inflates the cost of a scan that cannot be avoided, which would set off JIT.
const applySettings = `SELECT pg_is_in_recovery(), current_setting('transaction_read_only') = 'on',
	set_config('search_path', quote_ident($2), $1), set_config('statement_timeout', $3, $1), set_config('lock_timeout', $4, $1),
	set_config('enable_seqscan', 'off', $1), set_config('enable_hashjoin', 'off', $1), set_config('enable_mergejoin', 'off', $1),
	set_config('jit', 'off', $1), set_config('plan_cache_mode', $5, $1),
	CASE current_setting('synchronous_commit') WHEN 'off' THEN set_config('synchronous_commit', 'on', $1) END`

// postgresSession is a connection, with what is known of its other end.
type postgresSession struct {
	*pgx.Conn
	settings     sessionSettings
	use          poolSettings
	server       server
	opened       time.Time
	readOnly     bool
	behindPooler bool
}

const sessionKey = "session"

func sessionOf(conn *pgx.Conn) *postgresSession {
	return conn.PgConn().CustomData()[sessionKey].(*postgresSession)
}

// beginSession makes a new connection ready for use.
func beginSession(ctx context.Context, conn *pgx.Conn, host int, settings sessionSettings, use poolSettings) error {
	s := &postgresSession{Conn: conn, settings: settings, use: use, opened: time.Now()}
	conn.PgConn().CustomData()[sessionKey] = s
	var process uint32
	var started int64
	err := conn.QueryRow(ctx, `SELECT pg_backend_pid(), CAST(extract(epoch FROM pg_postmaster_start_time()) * 1e6 AS BIGINT),
		current_setting('transaction_read_only') = 'on'`, pgx.QueryExecModeExec).Scan(&process, &started, &s.readOnly)
	if err != nil {
		return err
	}
	s.server = server{host: host, started: started}
	// A pooler sends a made-up backend PID at connection time, so a mismatch reveals one.
	s.behindPooler = process != conn.PgConn().PID()
	switch {
	case settings.pooled:
		return nil
	case s.behindPooler:
		return errors.New("this host is a pooler, and the one at the start was not; add default_query_exec_mode=exec to the URL")
	}
	var batch pgx.Batch
	s.queueSettings(&batch)
	return conn.SendBatch(ctx, &batch).Close()
}

func (s *postgresSession) queueSettings(batch *pgx.Batch) {
	plans := "auto"
	if s.use.genericPlan {
		plans = "force_generic_plan"
	}
	batch.Queue(applySettings, s.settings.pooled, s.settings.schema, milliseconds(s.settings.timeout), milliseconds(s.use.lockTimeout), plans).QueryRow(func(row pgx.Row) error {
		var standby bool
		if err := row.Scan(&standby, &s.readOnly, nil, nil, nil, nil, nil, nil, nil, nil, nil); err != nil {
			return err
		}
		// A pooler keeps its clients' connections open while its server is demoted.
		if standby {
			return pgconn.ErrStandbyConnection
		}
		return nil
	})
}

func milliseconds(d time.Duration) string { return strconv.FormatInt(d.Milliseconds(), 10) }

func (s *postgresSession) inTransaction() bool { return s.PgConn().TxStatus() != 'I' }

// run sends the statements as a pipeline, without waiting for each reply.
func (s *postgresSession) run(ctx context.Context, statements ...*statement) error {
	var batch pgx.Batch
	needsSettings := s.settings.pooled && !s.inTransaction()
	for _, next := range statements {
		if needsSettings && next.sql != begin { // whose isolation level must come before any query
			s.queueSettings(&batch)
			needsSettings = false
		}
		batch.Queue(next.sql, next.args...).Query(func(rows pgx.Rows) error {
			for next.scan != nil && next.scanErr == nil && rows.Next() {
				next.scanErr = next.scan(rows)
			}
			rows.Close()
			next.done, next.rowsAffected = rows.Err() == nil, int(rows.CommandTag().RowsAffected())
			return rows.Err()
		})
	}
	err := s.SendBatch(ctx, &batch).Close()
	if errors.Is(err, pgconn.ErrStandbyConnection) || hasCode(err, readOnlyTransaction) {
		// The next call then connects afresh, and looks for a server that takes writes.
		return errors.Join(err, s.Close(ctx))
	}
	return asStatementError(err, statements)
}

// asStatementError blames the first statement that had no reply. Only an ERROR, unlike a FATAL or
// a lost connection, proves that the transaction was rolled back.
func asStatementError(err error, statements []*statement) error {
	reported, ok := errors.AsType[*pgconn.PgError](err)
	failed := slices.IndexFunc(statements, func(sent *statement) bool { return !sent.done })
	if !ok || reported.SeverityUnlocalized != "ERROR" || failed < 0 {
		return err
	}
	switch reported.Code {
	case foreignKeyViolation:
		err = store.ErrNotFound
	case uniqueViolation:
		err = store.ErrConflict
	case lockNotAvailable, deadlockDetected:
		err = errLocked
	}
	return statementError{err, statements[failed]}
}

func (s *postgresSession) rollBack(ctx context.Context) {
	if !s.inTransaction() {
		return
	}
	if _, err := s.Exec(ctx, `ROLLBACK`); err != nil {
		_ = s.Close(ctx) // which ends the transaction too
	}
}

// isReadOnly is as fresh as the last reply. PostgreSQL reports a change of this setting
// unasked, but a pooler may repeat an old value.
func (s *postgresSession) isReadOnly() bool {
	return s.readOnly || !s.behindPooler && s.PgConn().ParameterStatus("default_transaction_read_only") == "on"
}
