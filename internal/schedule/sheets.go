package schedule

import (
	"strings"
	"time"

	"fivesix/internal/apperr"
	"fivesix/internal/calendar"
	"fivesix/internal/words"
)

// SheetRow is a row of an editor's paste.
type SheetRow struct {
	words.Row
	Day calendar.Day // zero if the row has no date, or one that cannot be read
}

// ReadSheet reads the words of a paste, with their dates, clues, notes and links. It checks none of them, and changes nothing.
func (s *Service) ReadSheet(text string) ([]SheetRow, []words.Skipped, error) {
	tooLong := apperr.InvalidField("text", "must have %d words or fewer", maxCheckedWords)
	if strings.Count(text, "\n") > 10*maxCheckedWords {
		return nil, nil, tooLong
	}
	rows, skipped, err := words.ReadPaste(text)
	if err != nil {
		return nil, nil, apperr.InvalidField("text", "cannot be read: %v", err)
	} else if len(rows) > maxCheckedWords {
		return nil, nil, tooLong
	}
	today := s.clock.Today(time.UTC)
	dayFirst, monthFirst := withDays(rows, dayFirstLayouts, today), withDays(rows, monthFirstLayouts, today)
	if strain(monthFirst, today) < strain(dayFirst, today) {
		return monthFirst, skipped, nil
	}
	return dayFirst, skipped, nil
}

// The layouts are for a date whose parts have a space between them.
var (
	plainLayouts      = []string{"2006 1 2", "2 Jan 2006", "2 Jan 06", "Jan 2 2006", "2 Jan", "Jan 2"}
	dayFirstLayouts   = append([]string{"2 1 2006", "2 1 06", "2 1"}, plainLayouts...)
	monthFirstLayouts = append([]string{"1 2 2006", "1 2 06", "1 2"}, plainLayouts...)
)

func withDays(rows []words.Row, layouts []string, today calendar.Day) []SheetRow {
	dated := make([]SheetRow, len(rows))
	for i, row := range rows {
		dated[i] = SheetRow{row, parseDay(row.Date, layouts, today)}
	}
	return dated
}

// parseDay gives a date with no year the first such day that is not long past.
func parseDay(text string, layouts []string, today calendar.Day) calendar.Day {
	const longPast = 60
	parts := words.PlainDate(text)
	for _, layout := range layouts {
		date, err := time.Parse(layout, parts)
		if err != nil {
			continue
		}
		if date.Year() > 0 {
			return max(0, calendar.DayOf(date))
		}
		for year := 2025; ; year++ {
			if day := calendar.DayOf(date.AddDate(year, 0, 0)); day >= today-longPast {
				return day
			}
		}
	}
	return 0
}

// strain is how unlikely a reading of the dates is. Nothing in 03/04 says which is the month, but a
// schedule's days are close to each other, and the first is close to today.
func strain(rows []SheetRow, today calendar.Day) (total int) {
	const unreadable = 100_000
	previous := today
	for _, row := range rows {
		if row.Day != 0 {
			total, previous = total+int(max(row.Day-previous, previous-row.Day)), row.Day
		} else if row.Date != "" {
			total += unreadable
		}
	}
	return total
}
