package hints

import (
	"context"
	"fmt"

	"fivesix/internal/fair"
	"fivesix/internal/solver"
)

// builder fills the cache. It runs one build at a time, which bounds their memory
// and means that nothing is built twice, and clients take fair turns at that.
type builder struct {
	cache *cache
	gate  *gate
	turns *fair.Queue

	// A build belongs to the server and not to the request that began it.
	running context.Context
	stop    context.CancelFunc

	// Tests replace these with slower ones.
	newTable func(solver.Pace, solver.Lists) (*solver.Table, error)
	newBook  func(solver.Pace, solver.Solver) (*solver.Book, error)
}

func newBuilder(cache *cache, gate *gate) *builder {
	b := &builder{cache: cache, gate: gate, newTable: solver.NewTable, newBook: solver.NewBook}
	b.turns = fair.NewQueue(fair.Limits{Slots: 1, WaitersPerClient: waitersPerClient, LongestWait: longestRequest})
	b.running, b.stop = context.WithCancel(context.Background())
	return b
}

// await replaces a loan that fell short, and has been given back. It returns when
// the client's own build ends, or sooner if another's brings what was missing.
// Each request queues in its own client's name, so that nobody waits behind the
// backlog of whoever asked first.
func (b *builder) await(ctx context.Context, short loan) (loan, error) {
	queueing, stopQueueing := context.WithCancel(ctx)
	defer stopQueueing()
	defer context.AfterFunc(short.arrival, stopQueueing)()

	leave, err := b.turns.Enter(queueing, short.client)
	switch {
	case err == nil:
		return b.buildAndBorrow(ctx, short.order, leave)
	case ctx.Err() != nil:
		return loan{}, ctx.Err()
	case short.arrival.Err() != nil:
		return b.cache.borrow(short.order), nil
	default:
		return loan{}, err
	}
}

// buildAndBorrow leaves the build running if the request ends first. Otherwise it
// borrows before the next build may start, as that one could drop the table.
func (b *builder) buildAndBorrow(ctx context.Context, wanted order, leave func()) (loan, error) {
	built, returned := make(chan error, 1), make(chan struct{})
	defer close(returned)
	go func() {
		defer leave()
		built <- b.build(wanted)
		<-returned
	}()
	select {
	case <-ctx.Done():
		return loan{}, ctx.Err()
	case err := <-built:
		if err != nil {
			return loan{}, err
		}
		return b.cache.borrow(wanted), nil
	}
}

// build adds to the cache whichever of the table and the book it lacks.
func (b *builder) build(wanted order) (err error) {
	defer func() {
		// No request's handler is above this to keep a fault from ending the process.
		if fault := recover(); fault != nil {
			err = fmt.Errorf("panic in a build for %+v: %v", wanted.rules, fault)
		} else if err != nil {
			err = ErrBusy // the server is stopping
		}
	}()
	held := b.cache.borrow(wanted)
	held.giveBack() // only a build drops tables, so this one is safe without a loan
	s := b.cache.solverFor(held)

	if s.Table == nil {
		bytes := solver.TableBytes(s.Lists)
		b.cache.makeRoom(wanted.client, bytes)
		err = b.gate.runInSlices(b.running, func(pace solver.Pace) (err error) {
			s.Table, err = b.newTable(pace, s.Lists)
			return err
		})
		if err != nil {
			return err
		}
		b.cache.addTable(wanted, s.Table, bytes)
	}
	if s.Book == nil {
		err = b.gate.runInSlices(b.running, func(pace solver.Pace) (err error) {
			s.Book, err = b.newBook(pace, s)
			return err
		})
		if err != nil {
			return err
		}
		b.cache.addBook(wanted, s.Book)
	}
	return nil
}
