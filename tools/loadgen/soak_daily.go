package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net"
	"time"
)

// visitDaily makes signed-in visits to the daily until ctx ends. Each comes straight from
// an address of its own, on a new connection, so a server that locked them out would fail.
func (s *soak) visitDaily(ctx context.Context, daily connector) error {
	for ctx.Err() == nil {
		began := time.Now()
		err := s.visitDailyOnce(ctx, daily)
		if err != nil && s.isCalmSince(began) && !over(ctx) {
			return fmt.Errorf("a visit to the daily: %w", err)
		}
		sleep(ctx, usualPause)
	}
	return nil
}

func (s *soak) visitDailyOnce(ctx context.Context, daily connector) error {
	sent := time.Now()
	conn, err := s.dialFrom(ctx, net.IPv4(127, 1, byte(rand.IntN(256)), byte(1+rand.IntN(254))))
	if err != nil {
		return err
	}
	defer conn.Close()
	if err := conn.SetDeadline(sent.Add(replyLimit)); err != nil {
		return err
	}
	visit := daily(newWire(conn, s.addr))
	for done := false; !done; sent = time.Now() {
		if done, err = visit.step(); err != nil {
			return err
		}
		s.requests.Add(1)
		if s.isCalmSince(sent) {
			s.treatment.record(false, false, time.Since(sent))
		}
		sleep(ctx, usualPause)
	}
	return nil
}
