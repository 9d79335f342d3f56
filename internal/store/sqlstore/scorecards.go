package sqlstore

import (
	"context"
	"math/bits"
	"strconv"
	"strings"

	"github.com/google/uuid"

	"fivesix/internal/calendar"
	"fivesix/internal/store"
)

// Triggers keep the table scorecards. migrations/postgres/008_groups.sql has its format.
const (
	daysOnCard = 128
	scoreBits  = 4
	hintBits   = 10
)

type scorecard struct {
	player  uuid.UUID
	stretch int
	entries string
}

// DailyScores implements store.Groups.
func (s *Store) DailyScores(ctx context.Context, group store.Group, from, to calendar.Day) (map[uuid.UUID][]store.DailyScore, error) {
	cards, err := report(ctx, s, func(row row) (card scorecard, err error) {
		err = row.Scan(&card.player, &card.stretch, &card.entries)
		return card, err
	}, `SELECT members.player, stretch, entries FROM members CROSS JOIN scorecards
		WHERE group_id = $1 AND scorecards.player = members.player AND language = lower($2) AND stretch BETWEEN $3 AND $4`,
		group.ID[:], group.Language, int(from/daysOnCard), int(to/daysOnCard))
	if err != nil {
		return nil, err
	}
	scores := map[uuid.UUID][]store.DailyScore{}
	for _, card := range cards {
		if scores[card.player], err = card.appendScores(scores[card.player], from, to); err != nil {
			return nil, err
		}
	}
	return scores, nil
}

func (c scorecard) appendScores(scores []store.DailyScore, from, to calendar.Day) ([]store.DailyScore, error) {
	for text := range strings.SplitSeq(c.entries, " ") {
		entry, err := strconv.Atoi(text)
		if err != nil {
			return nil, errDamaged
		}
		score, hintTurns := entry%(1<<scoreBits), entry>>scoreBits%(1<<hintBits)
		if day := calendar.Day(c.stretch*daysOnCard + entry>>(scoreBits+hintBits)); from <= day && day <= to {
			scores = append(scores, store.DailyScore{Day: int32(day), Score: uint8(score), Hints: uint8(bits.OnesCount(uint(hintTurns)))})
		}
	}
	return scores, nil
}
