package sqlstore

import (
	"context"
	"slices"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/store"
)

const selectGroup = `SELECT id, name, language, invite_code, created_at FROM groups`

func scanGroup(row row) (group store.Group, err error) {
	err = row.Scan(fixedBytes(group.ID[:]), &group.Name, &group.Language, &group.InviteCode, optionalMillis{&group.CreatedAt})
	return group, err
}

// lockGroup lets the transaction see all who have joined or left on other replicas.
func (t *tx) lockGroup(id uuid.UUID) (store.Group, error) {
	return queryOne(t.ctx, t.run, scanGroup, selectGroup+` WHERE id = $1`+forUpdate, id[:])
}

func (t *tx) addMember(m store.Membership) {
	t.enqueue(`INSERT INTO members (group_id, player, place, spectator, key_hash, body_hash)
		VALUES ($1, $2, (SELECT coalesce(max(place), 0) + 1 FROM members WHERE group_id = $1), $3, $4, $5)`,
		m.Group[:], m.Player[:], m.Spectator, nullable(m.Fingerprint.Key), nullable(m.Fingerprint.Body))
	t.enqueue(`UPDATE groups SET code_holders = code_holders + 1 WHERE id = $1`, m.Group[:])
}

// CreateGroup implements store.Groups.
func (s *Store) CreateGroup(ctx context.Context, group store.Group, founder store.Membership, limits store.GroupLimits) error {
	return s.withPlayer(ctx, founder.Player, func(t *tx, _ *store.Player) error {
		t.enqueue(`INSERT INTO groups (id, name, language, invite_code, created_at) VALUES ($1, $2, $3, $4, $5)`,
			group.ID[:], group.Name, group.Language, group.InviteCode, millisOrZero(group.CreatedAt))
		// The membership comes before the limit, so that a retry is told of its conflict.
		t.addMember(founder)
		groups, err := t.count(`SELECT count(*) FROM members WHERE player = $1`, founder.Player[:])
		if groups > limits.Groups {
			return store.ErrTooManyGroups
		}
		return err
	})
}

// Join implements store.Groups.
func (s *Store) Join(ctx context.Context, invited store.Group, player uuid.UUID, limits store.GroupLimits) error {
	return s.withPlayer(ctx, player, func(t *tx, _ *store.Player) error {
		memberships, err := membershipsOf(ctx, t.run, player)
		if err != nil {
			return err
		}
		group, err := t.lockGroup(invited.ID)
		if err != nil {
			return err
		}
		members, err := t.count(`SELECT count(*) FROM members WHERE group_id = $1 AND NOT spectator`, group.ID[:])
		switch {
		case err != nil:
			return err
		case group.InviteCode != invited.InviteCode:
			return store.ErrNotFound
		case slices.ContainsFunc(memberships, func(m store.Membership) bool { return m.Group == group.ID }):
			return nil
		case members >= limits.Members:
			return store.ErrGroupFull
		case len(memberships) >= limits.Groups:
			return store.ErrTooManyGroups
		}
		t.addMember(store.Membership{Group: group.ID, Player: player})
		return nil
	})
}

// UpdateGroup implements store.Groups. A trigger deletes a group that is left empty.
func (s *Store) UpdateGroup(ctx context.Context, id uuid.UUID, change store.GroupChange) error {
	return s.transact(ctx, func(t *tx) error {
		if _, err := t.lockGroup(id); err != nil {
			return err
		}
		if change.Name != nil {
			t.enqueue(`UPDATE groups SET name = $2 WHERE id = $1`, id[:], *change.Name)
		}
		if change.Appoint != nil {
			t.enqueue(`UPDATE members SET appointed = (player = $2) WHERE group_id = $1 AND (appointed OR player = $2)`, id[:], change.Appoint[:])
		}
		const inside = `(SELECT count(*) FROM members WHERE group_id = $1)`
		renew := `UPDATE groups SET invite_code = $2, code_holders = ` + inside + ` WHERE id = $1`
		if change.Remove != nil {
			t.enqueue(`DELETE FROM members WHERE group_id = $1 AND player = $2`, id[:], change.Remove[:])
			renew += ` AND code_holders > ` + inside
		}
		if change.InviteCode != nil {
			t.enqueue(renew, id[:], *change.InviteCode)
		}
		return nil
	})
}

