package sqlstore

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"time"
)

// readBatcher sends concurrent short queries as one batch, because a PostgreSQL round trip, or SQLite's locking, costs
// more than such a query. Each still runs after it was submitted, and so sees every commit acknowledged before then.
type readBatcher struct{ *queue[*statement] }

// lookupWorkers are few, as more would only make the batches smaller.
var lookupWorkers = min(2, max(1, runtime.GOMAXPROCS(0)/2))

func newReadBatcher(run runner, timeout time.Duration) readBatcher {
	return readBatcher{newQueue(lookupWorkers, timeout, func(batch []*job[*statement]) { lookUpBatch(run, withoutAbandoned(batch)) })}
}

// run is a runner.
func (l readBatcher) run(_ context.Context, statements ...*statement) error {
	for _, query := range statements {
		if err := l.do(query); err != nil {
			return err
		}
	}
	return nil
}

// lookUpBatch sends a result to every job. If one query is rejected, the others are retried without it.
func lookUpBatch(run runner, batch []*job[*statement]) {
	for len(batch) > 0 {
		err := run(context.Background(), tasksOf(batch)...)
		rejection, _ := errors.AsType[statementError](err)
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
