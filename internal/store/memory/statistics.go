package memory

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/calendar"
	"fivesix/internal/store"
)

type outcome struct {
	created place
	took    time.Duration
	day     int32
	score   uint8
	hints   uint8
	daily   bool
}

// outcomes are a player's scores in one language, earliest first. An element is
// never overwritten, so a reader can go through a long list after releasing the
// lock. A change anywhere but at the end therefore copies the list, but is rare.
type outcomes []outcome

func (o outcomes) find(game *store.Game) int {
	at, _ := slices.BinarySearchFunc(o, byCreation(game), func(e outcome, p place) int { return e.created.compare(p) })
	return at
}

func (o outcomes) with(game *store.Game) outcomes {
	added := outcome{
		created: byCreation(game), took: game.Took, day: int32(game.Day), score: uint8(game.Score()), hints: uint8(game.HintsUsed()),
		daily: game.Kind == store.Daily,
	}
	at := o.find(game)
	if at == len(o) {
		return append(o, added)
	}
	return slices.Concat(o[:at], outcomes{added}, o[at:])
}

func (o outcomes) without(game *store.Game) outcomes {
	at := o.find(game)
	if at == len(o)-1 {
		return slices.Clip(o[:at])
	}
	return slices.Concat(o[:at], o[at+1:])
}

// languageOutcomes is an entry in a player's short list of languages. A map for each
// player would be most of their size, and of the garbage collector's work.
type languageOutcomes struct {
	language string
	outcomes outcomes
}

// outcomesIn adds the language to the player's list if it is not there.
func (p *player) outcomesIn(language string) *outcomes {
	at := slices.IndexFunc(p.outcomes, func(each languageOutcomes) bool { return strings.EqualFold(each.language, language) })
	if at < 0 {
		at = len(p.outcomes)
		p.outcomes = append(p.outcomes, languageOutcomes{language: language})
	}
	return &p.outcomes[at].outcomes
}

// Outcomes implements store.Statistics.
func (s *Store) Outcomes(_ context.Context, player uuid.UUID, language string) ([]store.Outcome, error) {
	kept := s.outcomesOf(player, language)
	if len(kept) > store.FewOutcomes {
		return nil, store.ErrTooMany
	}
	return kept.unpack(), nil
}

// AllOutcomes implements store.Statistics.
func (s *Store) AllOutcomes(_ context.Context, player uuid.UUID, language string) ([]store.Outcome, error) {
	return s.outcomesOf(player, language).unpack(), nil
}

func (s *Store) outcomesOf(player uuid.UUID, language string) outcomes {
	s.mu.Lock()
	defer s.mu.Unlock()
	if p := s.player(player); p != nil {
		for _, each := range p.outcomes {
			if strings.EqualFold(each.language, language) {
				return each.outcomes
			}
		}
	}
	return nil
}

func (o outcomes) unpack() []store.Outcome {
	all := make([]store.Outcome, len(o))
	for i, each := range o {
		all[i] = store.Outcome{
			Score: int(each.score), Daily: each.daily, Day: calendar.Day(each.day),
			CreatedAt: time.UnixMilli(each.created.millis).UTC(), Took: each.took,
		}
	}
	return all
}
