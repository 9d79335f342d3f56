package sqlstore

import (
	"errors"
	"net"
	"net/url"
	"testing"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/store"
	"fivesix/internal/store/pgtest"
	"fivesix/internal/store/storetest"
)

// pair is a database on a primary and on its standby.
type pair struct {
	database
	first, second *pgtest.Cluster
}

func newPair(t *testing.T) pair {
	t.Parallel()
	first := pgtest.Private(t)
	address, err := first.NewDatabase()
	storetest.Want(t, err, nil)
	d := database{t, "postgres", address}
	storetest.Want(t, d.open().Close(), nil)
	return pair{d, first, first.Standby(t)}
}

func (d database) on(hosts ...string) database {
	return database{d.T, d.kind, pgtest.OnHosts(d, d.address, hosts...)}
}

func (d database) host() string {
	address, err := url.Parse(d.address)
	storetest.Want(d, err, nil)
	return address.Host
}

// eventually tries until it succeeds. Its limit only ends a test that is stuck.
func eventually(t testing.TB, try func() error) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(10 * time.Millisecond) {
		if err := try(); err == nil {
			return
		} else if time.Now().After(deadline) {
			t.Fatal(err)
		}
	}
}

// sees checks that both kinds of read find a player's game.
func sees(t testing.TB, s *Store, game store.Game) error {
	for range 2 * lookupWorkers {
		if _, err := s.Game(t.Context(), game.ID); err != nil {
			return err
		}
	}
	outcomes, err := s.AllOutcomes(t.Context(), game.Owner, game.Language)
	if err == nil && len(outcomes) != 1 {
		return store.ErrNotFound
	}
	return err
}

// playAndSee saves a game once the store takes writes, and must then find it at once.
func playAndSee(t testing.TB, s *Store) store.Game {
	t.Helper()
	player := storetest.NewPlayer("Ann", time.Hour)
	game := storetest.Played(player, uuid.Nil, "crane", time.Second)
	eventually(t, func() error { return s.CreatePlayer(t.Context(), player) })
	storetest.Want(t, s.CreateGame(t.Context(), game), nil)
	storetest.Want(t, sees(t, s, game), nil)
	return game
}

func TestAStandbyIsNeverUsed(t *testing.T) {
	p := newPair(t)
	p.on(p.second.Host()).exec(`SELECT pg_wal_replay_pause()`)
	for _, wish := range []string{"any", "standby", "prefer-standby", "read-only"} {
		playAndSee(t, p.on(p.second.Host(), p.first.Host()).with("target_session_attrs="+wish).open())
	}
	p.on(p.second.Host()).wantRefused("standby")
}

func TestASilentHostIsPassedOver(t *testing.T) {
	t.Parallel()
	silent, err := net.Listen("tcp", "127.0.0.1:0")
	storetest.Want(t, err, nil)
	defer silent.Close()
	cluster := pgtest.Private(t)
	address, err := cluster.NewDatabase()
	storetest.Want(t, err, nil)
	playAndSee(t, database{t, "postgres", address}.on(silent.Addr().String(), cluster.Host()).open())
}

func TestEveryPoolFollowsAFailover(t *testing.T) {
	p := newPair(t)
	poolers := []string{p.pooled(2).host(), p.on(p.second.Host()).pooled(2).host()}
	stores := []*Store{p.on(p.first.Host(), p.second.Host()).open(), p.on(poolers...).open()}
	for _, s := range stores {
		playAndSee(t, s)
	}
	storetest.Want(t, errors.Join(p.first.Demote(), p.second.Promote()), nil)
	game := playAndSee(t, p.on(p.second.Host()).open())
	for _, s := range stores {
		// A read may fail on the way, but it is never answered by the old primary.
		eventually(t, func() error {
			err := sees(t, s, game)
			if errors.Is(err, store.ErrNotFound) {
				t.Fatal("a read went to the standby")
			}
			return err
		})
		playAndSee(t, s)
	}
}

// A planned failover makes the old primary read-only, which ends none of its connections.
func TestAFencedPrimaryIsLeft(t *testing.T) {
	p := newPair(t)
	both := p.on(p.first.Host(), p.second.Host())
	writer, reader := both.open(), both.open()
	before := playAndSee(t, writer)
	storetest.Want(t, sees(t, reader, before), nil)
	setReadOnly := func(value string) {
		p.exec(`ALTER SYSTEM SET default_transaction_read_only = ` + value)
		p.exec(`SELECT pg_reload_conf()`)
		eventually(t, func() error {
			if p.value(`SHOW transaction_read_only`) != value {
				return errors.New("the setting has not taken effect")
			}
			return nil
		})
	}

	// With no better host, as when its disk is full, it still serves reads and starts.
	setReadOnly("on")
	storetest.Want(t, writer.Ping(t.Context()), store.ErrUnavailable)
	storetest.Want(t, errors.Join(sees(t, writer, before), sees(t, both.open(), before)), nil)

	storetest.Want(t, p.second.Promote(), nil)
	after := playAndSee(t, writer)
	eventually(t, func() error { return sees(t, reader, after) })

	// The old primary takes writes again, and new connections must not go back to it.
	setReadOnly("off")
	for _, closer := range writer.closers {
		if connections, isPool := closer.(postgresPool); isPool {
			connections.SetMaxIdleConns(0)
		}
	}
	storetest.Want(t, sees(t, writer, after), nil)
}