// DeleteGroup implements store.Groups.
func (s *Store) DeleteGroup(ctx context.Context, id uuid.UUID) error {
	_, err := s.execOne(ctx, `DELETE FROM groups WHERE id = $1`, id[:])
	return err
}

// Group implements store.Groups.
func (s *Store) Group(ctx context.Context, id uuid.UUID) (store.Group, error) {
	return queryOne(ctx, s.fastRead, scanGroup, selectGroup+` WHERE id = $1`, id[:])
}

const (
	livingMembers = ` FROM members JOIN players ON id = members.player WHERE group_id = $1 AND expires_at > $2`
	canOwn        = ` AND NOT banned AND (external_id IS NOT NULL
		OR EXISTS (SELECT 1 FROM devices WHERE devices.player = players.id)
		OR EXISTS (SELECT 1 FROM recovery_codes WHERE recovery_codes.player = players.id)
		OR EXISTS (SELECT 1 FROM passkeys WHERE passkeys.player = players.id))`
	firstInLine = ` ORDER BY appointed DESC, place LIMIT 1`
)

// GroupOverview implements store.Groups.
func (s *Store) GroupOverview(ctx context.Context, id uuid.UUID, now time.Time) (store.GroupOverview, error) {
	return queryOne(ctx, s.slowRead, func(row row) (o store.GroupOverview, err error) {
		err = row.Scan(fixedBytes(o.Owner[:]), &o.OwnerName, &o.Size)
		return o, err
	}, `SELECT id, `+shownName+`, (SELECT count(*) FROM members WHERE group_id = $1 AND NOT spectator) FROM players
		WHERE id = coalesce((SELECT id`+livingMembers+canOwn+firstInLine+`), (SELECT id`+livingMembers+firstInLine+`))`, id[:], now.UnixMilli())
}

// PossibleOwners implements store.Groups.
func (s *Store) PossibleOwners(ctx context.Context, group uuid.UUID, now time.Time) ([]uuid.UUID, error) {
	return queryAll(ctx, s.slowRead, func(row row) (id uuid.UUID, err error) {
		err = row.Scan(fixedBytes(id[:]))
		return id, err
	}, `SELECT id`+livingMembers+canOwn, group[:], now.UnixMilli())
}

// GroupsBefore implements store.Groups.
func (s *Store) GroupsBefore(ctx context.Context, before store.Cursor, limit int) ([]store.Group, error) {
	return queryAll(ctx, s.slowRead, scanGroup, selectGroup+` WHERE (created_at, id) < ($1, $2) ORDER BY created_at DESC, id DESC LIMIT $3`,
		millisOrZero(before.CreatedAt), before.ID[:], limit)
}

// GroupByCode implements store.Groups.
func (s *Store) GroupByCode(ctx context.Context, code string) (store.Group, error) {
	return queryOne(ctx, s.fastRead, scanGroup, selectGroup+` WHERE invite_code = $1`, code)
}

// Memberships implements store.Groups.
func (s *Store) Memberships(ctx context.Context, player uuid.UUID) ([]store.Membership, error) {
	return membershipsOf(ctx, s.fastRead, player)
}

func membershipsOf(ctx context.Context, run runner, player uuid.UUID) ([]store.Membership, error) {
	return queryAll(ctx, run, func(row row) (m store.Membership, err error) {
		m.Player = player
		err = row.Scan(fixedBytes(m.Group[:]), &m.Spectator, fixedBytes(m.Fingerprint.Key[:]), fixedBytes(m.Fingerprint.Body[:]))
		return m, err
	}, `SELECT group_id, spectator, key_hash, body_hash FROM members WHERE player = $1`, player[:])
}

const memberColumns = `player, ` + shownName + `, spectator, banned, players.expires_at`

// memberFields is where memberColumns are scanned to.
func memberFields(m *store.Member) []any {
	return []any{fixedBytes(m.ID[:]), &m.Name, &m.Spectator, &m.Banned, millis{&m.ExpiresAt}}
}

// Members implements store.Groups.
func (s *Store) Members(ctx context.Context, group uuid.UUID) ([]store.Member, error) {
	return queryAll(ctx, s.slowRead, func(row row) (m store.Member, err error) {
		err = row.Scan(memberFields(&m)...)
		return m, err
	}, `SELECT `+memberColumns+` FROM members JOIN players ON id = player WHERE group_id = $1 ORDER BY place`, group[:])
}
