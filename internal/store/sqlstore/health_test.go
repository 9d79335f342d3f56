package sqlstore

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"fivesix/internal/store"
	"fivesix/internal/store/storetest"
)

func TestPingLeavesNothing(t *testing.T) {
	onBoth(t, func(d database) {
		s := d.open()
		storetest.Want(d, s.Ping(d.Context()), nil)
		s.writeFailed.Store(true)
		storetest.Want(d, s.Ping(d.Context()), nil)
		for _, table := range []string{"games", "players", "devices", "puzzles", "results", "bands", "scorecards"} {
			d.wantValue(`SELECT count(*) FROM `+table, "0")
		}
	})
}

func TestPingFailsWhileATableIsLocked(t *testing.T) {
	t.Parallel()
	d := newDatabase(t, "postgres")
	s := d.open()
	s.lockRetryTime = time.Millisecond
	for _, table := range []string{"games", "players", "devices", "puzzles", "results", "bands", "scorecards"} {
		release := d.hold(`LOCK ` + table + ` IN SHARE MODE`) // which lets reads through
		if err := s.Ping(t.Context()); !errors.Is(err, store.ErrUnavailable) {
			t.Errorf("with %s locked, got %v", table, err)
		}
		release()
		storetest.Want(t, s.Ping(t.Context()), nil)
	}
}

func TestPingFailsWhileOnlyMovesDo(t *testing.T) {
	d := newDatabase(t, "sqlite")
	s := d.open()
	d.exec(`CREATE TRIGGER fault BEFORE UPDATE ON games BEGIN SELECT RAISE(ABORT, 'broken'); END`)
	storetest.Want(t, s.Ping(t.Context()), store.ErrUnavailable)
	d.exec(`DROP TRIGGER fault`)
	storetest.Want(t, s.Ping(t.Context()), nil)
}

// On a full disk, PostgreSQL takes a row if the pages that its id leads to still have room.
func TestPingFailsWhileSomeWritesStillFit(t *testing.T) {
	d := newDatabase(t, "postgres")
	s := d.open()
	const fullBelow = 32 // so that an eighth of all ids fail
	d.exec(fmt.Sprintf(`CREATE FUNCTION fault() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$;
		CREATE TRIGGER fault BEFORE INSERT ON games FOR EACH ROW WHEN (get_byte(NEW.id, 15) < %d) EXECUTE FUNCTION fault()`, fullBelow))
	unlucky := storetest.NewGame(time.Hour)
	unlucky.ID[15] = 0
	storetest.Want(t, s.CreateGame(t.Context(), unlucky), store.ErrUnavailable)
	for range 5 {
		lucky := storetest.NewGame(time.Hour)
		lucky.ID[15] = fullBelow
		storetest.Want(t, s.CreateGame(t.Context(), lucky), nil)
		storetest.Want(t, s.Ping(t.Context()), store.ErrUnavailable)
	}
	d.exec(`DROP TRIGGER fault ON games`)
	storetest.Want(t, s.Ping(t.Context()), nil)
}

// On an idle server, write probes soon have autovacuum note that the tables are empty.
func TestPingLeavesNoPlanThatScansATable(t *testing.T) {
	d := newDatabase(t, "postgres")
	s := d.open()
	storetest.Want(t, s.Ping(t.Context()), nil)
	d.exec(`VACUUM ANALYZE`)
	plan, err := queryAll(t.Context(), s.fastRead, scanColumn[string], `EXPLAIN SELECT player FROM devices WHERE token_hash = 'token'`)
	if err != nil || !strings.Contains(plan[0], "Index Scan") {
		t.Errorf("the plan is %q, %v", plan, err)
	}
}
