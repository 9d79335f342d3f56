package schedule

import (
	"context"
	"slices"

	"fivesix/internal/apperr"
	"fivesix/internal/calendar"
	"fivesix/internal/catalog"
	"fivesix/internal/engine"
)

// maxCheckedWords is as many words as one listing of the schedule has dates.
const maxCheckedWords = 400

// Check is what an editor should know of a word before scheduling it.
type Check struct {
	Fault error // why it cannot be a daily at all; if it is not nil, the rest is zero

	Secret  string // as the board would spell it
	Source  engine.Source
	Blocked bool
	Days    []calendar.Day // that have it already, or had it when someone began them, in order
}

// Check looks at typed words, and changes nothing.
func (s *Service) Check(ctx context.Context, code *string, typed []string) ([]Check, error) {
	if len(typed) > maxCheckedWords {
		return nil, apperr.InvalidField("words", "must have %d words or fewer", maxCheckedWords)
	}
	language, err := s.catalog.Offered(code)
	if err != nil {
		return nil, err
	}
	draws, err := s.store.Draws(ctx, language.Code)
	if err != nil {
		return nil, err
	}
	days := map[engine.Word][]calendar.Day{}
	for _, draw := range draws {
		if len(draw.Secrets) == 1 || draw.Chosen { // a drawn word among several is no repeat worth a flag
			for _, secret := range draw.Secrets {
				days[secret] = append(days[secret], draw.Day)
			}
		}
	}

	checks := make([]Check, len(typed))
	for i, text := range typed {
		start, err := catalog.NewDailyGame(language, false, text)
		if err != nil {
			checks[i].Fault = err
			continue
		}
		secret := start.Secret()
		checks[i] = Check{
			Secret: secret.String(), Source: catalog.SourceOf(language, secret),
			Blocked: language.Blocked(secret), Days: slices.Compact(slices.Sorted(slices.Values(days[secret]))),
		}
	}
	return checks, nil
}
