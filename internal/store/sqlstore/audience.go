package sqlstore

import (
	"context"
	"slices"
	"strings"

	"github.com/google/uuid"

	"fivesix/internal/calendar"
	"fivesix/internal/store"
)

// cardsAtOnce keeps each query well within the store's timeout, however large the site.
const cardsAtOnce = 20_000

// Audience implements store.Schedule. It reads every scorecard of the language, a player at a time, because
// counters would add a write to each daily that ends.
func (s *Store) Audience(ctx context.Context, language string, from, to calendar.Day) ([]store.Audience, error) {
	days := make([]store.Audience, to-from+1)
	for after := uuid.Nil; ; {
		cards, err := queryAll(ctx, s.slowRead, scanScorecard, `SELECT player, stretch, entries FROM scorecards
			WHERE player > $1 AND language = $2 AND stretch <= $3 ORDER BY player LIMIT $4`,
			after[:], strings.ToLower(language), int(to/daysOnCard), cardsAtOnce)
		if err != nil {
			return nil, err
		}
		isLast := len(cards) < cardsAtOnce
		for len(cards) > 0 {
			own := 1
			for own < len(cards) && cards[own].player == cards[0].player {
				own++
			}
			if own == len(cards) && !isLast {
				break // this player may have more cards
			}
			countPlayer(days, from, cards[:own])
			after, cards = cards[0].player, cards[own:]
		}
		if isLast {
			return days, nil
		}
	}
}

func countPlayer(days []store.Audience, from calendar.Day, cards []scorecard) {
	at := func(day calendar.Day) *store.Audience {
		if day < from || int(day-from) >= len(days) {
			return new(store.Audience)
		}
		return &days[day-from]
	}
	var played []calendar.Day
	for _, card := range cards {
		for entry := card.entries; len(entry) >= entryWidth; entry = entry[entryWidth:] {
			played = append(played, card.dayOf(entry))
		}
	}
	// A day may have dailies of several numbers of boards.
	slices.Sort(played)
	for _, day := range slices.Compact(played) {
		at(day).Players++
	}
	at(played[0]).New++
}
