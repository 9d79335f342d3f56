package sqlstore

import (
	"context"
	"errors"
	"math/bits"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/store"
	"fivesix/internal/store/storetest"
)

const (
	increment = `UPDATE counter SET n = n + 1`
	noRow     = increment + ` WHERE n < 0`
	refused   = `UPDATE counter SET n = NULL`
)

var errNoRow = errors.New("no row was changed")

func (d database) withCounter() *Store {
	s := d.open()
	d.exec(`CREATE TABLE counter (n INTEGER NOT NULL); INSERT INTO counter VALUES (0)`)
	return s
}

func writeOf(first string, then ...string) *write {
	w := &write{first: newStatement(first), errIfNoRows: errNoRow}
	for _, sql := range then {
		w.then = append(w.then, newStatement(sql))
	}
	return w
}

// commitTogether sends the writes as one batch, and returns the answer to each.
func commitTogether(s *Store, connections pool, writes ...*write) (answers []error) {
	var batch []*job[*write]
	for _, w := range writes {
		batch = append(batch, &job[*write]{task: w, deadline: time.Now().Add(time.Hour), done: make(chan error, 1)})
	}
	s.commitBatch(connections, slices.Clone(batch))
	for _, sent := range batch {
		answers = append(answers, <-sent.done)
	}
	return answers
}

func TestAWriteIsWholeAndSparesItsBatch(t *testing.T) {
	for name, test := range map[string]struct {
		middle *write
		answer error
		count  string
	}{
		"all statements succeed":  {writeOf(increment, increment), nil, "4"},
		"the first fails":         {writeOf(refused, increment), errRetryUnbatched, "2"},
		"a later statement fails": {writeOf(increment, refused), errRetryUnbatched, "2"},
		"the first has no row":    {writeOf(noRow, increment), nil, "2"},
		"a later one has no row":  {writeOf(increment, noRow), nil, "3"},
	} {
		t.Run(name, func(t *testing.T) {
			onBoth(t, func(d database) {
				s := d.withCounter()
				answers := commitTogether(s, s.transactions, writeOf(increment), test.middle, writeOf(increment))
				if !slices.Equal(answers, []error{nil, test.answer, nil}) {
					d.Errorf("the writes gave %v", answers)
				}
				d.wantValue(`SELECT n FROM counter`, test.count)
			})
		})
	}
}

// watchedPool lets a test see, and spoil, what each round trip sends.
type watchedPool struct {
	pool
	after func(sent []*statement, err error) error
}

type watchedConn struct {
	conn
	watchedPool
}

func (p watchedPool) with(ctx context.Context, use func(conn) error) error {
	return p.pool.with(ctx, func(c conn) error { return use(watchedConn{c, p}) })
}

func (c watchedConn) run(ctx context.Context, statements ...*statement) error {
	return c.after(statements, c.conn.run(ctx, statements...))
}

// The second write is overtaken by the first. Its caller must not be told so if the first is in doubt.
func TestABatchInDoubtIsNotSentAgain(t *testing.T) {
	onBoth(t, func(d database) {
		s, errLost := d.withCounter(), errors.New("the reply was lost")
		losesReplies := watchedPool{s.transactions, func([]*statement, error) error { return errLost }}
		const claim = increment + ` WHERE n = 0`
		if answers := commitTogether(s, losesReplies, writeOf(claim), writeOf(claim)); !slices.Equal(answers, []error{errLost, errLost}) {
			d.Errorf("the writes gave %v", answers)
		}
		d.wantValue(`SELECT n FROM counter`, "1")
	})
}

func TestManyRejectionsDoNotEachResendTheBatch(t *testing.T) {
	onBoth(t, func(d database) {
		const size, acceptedEvery = 128, 8
		s, sent := d.withCounter(), 0
		counting := watchedPool{s.transactions, func(statements []*statement, err error) error {
			sent += len(statements)
			return err
		}}
		writes := make([]*write, size)
		for i := range writes {
			if writes[i] = writeOf(refused); i%acceptedEvery == 0 {
				writes[i] = writeOf(increment)
			}
		}
		for i, answer := range commitTogether(s, counting, writes...) {
			if (answer == nil) != (i%acceptedEvery == 0) {
				d.Errorf("write %d gave %v", i, answer)
			}
		}
		d.wantValue(`SELECT n FROM counter`, strconv.Itoa(size/acceptedEvery))
		if most := 2 * size * bits.Len(size); sent > most {
			d.Errorf("%d statements were sent, want at most %d", sent, most)
		}
	})
}

