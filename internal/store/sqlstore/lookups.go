package sqlstore

import (
	"context"
	"errors"
	"slices"
)

// lookups sends the short queries that are waiting together as one batch, because a round
// trip to PostgreSQL costs more than such a query does. Each is still sent after it was
// asked for, and so sees every commit that was answered before then.
type lookups struct{ *queue[*statement] }

func newLookups(workers int, run runner) lookups {
	return lookups{newQueue(workers, func(batch []*job[*statement]) { lookUpBatch(run, withoutAbandoned(batch)) })}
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
		rejection, isRejection := errors.AsType[rejected](err)
		batch = slices.DeleteFunc(batch, func(waiting *job[*statement]) bool {
			switch {
			case waiting.task.done:
				waiting.done <- nil
			case !isRejection || waiting.task == rejection.statement || errors.Is(err, errLocked):
				waiting.done <- err
			default:
				return false
			}
			return true
		})
	}
}
