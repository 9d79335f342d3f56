package sqlstore

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"log/slog"
	"regexp"
	"strings"
	"time"
)

const (
	// migrationLock is "fivesix" in ASCII.
	migrationLock = 0x66697665736978
	// migrationLockTimeout is how long a start waits for the locks of one step.
	migrationLockTimeout = 5 * time.Minute
	retryPause           = 200 * time.Millisecond
)

// A migration waiting for a table lock blocks the running replicas' writes, so it times out before
// they would fail. Autovacuum yields only to a longer wait, so one is tried now and then.
const (
	briefLockWait = 100 * time.Millisecond
	longLockWait  = 2 * time.Second
	longWaitEvery = 50
)

// blocked is the error of a step that can be tried again. It says what is in the way.
type blocked string

func (b blocked) Error() string { return "waiting for " + string(b) }

// postgresMigration brings a PostgreSQL database up to date.
//
// Each step is one transaction that takes the lock, checks the database and changes it. So
// it works through a pooler, no lock can leak, and a failure leaves nothing half made.
type postgresMigration struct {
	db         *sql.DB
	searchPath string // the URL's, if it has one
	log        *slog.Logger
	announced  int // the last step that was logged
}

// run returns the schema that holds the tables.
func (m *postgresMigration) run(ctx context.Context) (schema string, _ error) {
	var reported blocked
	for tries, since := 1, time.Now(); ; tries++ {
		lockWait := briefLockWait
		if tries%longWaitEvery == 0 {
			lockWait = longLockWait
		}
		schema, upToDate, err := m.step(ctx, lockWait)
		if hasCode(err, lockNotAvailable) || hasCode(err, deadlockDetected) {
			err = blocked("other transactions to let go of the tables that must be migrated; pg_locks shows whose they are")
		}
		obstacle, isBlocked := errors.AsType[blocked](err)
		switch {
		case err == nil && upToDate:
			return schema, nil
		case err == nil:
			since = time.Now()
			continue
		case !isBlocked:
			return "", err
		case time.Since(since) > migrationLockTimeout:
			return "", fmt.Errorf("gave up after %s of %w", migrationLockTimeout, err)
		case obstacle != reported:
			m.log.Warn(obstacle.Error())
			reported = obstacle
		}
		select {
		case <-time.After(retryPause):
		case <-ctx.Done():
			return "", fmt.Errorf("%w while %w", ctx.Err(), err)
		}
	}
}

// step makes the next change, if there is one to make.
func (m *postgresMigration) step(ctx context.Context, lockWait time.Duration) (schema string, upToDate bool, _ error) {
	// Under a stricter level, a step would miss what was committed while it waited for a lock.
	tx, err := m.db.BeginTx(ctx, &sql.TxOptions{Isolation: sql.LevelReadCommitted})
	if err != nil {
		return "", false, err
	}
	defer func() { _ = tx.Rollback() }() // does nothing after a commit

	var locked bool
	err = tx.QueryRowContext(ctx, `SELECT pg_try_advisory_xact_lock($1), set_config('lock_timeout', $2, true),
		set_config('statement_timeout', '0', true), CASE WHEN $3 <> '' THEN set_config('search_path', $3, true) END`,
		migrationLock, milliseconds(lockWait), m.searchPath).Scan(&locked, new(any), new(any), new(any))
	if err != nil {
		return "", false, err
	}
	schema, version, err := findSchema(ctx, tx)
	switch {
	case err != nil:
		return "", false, err
	case version == newestSchema: // which needs no lock
		return schema, true, nil
	case !locked:
		return "", false, lockHolder(ctx, tx)
	}
	if err := checkNames(ctx, tx, namesAdded(version)); err != nil {
		return "", false, err
	}
	next := version + 1
	if next != m.announced {
		m.log.Info("migrating the database", "schema", next)
		m.announced = next
	}
	if err := applyStep(ctx, tx, schema, version); err != nil {
		return "", false, fmt.Errorf("migrating to schema %d: %w", next, err)
	}
	return schema, false, tx.Commit()
}