// There are more locked rows than connections. Other writes must all end while the moves on
// those rows are still waiting, which then go through once the locks are let go.
func TestLockedRowsHoldUpNoOtherWrite(t *testing.T) {
	d := newDatabase(t, "postgres")
	ctx, s, player := t.Context(), d.open(), storetest.NewPlayer("Ann", time.Hour)
	locked := make([]store.Game, 2*transactionConnections)
	for i := range locked {
		locked[i] = storetest.NewGame(time.Hour)
		storetest.Want(t, s.CreateGame(ctx, locked[i]), nil)
	}
	release := d.hold(`SELECT FROM games FOR UPDATE`)
	waiting := make(chan struct{})
	var once sync.Once
	s.retries = watchedPool{s.retries, func(_ []*statement, err error) error {
		if errors.Is(err, errLocked) {
			once.Do(func() { close(waiting) })
		}
		return err
	}}

	var moves sync.WaitGroup
	for _, game := range locked {
		moves.Go(func() {
			if err := s.UpdateGame(ctx, storetest.Guess(game, "candy")); err != nil {
				t.Error(err)
			}
		})
	}
	<-waiting
	free := storetest.NewGame(time.Hour)
	err := errors.Join(s.CreateGame(ctx, free), s.UpdateGame(ctx, storetest.Guess(free, "candy")),
		s.CreatePlayer(ctx, player), s.UpdatePlayer(ctx, player.ID, store.PlayerChange{Name: new("Bo")}))
	release()
	moves.Wait()
	storetest.Want(t, err, nil)
}

func TestARowThatStaysLockedFailsAlone(t *testing.T) {
	t.Parallel()
	d := newDatabase(t, "postgres")
	s, locked := d.open(), storetest.NewGame(time.Hour)
	storetest.Want(t, s.CreateGame(t.Context(), locked), nil)
	d.hold(`SELECT FROM games FOR UPDATE`)
	err := s.UpdateGame(t.Context(), storetest.Guess(locked, "candy"))
	storetest.Want(t, err, errLocked)
	storetest.Want(t, err, store.ErrUnavailable)
	storetest.Want(t, s.Ping(t.Context()), nil)
}

func TestALookupFailsAlone(t *testing.T) {
	s := newDatabase(t, "postgres").open()
	var batch []*job[*statement]
	for _, divisor := range []int{1, 0, 1} {
		batch = append(batch, &job[*statement]{task: newStatement(`SELECT 1 / $1`, divisor), done: make(chan error, 1)})
	}
	lookUpBatch(s.slowRead, slices.Clone(batch))
	for i, sent := range batch {
		if err := <-sent.done; (err != nil) != (i == 1) {
			t.Errorf("lookup %d gave %v", i, err)
		}
	}
}

func TestLookupsByKeyShareAQuery(t *testing.T) {
	directAndPooled(t, func(d database, reach func() database) {
		s, sound, damaged := reach().open(), storetest.NewGame(time.Hour), storetest.NewGame(time.Minute)
		storetest.Want(d, errors.Join(s.CreateGame(d.Context(), sound), s.CreateGame(d.Context(), damaged)), nil)
		d.exec(`UPDATE games SET state = '' WHERE expires_at = (SELECT min(expires_at) FROM games)`)
		queries := 0
		run := coalesceByKey(func(ctx context.Context, statements ...*statement) error {
			queries += len(statements)
			return s.slowRead(ctx, statements...)
		})

		ids := []uuid.UUID{sound.ID, damaged.ID, uuid.New(), sound.ID}
		found, asked := make([]store.Game, len(ids)), make([]*statement, len(ids))
		for i := range ids {
			asked[i] = newStatement(selectGame, ids[i][:])
			asked[i].scan = func(current row) (err error) {
				found[i], err = scanGame(current)
				return err
			}
		}
		storetest.Want(d, run(d.Context(), asked...), nil)
		for i, want := range []error{nil, store.ErrDamaged, nil, nil} {
			storetest.Want(d, asked[i].scanErr, want)
		}
		if queries != 1 || found[0] != sound || found[2] != (store.Game{}) || found[3] != sound {
			d.Errorf("%d queries found %+v", queries, found)
		}
	})
}
