package sqlstore

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/calendar"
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

// kindOf reads a store.Kind back from the columns that encode it. A practice game
// has no puzzle, and only a daily has a day.
func kindOf(puzzle uuid.UUID, day calendar.Day) store.Kind {
	switch {
	case isDaily(day):
		return store.Daily
	case puzzle != uuid.Nil:
		return store.Challenge
	default:
		return store.Practice
	}
}

func isDaily(day calendar.Day) bool { return day != 0 }

// millis scans Unix milliseconds into a time.
type millis struct{ time *time.Time }

func (m millis) Scan(value any) error {
	count, ok := value.(int64)
	if !ok {
		return fmt.Errorf("a time is stored as %T", value)
	}
	*m.time = time.UnixMilli(count).UTC()
	return nil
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

// hash scans bytes into an array's slice. NULL leaves it as it is.
type hash []byte

func (h hash) Scan(value any) error {
	stored, ok := value.([]byte)
	if value != nil && (!ok || len(stored) != len(h)) {
		return fmt.Errorf("a stored hash does not have %d bytes", len(h))
	}
	copy(h, stored)
	return nil
}

// state is the columns from which an engine.Game is rebuilt.
type state struct {
	rules                       engine.Rules
	difficulty, secret, guesses string
	resigned                    bool
}

var errDamaged = errors.New("a stored game or puzzle is damaged")

func (s state) restore() (engine.Game, error) {
	var guesses []engine.Word
	for guess := range strings.FieldsSeq(s.guesses) {
		guesses = append(guesses, engine.WordOf(guess))
	}
	secret := engine.WordOf(s.secret)
	difficulty, known := engine.ParseDifficulty(s.difficulty)
	s.rules.WordLength, s.rules.Difficulty = secret.Len(), difficulty
	game, err := engine.Restore(s.rules, []engine.Word{secret}, guesses, s.resigned)
	if err != nil || !known {
		return game, errDamaged
	}
	return game, nil
}
