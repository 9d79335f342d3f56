package hints

import (
	"context"
	"fmt"
	"net/netip"
	"runtime/debug"

	"fivesix/internal/fair"
	"fivesix/internal/solver"
)

// largeBuildBytes is the garbage that is worth a collection of its own.
const largeBuildBytes = 16 << 20

// builder fills the cache with trees. It runs one build at a time, which bounds memory and avoids
// duplicate builds. Clients queue fairly for it.
type builder struct {
	cache     *cache
	cpu       *cpuLimiter
	fairQueue *fair.Queue

	// A build belongs to the server and not to the request that began it.
	ctx  context.Context
	stop context.CancelFunc

	// Tests replace these, to make a small build slow and large.
	newTree    func(solver.YieldFunc, solver.Solver) (*solver.DecisionTree, error)
	largeBytes int
}

func newBuilder(cache *cache, cpu *cpuLimiter) *builder {
	b := &builder{cache: cache, cpu: cpu, newTree: solver.NewDecisionTree, largeBytes: largeBuildBytes}
	b.fairQueue = fair.NewQueue(fair.Limits{Slots: 1, WaitersPerClient: waitersPerClient, MaxWait: requestTimeout})
	b.ctx, b.stop = context.WithCancel(context.Background())
	return b
}

// await returns a solver's missing tree when this client's build ends, or sooner if another client's
// build supplies it. That one may be evicted at once, and then the tree is nil. Each request queues
// under its own client, so that nobody waits behind the first requester's backlog.
func (b *builder) await(ctx context.Context, client netip.Addr, key solverKey, missing treeKey) (*solver.DecisionTree, error) {
	queueing, stopQueueing := b.cache.untilCached(ctx, missing)
	defer stopQueueing()

	leave, err := b.fairQueue.Acquire(queueing, client)
	switch {
	case err == nil:
		return b.buildInBackground(ctx, key, leave)
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case queueing.Err() != nil:
		return b.cache.tree(missing), nil
	default:
		return nil, err
	}
}

// buildInBackground leaves the build running if the request ends first.
func (b *builder) buildInBackground(ctx context.Context, key solverKey, leave func()) (*solver.DecisionTree, error) {
	var tree *solver.DecisionTree
	var err error
	built := make(chan struct{})
	go func() {
		defer leave()
		defer close(built)
		tree, err = b.build(key)
	}()
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case <-built:
		return tree, err
	}
}

// build adds the decision tree to the cache, if it is missing.
func (b *builder) build(key solverKey) (tree *solver.DecisionTree, err error) {
	defer func() {
		// This goroutine is outside the HTTP recovery middleware, so a panic would kill the process.
		if fault := recover(); fault != nil {
			err = fmt.Errorf("panic in a build for %+v: %v", key.rules, fault)
		} else if err != nil {
			err = ErrBusy // the server is stopping
		}
	}()
	err = b.cpu.runInSlices(b.ctx, func(yield solver.YieldFunc) (err error) {
		s := b.cache.solverFor(key)
		if tree = s.Tree; tree != nil {
			return nil
		}
		if tree, err = b.newTree(yield, s); err != nil {
			return err
		}
		b.cache.addTree(treeKeyOf(s), tree)
		if s.BuildBytes() >= b.largeBytes {
			debug.FreeOSMemory() // or the next build would take as much again
		}
		return nil
	})
	return tree, err
}
