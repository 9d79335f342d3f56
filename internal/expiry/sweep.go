package expiry

import (
	"context"
	"log/slog"
	"time"
)

const (
	sweepInterval = 10 * time.Second
	// Small batches with pauses between them leave the store free for moves.
	sweepBatch = 500
	sweepPause = 5 * time.Millisecond
)

// Sweep keeps deleting expired games, players and challenges until the
// context ends.
func (s *Service) Sweep(ctx context.Context, log *slog.Logger) {
	for wait := sweepInterval; ; {
		select {
		case <-ctx.Done():
			return
		case <-time.After(wait):
		}
		deleted, err := s.store.DeleteExpired(ctx, s.clock.Now(), sweepBatch)
		if err != nil && ctx.Err() == nil {
			log.Warn("expired games were not deleted", "error", err)
		}
		wait = sweepInterval
		if deleted == sweepBatch {
			wait = sweepPause
		}
	}
}
