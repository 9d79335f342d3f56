package sqlstore

import (
	"fmt"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/engine"
	"fivesix/internal/store"
)

// nullable stores the nil id or the zero digest as NULL, which is scanned back as zero.
func nullable(id [16]byte) any {
	if id == uuid.Nil {
		return nil
	}
	return id[:]
}

// millis scans Unix milliseconds into a time. NULL is store.Never.
type millis struct{ time *time.Time }

func (m millis) Scan(value any) error {
	switch count := value.(type) {
	case nil:
		*m.time = store.Never
	case int64:
		*m.time = time.UnixMilli(count).UTC()
	default:
		return fmt.Errorf("a time is stored as %T", value)
	}
	return nil
}

// millisOrNull stores store.Never as NULL, which keeps it out of an index of expiries.
func millisOrNull(t time.Time) any {
	if t.Equal(store.Never) {
		return nil
	}
	return t.UnixMilli()
}

// millisOrZero stores the zero time, which means that it is unknown, as 0.
func millisOrZero(t time.Time) int64 {
	if t.IsZero() {
		return 0
	}
	return t.UnixMilli()
}

// optionalMillis scans what millisOrZero stores.
type optionalMillis millis

func (m optionalMillis) Scan(value any) error {
	if value == int64(0) {
		*m.time = time.Time{}
		return nil
	}
	return millis(m).Scan(value)
}

func milliDuration(count int64) time.Duration { return time.Duration(count) * time.Millisecond }

// fixedBytes scans a blob into a fixed-size array, such as a UUID or a hash. NULL leaves it unchanged.
type fixedBytes []byte

func (h fixedBytes) Scan(value any) error {
	stored, ok := value.([]byte)
	if value != nil && (!ok || len(stored) != len(h)) {
		return fmt.Errorf("a stored hash does not have %d bytes", len(h))
	}
	copy(h, stored)
	return nil
}

// initialStateColumns hold the game that each player of a puzzle or a race begins with.
const initialStateColumns = `max_attempts, difficulty, dictionary, secret`

type initialStateRow struct {
	rules               engine.Rules
	difficulty, secrets string
}

func initialStateValues(game engine.Game) []any {
	rules := game.Rules()
	return []any{rules.MaxAttempts, rules.Difficulty.String(), rules.Dictionary, string(store.AppendWords(nil, game.Secrets()))}
}

// fields is where initialStateColumns are scanned to.
func (s *initialStateRow) fields() []any {
	return []any{&s.rules.MaxAttempts, &s.difficulty, &s.rules.Dictionary, &s.secrets}
}

func (s *initialStateRow) game() (engine.Game, error) {
	secrets := store.ReadWords(nil, s.secrets)
	difficulty, known := engine.ParseDifficulty(s.difficulty)
	if !known || len(secrets) == 0 {
		return engine.Game{}, store.ErrDamaged
	}
	s.rules.WordLength, s.rules.Difficulty = secrets[0].Len(), difficulty
	game, err := engine.New(s.rules, secrets...)
	if err != nil {
		return game, store.ErrDamaged
	}
	return game, nil
}
