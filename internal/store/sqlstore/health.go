package sqlstore

import "context"

// Ping implements store.Health. It writes, because a database that is out of disk
// can still be read. So small a write may fit where a game does not, so Ping also
// fails for a short while after a move has failed.
func (s *Store) Ping(ctx context.Context) error {
	if err := s.moves.recentFailure(); err != nil {
		return err
	}
	_, err := s.chore(ctx, `UPDATE heartbeat SET beats = beats + 1`)
	return err
}
