package sqlstore

import (
	"context"
	"strings"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/store"
)

// maxRefusedLen is the characters of one game's refused spellings, after which it takes no more.
const maxRefusedLen = 300

const upsertListPlay = `INSERT INTO list_plays (game, list, player, created_at, refused) VALUES ($1, $2, $3, $4, $5) ON CONFLICT (game) DO UPDATE`

// insertListPlay is for the commit that creates a game. It is empty unless the game is reported.
func insertListPlay(game *store.Game) []*statement {
	if !game.IsReported() {
		return nil
	}
	return []*statement{newStatement(upsertListPlay+` SET created_at = excluded.created_at`, game.ID[:], game.Language, game.Owner[:], game.CreatedAt.UnixMilli(), "")}
}

// AddRefusal implements store.ListPlays. A spelling has only letters, so none is a wildcard.
func (s *Store) AddRefusal(ctx context.Context, game *store.Game, spelling string) error {
	add := newStatement(upsertListPlay+` SET refused = list_plays.refused || excluded.refused
		WHERE length(list_plays.refused) < $6 AND list_plays.refused NOT LIKE '%' || excluded.refused || '%'`,
		game.ID[:], game.Language, game.Owner[:], millisOrZero(game.CreatedAt), spelling+" ", maxRefusedLen)
	return s.write(ctx, &write{first: add})
}

// listGameColumns are gameColumns, for a join.
const listGameColumns = `games.id, owner, puzzle, day, race, games.created_at, games.expires_at, state`

// ListPlays implements store.ListPlays.
func (s *Store) ListPlays(ctx context.Context, code string, since time.Time, before store.Cursor, limit int) ([]store.ListPlay, error) {
	return queryAll(ctx, s.slowRead, func(row row) (play store.ListPlay, err error) {
		var refused string
		play.Game, err = scanGameAnd(row, &refused, &play.Name)
		play.Refused = strings.Fields(refused)
		return play, err
	}, `SELECT `+listGameColumns+`, refused, (SELECT `+shownName+` FROM players WHERE players.id = player)
		FROM list_plays CROSS JOIN games WHERE games.id = game AND list = $1 AND list_plays.created_at >= $2 AND (list_plays.created_at, game) < ($3, $4)
		ORDER BY list_plays.created_at DESC, game DESC LIMIT $5`, code, since.UnixMilli(), before.CreatedAt.UnixMilli(), before.ID[:], limit)
}

// OwnListGames implements store.ListPlays.
func (s *Store) OwnListGames(ctx context.Context, player uuid.UUID, code string) ([]store.Game, error) {
	return queryAll(ctx, s.slowRead, scanGame, `SELECT `+listGameColumns+` FROM list_plays CROSS JOIN games
		WHERE games.id = game AND player = $1 AND list = $2 AND finished ORDER BY list_plays.created_at DESC, game DESC LIMIT $3`, player[:], code, store.MaxOwnListGames)
}

// RefusalsOf implements store.ListPlays.
func (s *Store) RefusalsOf(ctx context.Context, player, after uuid.UUID, limit int) ([]store.Refusals, error) {
	return queryAll(ctx, s.slowRead, func(row row) (refusals store.Refusals, err error) {
		var refused string
		err = row.Scan(fixedBytes(refusals.Game[:]), &refused)
		refusals.Spellings = strings.Fields(refused)
		return refusals, err
	}, `SELECT game, refused FROM list_plays WHERE player = $1 AND game > $2 AND refused <> '' ORDER BY game LIMIT $3`, player[:], after[:], limit)
}
