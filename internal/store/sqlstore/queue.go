package sqlstore

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"sync"
	"time"
)

const (
	maxBatchSize = 256
	maxQueueLen  = 4096
)

// job is a task in a queue, with the way back to whoever waits for it.
type job[T any] struct {
	task     T
	deadline time.Time
	done     chan error
}

// queue gathers the tasks that arrive while its workers are busy, and hands them over
// as one batch. It has no timer: a lone task goes at once, and batches grow only with load.
type queue[T any] struct {
	waiting chan *job[T]
	timeout time.Duration
	stop    context.CancelFunc
	workers sync.WaitGroup
}

// newQueue starts the workers. work must send a result to every job whose caller is still waiting.
func newQueue[T any](workers int, timeout time.Duration, work func([]*job[T])) *queue[T] {
	ctx, stop := context.WithCancel(context.Background())
	q := &queue[T]{waiting: make(chan *job[T], maxQueueLen), timeout: timeout, stop: stop}
	for range workers {
		q.workers.Go(func() {
			for batch := q.gather(ctx); batch != nil; batch = q.gather(ctx) {
				work(batch)
			}
		})
	}
	return q
}

// Close waits for the batches that are under way.
func (q *queue[T]) Close() error {
	q.stop()
	q.workers.Wait()
	return nil
}

// do waits for a task to be done, but for no longer than the timeout. A caller who hangs
// up does not end the wait, as the task may be under way.
func (q *queue[T]) do(task T) error {
	mine := &job[T]{task: task, deadline: time.Now().Add(q.timeout), done: make(chan error, 1)}
	select {
	case q.waiting <- mine:
	default:
		return errors.New("too many calls are waiting for the database")
	}
	timer := time.NewTimer(q.timeout)
	defer timer.Stop()
	select {
	case err := <-mine.done:
		return err
	case <-timer.C:
		return context.DeadlineExceeded
	}
}

// gather waits for one job, and takes all that are behind it. It returns nil when the context ends.
func (q *queue[T]) gather(ctx context.Context) (batch []*job[T]) {
	select {
	case <-ctx.Done():
		return nil
	case first := <-q.waiting:
		batch = append(batch, first)
	}
	// The scheduler runs a woken worker next, ahead of requests that are about to add their
	// own jobs. Yielding to them makes for fewer and larger batches, and is free when idle.
	runtime.Gosched()
	for len(batch) < maxBatchSize {
		select {
		case next := <-q.waiting:
			batch = append(batch, next)
		default:
			return batch
		}
	}
	return batch
}

// withoutAbandoned drops the jobs whose callers have stopped waiting.
func withoutAbandoned[T any](batch []*job[T]) []*job[T] {
	now := time.Now()
	return slices.DeleteFunc(batch, func(waiting *job[T]) bool { return now.After(waiting.deadline) })
}

func tasksOf[T any](batch []*job[T]) []T {
	tasks := make([]T, len(batch))
	for i, waiting := range batch {
		tasks[i] = waiting.task
	}
	return tasks
}
