package sqlstore

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"time"
)

// lookups sends the short queries that are waiting together as one batch, because a round
// trip to PostgreSQL, or SQLite's locks, cost more than such a query does. Each is still sent
// after it was asked for, and so sees every commit that was answered before then.
type lookups struct{ *queue[*statement] }

// lookupWorkers are few, as more would only make the batches smaller.
var lookupWorkers = min(2, max(1, runtime.GOMAXPROCS(0)/2))

func newLookups(run runner, timeout time.Duration) lookups {
	return lookups{newQueue(lookupWorkers, timeout, func(batch []*job[*statement]) { lookUpBatch(run, withoutAbandoned(batch)) })}
}

// run is a runner.
func (l lookups) run(_ context.Context, statements ...*statement) error {
	for _, query := range statements {
		if err := l.do(query); err != nil {
			return err
		}
	}
	return nil
}

// lookUpBatch answers every job. A query that is rejected fails alone.
func lookUpBatch(run runner, batch []*job[*statement]) {
	for len(batch) > 0 {
		err := run(context.Background(), tasksOf(batch)...)
		rejection, _ := errors.AsType[rejected](err)
		failsAlone := slices.Contains(tasksOf(batch), rejection.statement) && !errors.Is(err, errLocked)
		batch = slices.DeleteFunc(batch, func(waiting *job[*statement]) bool {
			switch {
			case waiting.task.done:
				waiting.done <- nil
			case !failsAlone || waiting.task == rejection.statement:
				waiting.done <- err
			default:
				return false
			}
			return true
		})
	}
}
