package calendar

import "time"

// archiveDays is how many days stay playable once they are over everywhere.
const archiveDays = 365

// Series is a site's run of dailies. The zero value begins on 2025-01-01.
type Series struct{ daysBefore Day }

// SeriesFrom makes a date daily number 1.
func SeriesFrom(first Day) Series { return Series{daysBefore: first - 1} }

// First is the date of daily number 1.
func (s Series) First() Day { return s.daysBefore + 1 }

// Number is a daily's number, as a share shows it. It is 0 for a date before the first,
// which a game can have if the operator has since moved the first.
func (s Series) Number(day Day) int { return max(0, int(day-s.daysBefore)) }

// Playable reports whether a date is open or in the archive.
func (s Series) Playable(day Day, now time.Time) bool {
	first, last := OpenDays(now)
	// A store takes day 0 to mean no daily, so none can be earlier than day 1.
	return max(1, s.First(), first-archiveDays) <= day && day <= last
}
