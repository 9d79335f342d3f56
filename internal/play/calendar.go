package play

import (
	"time"
	_ "time/tzdata" // for machines and images that have no zone files
)

// Day is a calendar date, counted so that the first daily is 1.
type Day int

// archiveDays is how many days stay playable once they are over everywhere.
const archiveDays = 365

const secondsInDay = 24 * 60 * 60

var dayZero = time.Date(2024, time.December, 31, 0, 0, 0, 0, time.UTC)

// DayOf is the date on the calendar in the time's own zone. Dates are counted,
// and not hours, so a clock change makes no difference.
func DayOf(t time.Time) Day {
	year, month, day := t.Date()
	return Day((time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() - dayZero.Unix()) / secondsInDay)
}

func (d Day) String() string { return dayZero.AddDate(0, 0, int(d)).Format(time.DateOnly) }

// openDays are the first and last dates that are today somewhere on Earth.
func openDays(now time.Time) (first, last Day) {
	return DayOf(now.UTC().Add(-12 * time.Hour)), DayOf(now.UTC().Add(14 * time.Hour))
}

func (d Day) playable(now time.Time) bool {
	first, last := openDays(now)
	return max(1, first-archiveDays) <= d && d <= last
}
