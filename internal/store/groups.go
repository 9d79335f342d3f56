package store

import (
	"context"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/apperr"
	"fivesix/internal/calendar"
)

// The limits that a write can meet.
var (
	ErrGroupFull     = apperr.Conflict("group_full", "the group has as many members as it may")
	ErrTooManyGroups = apperr.Conflict("too_many_groups", "the player is in as many groups as they may be")
)

// Group is people who compare their dailies in one language.
type Group struct {
	ID         uuid.UUID
	Name       string
	Language   string
	InviteCode string
	CreatedAt  time.Time // zero if it is unknown
}

// GroupOverview is what can be told of a group's members without reading them all.
type GroupOverview struct {
	// Owner is whoever was appointed, or else has been in the group longest, among those who can own it.
	// If nobody can, it is the first of the rest.
	Owner     uuid.UUID
	OwnerName string // empty if they are banned
	Size      int    // not counting a spectator
}

// Membership is a player's place in a group.
type Membership struct {
	Group, Player uuid.UUID
	Spectator     bool        // they run the group, but are not on its leaderboard
	Fingerprint   Fingerprint // of the request with which they made the group, if they did
}

// Member is a player as their group sees them.
type Member struct {
	ID                uuid.UUID
	Name              string // empty if they are banned
	Spectator, Banned bool
	ExpiresAt         time.Time
}

// GroupLimits are checked in the same step as the write that could exceed them.
type GroupLimits struct {
	Members int // of a group, not counting a spectator
	Groups  int // of a player
}

// GroupChange is what to change in a group. What is nil stays as it is.
type GroupChange struct {
	Name, InviteCode *string
	// Remove is a player, who need not be in the group. With it, InviteCode is saved only if someone who
	// was in the group under the old code no longer is. A repeated removal thus keeps the new code.
	Remove  *uuid.UUID
	Appoint *uuid.UUID // a member, in place of any other who was appointed its owner
}

// ScoresInGroups reports whether a game is a daily that was finished while its date was today somewhere on
// Earth. The table of a day that is over thus never changes.
func (g *Game) ScoresInGroups() bool {
	return g.Kind == Daily && g.Finished() && g.CreatedAt.Add(g.Took).Before(g.Day.ClosesAt())
}

// DailyScore is a compact Score, since a year's leaderboard for a full group reads 365,000 of them.
type DailyScore struct {
	Won             bool
	Attempts, Hints uint8
}

// Groups keeps groups. A group is deleted when the last player in it leaves or is deleted.
type Groups interface {
	// CreateGroup adds a group with its first member. It returns ErrConflict if that player
	// has another membership with the same key in its fingerprint, and otherwise as Join does.
	CreateGroup(ctx context.Context, group Group, founder Membership, limits GroupLimits) error

	// Join adds a player to a group, unless they are in it already. It returns ErrNotFound if
	// the player is gone or the group no longer has that invite code, and ErrGroupFull or
	// ErrTooManyGroups at a limit.
	Join(ctx context.Context, group Group, player uuid.UUID, limits GroupLimits) error

	// UpdateGroup changes a group. It returns ErrNotFound if the group is gone.
	UpdateGroup(ctx context.Context, id uuid.UUID, change GroupChange) error

	// DeleteGroup deletes a group. It is no error if there is no such group.
	DeleteGroup(ctx context.Context, id uuid.UUID) error

	// Group returns a group, or ErrNotFound.
	Group(ctx context.Context, id uuid.UUID) (Group, error)

	// GroupOverview passes over players who have expired by now. It returns ErrNotFound if that leaves none.
	GroupOverview(ctx context.Context, id uuid.UUID, now time.Time) (GroupOverview, error)

	// PossibleOwners returns those in a group who can own it: they have not expired by now, are not banned,
	// and have a device, a recovery code, a passkey or an external id with which to come back.
	PossibleOwners(ctx context.Context, group uuid.UUID, now time.Time) ([]uuid.UUID, error)

	// GroupsBefore returns up to limit of all the groups that come before the cursor, newest first.
	GroupsBefore(ctx context.Context, before Cursor, limit int) ([]Group, error)

	// GroupByCode returns the group that has an invite code, or ErrNotFound.
	GroupByCode(ctx context.Context, code string) (Group, error)

	// Memberships returns all of a player's, in any order.
	Memberships(ctx context.Context, player uuid.UUID) ([]Membership, error)

	// Members returns those who are in a group, in the order in which they joined.
	Members(ctx context.Context, group uuid.UUID) ([]Member, error)

	// DailyScores returns the finished dailies of each player in a group, in its language,
	// from one day to another, in any order. It has only those of which ScoresInGroups
	// is true. It may be slow, but delays no other method.
	DailyScores(ctx context.Context, group Group, boards int, from, to calendar.Day) (map[uuid.UUID][]DailyScore, error)
}
