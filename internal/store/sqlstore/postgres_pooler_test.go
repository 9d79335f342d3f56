package sqlstore

import (
	"errors"
	"sync"
	"testing"
	"time"

	"fivesix/internal/store"
	"fivesix/internal/store/pgtest"
	"fivesix/internal/store/storetest"
)

// pooled is the same database by way of PgBouncer, which has so many connections to it.
func (d database) pooled(connections int) database {
	return database{d.T, d.kind, pgtest.PgBouncer(d, d.address, connections)}
}

// directAndPooled gives a test a database, and a way to reach it.
func directAndPooled(t *testing.T, test func(d database, reach func() database)) {
	t.Run("direct", func(t *testing.T) {
		d := newDatabase(t, "postgres")
		test(d, func() database { return d })
	})
	t.Run("pooled", func(t *testing.T) {
		d := newDatabase(t, "postgres")
		test(d, func() database { return d.pooled(2) })
	})
}

func scanText(row row) (text string, err error) {
	err = row.Scan(&text)
	return text, err
}

func TestConformanceBehindPgBouncer(t *testing.T) {
	t.Parallel()
	storetest.Run(t, func(t *testing.T) store.Backend { return newDatabase(t, "postgres").pooled(3).open() })
}

func TestEveryTransactionHasTheSettings(t *testing.T) {
	directAndPooled(t, func(d database, reach func() database) {
		d.setDefault(`synchronous_commit = off`)
		s := reach().open()
		const settings = `concat_ws(' ', current_setting('statement_timeout'), current_setting('lock_timeout'),
			current_setting('synchronous_commit'), current_setting('search_path'))`
		const want = "3s 500ms on public"
		for range 3 {
			looked, lookErr := lookUpOne(s, scanText, `SELECT `+settings)
			reported, reportErr := report(d.Context(), s, scanText, `SELECT `+settings)
			storetest.Want(d, errors.Join(lookErr, reportErr), nil)
			if looked != want || reported[0] != want {
				d.Errorf("a lookup had %q, and a report %q", looked, reported)
			}
			check := &statement{query: beat + ` WHERE ` + settings + ` = $1`, args: []any{want}, ifNone: errNoRow}
			storetest.Want(d, s.moves.write(d.Context(), nil, check), nil)
			storetest.Want(d, s.moves.write(d.Context(), nil, check, check), nil) // which needs BEGIN and COMMIT
		}
	})
}

func TestADirectConnectionSendsItsSettingsOnce(t *testing.T) {
	s := newDatabase(t, "postgres").open()
	_, err := s.chore(t.Context(), `SELECT set_config('lock_timeout', '7s', false)`)
	storetest.Want(t, err, nil)
	if kept, err := s.chore(t.Context(), beat+` WHERE current_setting('lock_timeout') = '7s'`); kept != 1 {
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

func TestStartingTogetherBehindPgBouncer(t *testing.T) {
	pooled := newDatabase(t, "postgres").pooled(2)
	var starts sync.WaitGroup
	for range 4 {
		starts.Go(func() {
			s, err := pooled.tryOpen()
			if err == nil {
				err = s.Ping(t.Context())
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
	starts.Wait()
}
