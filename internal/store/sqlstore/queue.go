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
	largestGroup = 256
	longestQueue = 4096
)

// job is a task in a queue, with the way back to whoever waits for it.
type job[T any] struct {
	task     T
	deadline time.Time
	done     chan error
}

// queue gathers the tasks that arrive while its workers are busy, and hands them over
// as one group. It has no timer: a lone task goes at once, and groups grow only with load.
type queue[T any] struct {
	waiting chan *job[T]
	close   func()
}

// newQueue starts a goroutine for each worker. A worker must answer every job that it is given.
func newQueue[T any](workers ...func([]*job[T])) *queue[T] {
	q := &queue[T]{waiting: make(chan *job[T], longestQueue)}
	ctx, stop := context.WithCancel(context.Background())
	var running sync.WaitGroup
	for _, work := range workers {
		running.Go(func() {
			for group := q.gather(ctx); group != nil; group = q.gather(ctx) {
				if group = withoutAbandoned(group); len(group) > 0 {
					work(group)
				}
			}
		})
	}
	q.close = func() { stop(); running.Wait() }
	return q
}

// do waits for a task to be done, but for no longer than patience. A caller who hangs
// up does not end the wait, as the task may be under way.
func (q *queue[T]) do(task T) error {
	mine := &job[T]{task: task, deadline: time.Now().Add(patience), done: make(chan error, 1)}
	select {
	case q.waiting <- mine:
	default:
		return errors.New("too many calls are waiting for the database")
	}
	timeout := time.NewTimer(patience)
	defer timeout.Stop()
	select {
	case err := <-mine.done:
		return err
	case <-timeout.C:
		return context.DeadlineExceeded
	}
}

// gather waits for one job, and takes all that are behind it. It returns nil when the context ends.
func (q *queue[T]) gather(ctx context.Context) (group []*job[T]) {
	select {
	case <-ctx.Done():
		return nil
	case first := <-q.waiting:
		group = append(group, first)
	}
	// The scheduler runs a woken worker next, ahead of requests that are about to add their
	// own jobs. Yielding to them makes for fewer and larger groups, and is free when idle.
	runtime.Gosched()
	for len(group) < largestGroup {
		select {
		case next := <-q.waiting:
			group = append(group, next)
		default:
			return group
		}
	}
	return group
}

// withoutAbandoned drops the jobs whose callers have stopped waiting.
func withoutAbandoned[T any](group []*job[T]) []*job[T] {
	now := time.Now()
	return slices.DeleteFunc(group, func(each *job[T]) bool { return now.After(each.deadline) })
}

func tasksOf[T any](group []*job[T]) []T {
	tasks := make([]T, len(group))
	for i, each := range group {
		tasks[i] = each.task
	}
	return tasks
}
