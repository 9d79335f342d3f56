package http

import (
	"context"
	"log/slog"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"
)

const (
	sampledPerSecond = 10
	sampledBurst     = 100
)

// sampled is a log for one kind of line that an outage or a single client could
// repeat without end. It keeps a few a second, and says how many it left out.
func sampled(log *slog.Logger, kind string) *slog.Logger {
	return slog.New(sampledHandler{log.Handler(), &sample{log: log, kind: kind, limiter: rate.NewLimiter(sampledPerSecond, sampledBurst)}})
}

type sample struct {
	log     *slog.Logger
	kind    string
	limiter *rate.Limiter
	dropped atomic.Int64
}

func (s *sample) keeps(level slog.Level) bool {
	if s.limiter.Allow() {
		return true
	}
	if s.dropped.Add(1) == 1 {
		time.AfterFunc(time.Second, func() {
			s.log.Log(context.Background(), level, "log lines were left out", "kind", s.kind, "count", s.dropped.Swap(0))
		})
	}
	return false
}

type sampledHandler struct {
	slog.Handler
	sample *sample
}

func (h sampledHandler) Handle(ctx context.Context, line slog.Record) error {
	if !h.sample.keeps(line.Level) {
		return nil
	}
	return h.Handler.Handle(ctx, line)
}

func (h sampledHandler) WithAttrs(attrs []slog.Attr) slog.Handler {
	return sampledHandler{h.Handler.WithAttrs(attrs), h.sample}
}

func (h sampledHandler) WithGroup(name string) slog.Handler {
	return sampledHandler{h.Handler.WithGroup(name), h.sample}
}
