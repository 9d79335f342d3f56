package sqlstore

import (
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"testing"
	"time"

	"fivesix/internal/store/storetest"
)

const countRelations = `SELECT count(*) FROM pg_class WHERE relnamespace = CAST('public' AS regnamespace)`

func TestAnEarlierSchemaOnThePathHidesNothing(t *testing.T) {
	directAndPooled(t, func(d database, reach func() database) {
		d.loadSample(2)
		// The default path begins with the schema that has the user's name.
		d.exec(`CREATE SCHEMA AUTHORIZATION CURRENT_USER`)
		way := reach()
		way.open()
		d.wantValue(`SELECT count(*) FROM pg_tables WHERE schemaname = current_user`, "0")

		// Neither queries nor triggers may take these for ours.
		d.exec(`CREATE TABLE games (); CREATE TABLE players (); CREATE TABLE puzzles (); CREATE TABLE bands ()`)
		s := way.open()
		samples[1].check(d, s)
		samples[3].check(d, s)
	})
}

func TestTablesInTwoSchemasNeedAChoice(t *testing.T) {
	directAndPooled(t, func(d database, reach func() database) {
		way, hidden, later := reach(), storetest.NewGame(time.Hour), storetest.NewGame(time.Hour)
		storetest.Want(d, way.open().CreateGame(d.Context(), hidden), nil)
		d.exec(`CREATE SCHEMA "Second one"`)
		second := way.with("search_path=%22Second%20one%22")
		storetest.Want(d, second.open().CreateGame(d.Context(), later), nil)

		way.with("search_path=%22Second%20one%22,public").wantRefused("the schemas Second one and public each hold")
		storetest.WantStored(d, second.open(), later)
		storetest.WantStored(d, way.with("search_path=public").open(), hidden)
		way.with("search_path=absent").wantRefused("no schema")
	})
}

// The names come from the catalogue, so this finds any that a later step makes in a way
// that namesAdded does not see. PostgreSQL itself picks free names for the ones left out.
func TestANameInUseIsRefusedBeforeAnythingIsMade(t *testing.T) {
	ours := newDatabase(t, "postgres")
	ours.open()
	names := ours.value(`SELECT string_agg(name, ' ') FROM (
		SELECT relname, relnamespace FROM pg_class UNION SELECT proname, pronamespace FROM pg_proc) AS made (name, schema)
		WHERE schema = CAST('public' AS regnamespace) AND name !~ '_(pkey|key|seq)$|^` + versionTable + `'`)
	d := newDatabase(t, "postgres")
	for name := range strings.FieldsSeq(names) {
		d.exec(`CREATE TABLE ` + name + ` ()`)
		d.wantRefused("public." + name)
		d.wantValue(countRelations, "1")
		d.exec(`DROP TABLE ` + name)
	}

	d.loadSample(1)
	d.exec(`CREATE TABLE bands ()`)
	d.wantRefused("public.bands")
	d.wantValue(`SELECT max(version_id) FROM `+versionTable, "1")
}

func TestAFailedStepLeavesNothingHalfMade(t *testing.T) {
	d := newDatabase(t, "postgres")
	if d.value(`SHOW is_superuser`) != "on" {
		t.Fatal("an event trigger needs a superuser: name one in FIVESIX_TEST_POSTGRES, or unset it")
	}
	failAt := func(table string) {
		d.exec(`CREATE OR REPLACE FUNCTION fault() RETURNS event_trigger LANGUAGE plpgsql AS $$
			BEGIN IF to_regclass('` + table + `') IS NOT NULL THEN RAISE disk_full; END IF; END $$`)
	}
	failAt("heartbeat")
	d.exec(`CREATE EVENT TRIGGER fault ON ddl_command_end EXECUTE FUNCTION fault()`)
	d.wantRefused("migrating to schema 1")
	d.wantValue(countRelations, "0")

	failAt("puzzles")
	d.wantRefused("migrating to schema 2")
	d.wantValue(`SELECT string_agg(tablename, ' ' ORDER BY tablename) FROM pg_tables WHERE schemaname = 'public'`, versionTable+" games heartbeat")

	d.exec(`DROP EVENT TRIGGER fault`)
	storetest.Want(t, d.open().Ping(t.Context()), nil)
}

type logLines chan string

func (l logLines) Write(line []byte) (int, error) {
	l <- string(line)
	return len(line), nil
}

// openWaiting begins a start that must say what it waits for, and returns the rest of it.
func (d database) openWaiting(reason string) (finish func() *Store) {
	d.Helper()
	lines, opened := make(logLines, 100), make(chan error, 1)
	var s *Store
	go func() {
		var err error
		s, err = OpenPostgres(d.Context(), d.address, slog.New(slog.NewTextHandler(lines, &slog.HandlerOptions{Level: slog.LevelWarn})))
		opened <- err
	}()
	select {
	case line := <-lines:
		if !strings.Contains(line, reason) {
			d.Errorf("the log says %s", line)
		}
	case err := <-opened:
		d.Fatalf("the start did not wait: %v", err)
	}
	return func() *Store {
		storetest.Want(d, <-opened, nil)
		d.Cleanup(func() { _ = s.Close() })
		return s
	}
}

func TestAStartSaysWhoHasTheLock(t *testing.T) {
	directAndPooled(t, func(d database, reach func() database) {
		way, lock := reach(), fmt.Sprintf(`SELECT pg_advisory_xact_lock(%d)`, migrationLock)
		release := d.hold(lock)
		holder := d.value(`SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND state = 'idle in transaction'`)
		finish := way.openWaiting("another replica's migration, in PostgreSQL's process " + holder)
		release()
		finish()

		d.hold(lock)
		way.open() // with nothing to migrate, it need not wait
	})
}

// A replica of the release before goes on writing while a new one migrates.
func TestAMigrationGivesWayToRunningReplicas(t *testing.T) {
	d := newDatabase(t, "postgres")
	d.loadSample(2)
	d.exec(`ALTER TABLE games ADD COLUMN hint_turns INTEGER NOT NULL DEFAULT 0; INSERT INTO ` + versionTable + ` VALUES (DEFAULT, 3, true)`)
	d.exec(`UPDATE games SET score = 0`)
	d.setDefault(`default_transaction_isolation = "repeatable read"`)
	older, err := d.connect().Begin()
	storetest.Want(t, err, nil)
	_, err = older.Exec(`UPDATE players SET name = name`)
	storetest.Want(t, err, nil)

	// The step locks games and then players, and this transaction does the reverse.
	finish := d.openWaiting("let go of the tables")
	_, err = older.Exec(`UPDATE games SET score = 2`)
	storetest.Want(t, errors.Join(err, older.Commit()), nil)
	samples[1].check(d, finish())
}