// findSchema finds the one schema on the search path that has our version table. If
// none has, it names the schema in which PostgreSQL makes new tables.
func findSchema(ctx context.Context, tx *sql.Tx) (schema string, version int, _ error) {
	var found int
	var ours, fresh sql.NullString
	err := tx.QueryRowContext(ctx, `SELECT count(*), string_agg(nspname, ' and ' ORDER BY array_position(current_schemas(false), nspname)), current_schema()
		FROM pg_class JOIN pg_namespace ON pg_namespace.oid = relnamespace
		WHERE relname = $1 AND nspname = ANY (current_schemas(false))`, versionTable).Scan(&found, &ours, &fresh)
	switch {
	case err != nil:
		return "", 0, err
	case found > 1:
		return "", 0, fmt.Errorf("the schemas %s each hold Fivesix's tables, and each may have games that another lacks; "+
			"add search_path=NAME to the URL to choose one", ours.String)
	case found == 1:
		err = tx.QueryRowContext(ctx, selectVersion).Scan(&version)
		return ours.String, version, errors.Join(err, checkVersion(version))
	case !fresh.Valid:
		return "", 0, errors.New("the search path has no schema that this user may use; create one")
	}
	return fresh.String, 0, nil
}

// lockHolder returns the error that says who has the migration lock.
func lockHolder(ctx context.Context, tx *sql.Tx) error {
	var process sql.NullInt64
	err := tx.QueryRowContext(ctx, `SELECT min(pid) FROM pg_locks JOIN pg_database ON pg_database.oid = database
		WHERE datname = current_database() AND locktype = 'advisory' AND granted
		AND (CAST(classid AS BIGINT) << 32) + CAST(objid AS BIGINT) = $1`, migrationLock).Scan(&process)
	if err != nil {
		return err
	}
	if !process.Valid { // it has just let go
		return blocked("another replica's migration")
	}
	return blocked(fmt.Sprintf("another replica's migration, in PostgreSQL's process %d; "+
		"if no replica is starting, end that with SELECT pg_terminate_backend(%[1]d)", process.Int64))
}

// checkNames refuses to go on if anything on the search path has a name that is still
// to be used. Ours would either fail to be made, or hide the other from its owner.
func checkNames(ctx context.Context, tx *sql.Tx, names []string) error {
	var taken sql.NullString
	err := tx.QueryRowContext(ctx, `SELECT string_agg(nspname || '.' || name, ', ' ORDER BY name)
		FROM (SELECT relname, relnamespace FROM pg_class UNION SELECT typname, typnamespace FROM pg_type
			UNION SELECT proname, pronamespace FROM pg_proc) AS objects (name, schema)
		JOIN pg_namespace ON pg_namespace.oid = schema
		WHERE nspname = ANY (current_schemas(false)) AND name = ANY (string_to_array($1, ' '))`, strings.Join(names, " ")).Scan(&taken)
	if err != nil || !taken.Valid {
		return err
	}
	return fmt.Errorf("this is not a Fivesix database, or is shared with another program: it already has %s; "+
		"name an empty database, or add search_path=NAME to the URL for a schema that only Fivesix uses", taken.String)
}

var creation = regexp.MustCompile(`(?m)^CREATE [A-Z ]*(?:TABLE|INDEX|VIEW|SEQUENCE|TYPE|FUNCTION) (?:IF NOT EXISTS )?(\w+)`)

// namesAdded lists the tables, indexes and the like that are first made after a version.
func namesAdded(version int) (added []string) {
	seen := map[string]bool{}
	for i, script := range postgresScripts {
		for _, match := range creation.FindAllStringSubmatch(script, -1) {
			name := match[1]
			if i >= version && !seen[name] {
				added = append(added, name)
			}
			seen[name] = true
		}
	}
	return added
}

func applyStep(ctx context.Context, tx *sql.Tx, schema string, version int) error {
	if _, err := tx.ExecContext(ctx, `SELECT set_config('search_path', quote_ident($1), true)`, schema); err != nil {
		return err
	}
	_, err := tx.ExecContext(ctx, stepAfter(version, postgresScripts))
	return err
}
