package sqlstore

import (
	"context"
	"strings"

	"github.com/google/uuid"

	"fivesix/internal/calendar"
	"fivesix/internal/store"
)

// A year's leaderboard for a full group would read 365,000 result rows. So the dailies that count are also packed into
// scorecards: one row for each player and stretch of daysOnCard days. An entry is four characters, each offset from
// '0': the day within the stretch, whether it was won, its attempts and its hints.
const (
	daysOnCard = 64
	entryWidth = 4
)

func addToScorecard(game *store.Game) *statement {
	score := game.Score()
	entry := [entryWidth]byte{'0' + byte(game.Day%daysOnCard), '0', '0' + byte(score.Attempts), '0' + byte(score.Hints)}
	if score.Won {
		entry[1] = '1'
	}
	return newStatement(`INSERT INTO scorecards (player, language, boards, stretch, entries) VALUES ($1, $2, $3, $4, $5)
		ON CONFLICT (player, language, boards, stretch) DO UPDATE SET entries = scorecards.entries || excluded.entries`,
		game.Owner[:], strings.ToLower(game.Language), game.State.Boards(), int(game.Day/daysOnCard), string(entry[:]))
}

type scorecard struct {
	player  uuid.UUID
	stretch int
	entries string
}

func scanScorecard(row row) (card scorecard, err error) {
	err = row.Scan(fixedBytes(card.player[:]), &card.stretch, &card.entries)
	return card, err
}

func (c scorecard) dayOf(entry string) calendar.Day {
	return calendar.Day(c.stretch*daysOnCard + int(entry[0]-'0'))
}

// DailyScores implements store.Groups.
func (s *Store) DailyScores(ctx context.Context, group store.Group, boards int, from, to calendar.Day) (map[uuid.UUID][]store.DailyScore, error) {
	cards, err := queryAll(ctx, s.slowRead, scanScorecard, `SELECT members.player, stretch, entries FROM members CROSS JOIN scorecards
		WHERE group_id = $1 AND scorecards.player = members.player AND language = $2 AND boards = $5 AND stretch BETWEEN $3 AND $4`,
		group.ID[:], strings.ToLower(group.Language), int(from/daysOnCard), int(to/daysOnCard), boards)
	scores := map[uuid.UUID][]store.DailyScore{}
	for _, card := range cards {
		scores[card.player] = card.appendScores(scores[card.player], from, to)
	}
	return scores, err
}

func (c scorecard) appendScores(scores []store.DailyScore, from, to calendar.Day) []store.DailyScore {
	for entry := c.entries; len(entry) >= entryWidth; entry = entry[entryWidth:] {
		if day := c.dayOf(entry); from <= day && day <= to {
			scores = append(scores, store.DailyScore{Won: entry[1] == '1', Attempts: entry[2] - '0', Hints: entry[3] - '0'})
		}
	}
	return scores
}
