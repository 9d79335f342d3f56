package hints

import (
	"context"
	"fmt"

	"fivesix/internal/fair"
	"fivesix/internal/solver"
)

// builder fills the cache. It runs one build at a time, which bounds memory and avoids duplicate
// builds. Clients queue fairly for it.
type builder struct {
	cache     *cache
	cpu       *cpuLimiter
	fairQueue *fair.Queue

	// A build belongs to the server and not to the request that began it.
	ctx  context.Context
	stop context.CancelFunc

	// Tests replace these with slower ones.
	newTable func(solver.YieldFunc, solver.Lists) (*solver.Table, error)
	newTree  func(solver.YieldFunc, solver.Solver) (*solver.DecisionTree, error)
}

func newBuilder(cache *cache, cpu *cpuLimiter) *builder {
	b := &builder{cache: cache, cpu: cpu, newTable: solver.NewTable, newTree: solver.NewDecisionTree}
	b.fairQueue = fair.NewQueue(fair.Limits{Slots: 1, WaitersPerClient: waitersPerClient, MaxWait: requestTimeout})
	b.ctx, b.stop = context.WithCancel(context.Background())
	return b
}

// await takes a released lease that lacked a table or a tree, and returns a new one. It returns when
// this client's build ends, or sooner if another client's build supplies the missing item. Each
// request queues under its own client, so that nobody waits behind the first requester's backlog.
func (b *builder) await(ctx context.Context, incomplete lease) (lease, error) {
	queueing, stopQueueing := context.WithCancel(ctx)
	defer stopQueueing()
	defer context.AfterFunc(incomplete.ready, stopQueueing)()

	leave, err := b.fairQueue.Acquire(queueing, incomplete.client)
	switch {
	case err == nil:
		return b.buildAndAcquire(ctx, incomplete.cacheRequest, leave)
	case ctx.Err() != nil:
		return lease{}, ctx.Err()
	case incomplete.ready.Err() != nil:
		return b.cache.acquire(incomplete.cacheRequest), nil
	default:
		return lease{}, err
	}
}

// buildAndAcquire leaves the build running if the request ends first. Otherwise it takes the lease
// before the next build can start and evict the table.
func (b *builder) buildAndAcquire(ctx context.Context, wanted cacheRequest, leave func()) (lease, error) {
	built, returned := make(chan error, 1), make(chan struct{})
	defer close(returned)
	go func() {
		defer leave()
		built <- b.build(wanted)
		<-returned
	}()
	select {
	case <-ctx.Done():
		return lease{}, ctx.Err()
	case err := <-built:
		if err != nil {
			return lease{}, err
		}
		return b.cache.acquire(wanted), nil
	}
}

// build adds the table and the decision tree to the cache, if they are missing.
func (b *builder) build(wanted cacheRequest) (err error) {
	defer func() {
		// This goroutine is outside the HTTP recovery middleware, so a panic would kill the process.
		if fault := recover(); fault != nil {
			err = fmt.Errorf("panic in a build for %+v: %v", wanted.rules, fault)
		} else if err != nil {
			err = ErrBusy // the server is stopping
		}
	}()
	held := b.cache.acquire(wanted)
	held.release() // only a build evicts tables, so this one is safe without a lease
	s := b.cache.solverFor(held)

	if s.Table == nil {
		bytes := solver.TableBytes(s.Lists)
		b.cache.makeRoom(wanted.client, bytes)
		err = b.cpu.runInSlices(b.ctx, func(yield solver.YieldFunc) (err error) {
			s.Table, err = b.newTable(yield, s.Lists)
			return err
		})
		if err != nil {
			return err
		}
		b.cache.addTable(wanted, s.Table, bytes)
	}
	if s.Tree == nil {
		err = b.cpu.runInSlices(b.ctx, func(yield solver.YieldFunc) (err error) {
			s.Tree, err = b.newTree(yield, s)
			return err
		})
		if err != nil {
			return err
		}
		b.cache.addTree(wanted, s.Tree)
	}
	return nil
}
