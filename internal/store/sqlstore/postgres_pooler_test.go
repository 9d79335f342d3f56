package sqlstore

import (
	"errors"
	"testing"
	"time"

	"fivesix/internal/store/pgtest"
	"fivesix/internal/store/storetest"
)

// pooled is the same database by way of PgBouncer, which has so many connections to it.
func (d database) pooled(connections int) database {
	return database{d.T, d.kind, pgtest.PgBouncer(d, d.address, connections)}
}

// directAndPooled gives a test a database, and a way to reach it.
func directAndPooled(t *testing.T, test func(d database, reach func() database)) {
	t.Parallel()
	t.Run("direct", func(t *testing.T) {
		d := newDatabase(t, "postgres")
		test(d, func() database { return d })
	})
	t.Run("pooled", func(t *testing.T) {
		d := newDatabase(t, "postgres")
		test(d, func() database { return d.pooled(2) })
	})
}

func TestEveryTransactionHasTheSettings(t *testing.T) {
	directAndPooled(t, func(d database, reach func() database) {
		d.setDefault(`synchronous_commit = off`)
		d.setDefault(`default_transaction_isolation = "repeatable read"`)
		s := reach().open()
		const settings = `concat_ws(' ', current_setting('statement_timeout'), current_setting('lock_timeout'),
			current_setting('synchronous_commit'), current_setting('search_path'))`
		for range 3 {
			looked, lookErr := queryOne(d.Context(), s.fastRead, scanColumn[string], `SELECT `+settings)
			reported, reportErr := queryOne(d.Context(), s.slowRead, scanColumn[string], `SELECT `+settings)
			storetest.Want(d, errors.Join(lookErr, reportErr), nil)
			if want := "3s 500ms on public"; looked != want || reported != want {
				d.Errorf("a lookup had %q, and a report %q", looked, reported)
			}
			check := func(want string) *statement { return newStatement(`SELECT WHERE `+settings+` = $1`, want) }
			batched := &write{first: check("3s 2ms on public"), errIfNoRows: errNoRow, then: []*statement{check("3s 2ms on public")}}
			storetest.Want(d, s.write(d.Context(), batched), nil)
			if batched.then[0].rowsAffected != 1 {
				d.Error("a batch lost its settings after one round trip")
			}
			storetest.Want(d, s.transact(d.Context(), func(t *tx) error { return t.mustChange(errNoRow, check("3s 50ms on public")) }), nil)
		}
	})
}

func TestADirectConnectionSendsItsSettingsOnce(t *testing.T) {
	s := newDatabase(t, "postgres").open()
	_, err := s.execOne(t.Context(), `SELECT set_config('lock_timeout', '7s', false)`)
	storetest.Want(t, err, nil)
	if kept, err := s.execOne(t.Context(), `SELECT WHERE current_setting('lock_timeout') = '7s'`); kept != 1 {
		t.Errorf("the settings were sent again: %v", err)
	}
}

func TestNothingLeaksToAPoolersOtherClients(t *testing.T) {
	d := newDatabase(t, "postgres")
	d.setDefault(`synchronous_commit = off`)
	pooled := d.pooled(1).with("default_query_exec_mode=exec")
	s, player := pooled.open(), storetest.NewPlayer("Ann", time.Hour)
	_, err := s.AllOutcomes(t.Context(), player.ID, "en")
	storetest.Want(t, errors.Join(err, s.Ping(t.Context()), s.CreatePlayer(t.Context(), player)), nil)

	pooled.wantValue(`SELECT coalesce(string_agg(name, ' '), '') FROM pg_settings WHERE source = 'session' AND name = ANY
		('{statement_timeout, lock_timeout, synchronous_commit, search_path, enable_seqscan, jit}')`, "")
	pooled.wantValue(`SELECT count(*) FROM pg_prepared_statements`, "0")
	pooled.wantValue(`SELECT count(*) FROM pg_locks WHERE locktype = 'advisory' AND pid = pg_backend_pid()`, "0")
}
