package sqlstore

import (
	"context"

	"github.com/google/uuid"

	"fivesix/internal/store"
)

// Writes to groups are chores, because a player's first membership has a trigger go through
// their games. Each locks the group's row first, and then sees all who have joined or left.

// CreateGroup implements store.Groups.
func (s *Store) CreateGroup(ctx context.Context, group store.Group, founder store.Membership, limits store.GroupLimits) error {
	create := &statement{
		query: `INSERT INTO groups (id, name, language, invite_code, joins) VALUES ($1, $2, $3, $4, 1)`,
		args:  []any{group.ID[:], group.Name, group.Language, group.InviteCode},
	}
	return s.chores.write(ctx, group.ID[:], append([]*statement{create}, addMember(founder, limits, store.ErrConflict)...)...)
}

// Join implements store.Groups.
func (s *Store) Join(ctx context.Context, group store.Group, player uuid.UUID, limits store.GroupLimits) error {
	admit := []*statement{
		{
			query: `UPDATE groups SET joins = joins + 1 WHERE id = $1 AND invite_code = $2`,
			args:  []any{group.ID[:], group.InviteCode}, ifNone: store.ErrNotFound,
		},
		{
			query: `UPDATE groups SET joins = joins WHERE id = $1
				AND (SELECT count(*) FROM members WHERE group_id = $1 AND player <> $2 AND NOT spectator) < $3`,
			args: []any{group.ID[:], player[:], limits.Members}, ifNone: store.ErrGroupFull,
		},
	}
	return s.chores.write(ctx, group.ID[:], append(admit, addMember(store.Membership{Group: group.ID, Player: player}, limits, nil)...)...)
}

// addMember fails with ifTaken, unless that is nil, if the membership or its key exists already.
func addMember(m store.Membership, limits store.GroupLimits, ifTaken error) []*statement {
	return []*statement{
		{query: `UPDATE players SET name = name WHERE id = $1`, args: []any{m.Player[:]}, ifNone: store.ErrNotFound},
		{
			query: `INSERT INTO members (group_id, player, place, spectator, key_hash, body_hash)
				SELECT groups.id, players.id, joins, $3, $4, $5 FROM groups, players WHERE groups.id = $1 AND players.id = $2
				ON CONFLICT DO NOTHING`,
			args: []any{m.Group[:], m.Player[:], m.Spectator, nullable(m.Receipt.Key), nullable(m.Receipt.Body)}, ifNone: ifTaken,
		},
		{
			query: `UPDATE groups SET joins = joins WHERE id = $1 AND (SELECT count(*) FROM members WHERE player = $2) <= $3`,
			args:  []any{m.Group[:], m.Player[:], limits.Groups}, ifNone: store.ErrTooManyGroups,
		},
	}
}

// UpdateGroup implements store.Groups.
func (s *Store) UpdateGroup(ctx context.Context, id uuid.UUID, change store.GroupChange) error {
	statements := []*statement{{
		query: `UPDATE groups SET name = coalesce($2, name), invite_code = coalesce($3, invite_code) WHERE id = $1`,
		args:  []any{id[:], change.Name, change.InviteCode}, ifNone: store.ErrNotFound,
	}}
	if change.Remove != nil {
		statements = append(statements, &statement{query: `DELETE FROM members WHERE group_id = $1 AND player = $2`, args: []any{id[:], change.Remove[:]}})
	}
	return s.chores.write(ctx, id[:], statements...)
}

// DeleteGroup implements store.Groups.
func (s *Store) DeleteGroup(ctx context.Context, id uuid.UUID) error {
	return s.chores.write(ctx, id[:], &statement{query: `DELETE FROM groups WHERE id = $1`, args: []any{id[:]}})
}

const selectGroup = `SELECT id, name, language, invite_code FROM groups`

func scanGroup(row row) (group store.Group, err error) {
	err = row.Scan(&group.ID, &group.Name, &group.Language, &group.InviteCode)
	return group, err
}

// Group implements store.Groups.
func (s *Store) Group(_ context.Context, id uuid.UUID) (store.Group, error) {
	return lookUpOne(s, scanGroup, selectGroup+` WHERE id = $1`, id[:])
}

// GroupByCode implements store.Groups.
func (s *Store) GroupByCode(_ context.Context, code string) (store.Group, error) {
	return lookUpOne(s, scanGroup, selectGroup+` WHERE invite_code = $1`, code)
}

// Memberships implements store.Groups.
func (s *Store) Memberships(_ context.Context, player uuid.UUID) ([]store.Membership, error) {
	return lookUpAll(s, func(row row) (m store.Membership, err error) {
		m.Player = player
		err = row.Scan(&m.Group, &m.Spectator, hash(m.Receipt.Key[:]), hash(m.Receipt.Body[:]))
		return m, err
	}, `SELECT group_id, spectator, key_hash, body_hash FROM members WHERE player = $1`, player[:])
}

// Members implements store.Groups.
func (s *Store) Members(ctx context.Context, group uuid.UUID) ([]store.Member, error) {
	return report(ctx, s, func(row row) (m store.Member, err error) {
		err = row.Scan(&m.ID, &m.Name, &m.Spectator, &m.Banned, millis{&m.ExpiresAt})
		return m, err
	}, `SELECT id, `+shownName+`, spectator, banned, expires_at FROM members JOIN players ON id = player
		WHERE group_id = $1 ORDER BY place`, group[:])
}
