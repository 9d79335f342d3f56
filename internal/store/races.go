package store

import (
	"context"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/apperr"
	"fivesix/internal/engine"
)

// The reasons for which a race's roster cannot change.
var (
	ErrRaceStarted = apperr.Conflict("race_started", "the race has started")
	ErrRaceFull    = apperr.Conflict("race_full", "the race has as many racers as it may")
	ErrRemoved     = apperr.Forbidden("removed_from_race", "the host has removed you from this race and its rematches")
)

// Race is a word and a clock for those who have entered.
type Race struct {
	ID           uuid.UUID
	Language     string
	InitialState engine.Game // each racer's game before its first move
	TimeLimit    time.Duration
	// A rematch draws its word as this one was drawn.
	AnyLength, NoRepeats bool
	// ChosenFrom is where the host's own word was found. It is zero if the word was drawn.
	ChosenFrom engine.Source
	// DictionaryWaived means that the dictionary is off only because it lacks the host's word.
	DictionaryWaived bool

	StartsAt  time.Time // zero until it is started
	ExpiresAt time.Time
	Next      uuid.UUID // its rematch, if it has one
	// Version rises with each write to the race, to its roster or to one of its games.
	// A change to a player, or their deletion, may leave it as it is.
	Version int
}

// Chosen reports whether the race's word is its host's own.
func (r *Race) Chosen() bool { return r.ChosenFrom != engine.UnknownSource }

// RaceLimits are checked in the same step as the write that could exceed them.
type RaceLimits struct {
	Racers   int
	Entrants int // which counts those who were removed
}

// Entry is a player's place in a race.
type Entry struct {
	Player      uuid.UUID
	Spectator   bool        // they may host the race, and get no game
	Fingerprint Fingerprint // of the request with which they made the race, if they did
	AwayFrom    time.Time   // when a place that is kept for them lapses, or zero if they are here
}

// Entrant is a player as their race sees them.
type Entrant struct {
	Member
	AwayFrom time.Time // as in their Entry
	Removed  bool
	Game     *Game // nil if they have none
	// A winner's Rank is the order in which their win was saved, from 1, so no replicas' clocks are compared.
	// Their Took is their
	// game's, or that of the winner before them if it is more, as replicas' clocks differ.
	Rank int
	Took time.Duration
}

// Races keeps races. A race is deleted when the last player in it leaves or is deleted. Its
// games are played through Games, whose UpdateGame saves one as UpdateRaceGames does.
type Races interface {
	// CreateRace adds a race with its first entrant. It returns ErrConflict if that player has
	// another entry with the same key in its fingerprint, and ErrNotFound if they are gone.
	CreateRace(ctx context.Context, race Race, host Entry) error

	// CreateRematch is CreateRace, and makes the new race the Next of an earlier one, whose removals it
	// inherits. It returns ErrConflict if the earlier one is gone, or its Next is no longer as given.
	CreateRematch(ctx context.Context, earlier, race Race, entries []Entry) error

	// ReplaceRaceWord saves a race's InitialState, ChosenFrom and DictionaryWaived. It returns
	// ErrNotFound if the race is gone, and ErrRaceStarted.
	ReplaceRaceWord(ctx context.Context, race Race) error

	// JoinRace enters a player, unless they have entered already. It returns ErrNotFound if the
	// race or the player is gone, ErrRaceStarted, ErrRemoved, and ErrRaceFull at a limit.
	JoinRace(ctx context.Context, id uuid.UUID, entry Entry, limits RaceLimits) error

	// SetAway changes an entrant's AwayFrom. It returns ErrNotFound if the race is gone.
	SetAway(ctx context.Context, id, player uuid.UUID, from time.Time) error

	// RemoveRacer marks a player as removed, even one who is not in the race. It leaves their game as it is. It returns
	// ErrNotFound if the race or the player is gone, and ErrRaceFull if they would be one entrant too many.
	RemoveRacer(ctx context.Context, id, player uuid.UUID, limits RaceLimits) error

	// LeaveRace takes out a player, who need not be in the race, unless they were removed. It returns
	// ErrNotFound if the race is gone, and ErrRaceStarted.
	LeaveRace(ctx context.Context, id, player uuid.UUID) error

	// StartRace saves a race's StartsAt and ExpiresAt, and adds its racers' games. It returns
	// ErrConflict if the stored race is gone or at another version, and ErrNotFound if a
	// game's owner is gone.
	StartRace(ctx context.Context, race Race, games []Game) error

	// UpdateRaceGames is UpdateGame for some games of one race, of which it saves all or none.
	// It ranks each that is won. The race may be gone.
	UpdateRaceGames(ctx context.Context, games []Game) error

	// Race returns a race and its entrants, in the order in which they joined, or ErrNotFound.
	// The games are read at one instant, which is no earlier than the race's version.
	Race(ctx context.Context, id uuid.UUID) (Race, []Entrant, error)

	// RaceByKey finds a player's entry whose fingerprint has a key, or returns ErrNotFound.
	RaceByKey(ctx context.Context, player uuid.UUID, key Digest) (race uuid.UUID, _ Fingerprint, _ error)

	// RaceVersions returns the versions of some thousands of races, and may leave out any that
	// is gone. It is not atomic.
	RaceVersions(ctx context.Context, ids []uuid.UUID) (map[uuid.UUID]int, error)
}
