// Package calendar counts the dates of the daily puzzle, and knows which of
// them can be played at a given moment.
package calendar

import (
	"time"
	_ "time/tzdata" // for machines and images that have no zone files
)

// Clock tells the time. The server's is time.Now, and tests bring their own.
type Clock func() time.Time

// Now is the time as the store keeps it: in UTC and in whole milliseconds.
func (c Clock) Now() time.Time { return c().UTC().Truncate(time.Millisecond) }

// Today is the date in a time zone.
func (c Clock) Today(zone *time.Location) Day { return DayOf(c().In(zone)) }

// Day is a date, counted so that 2025-01-01 is day 1. The count is stored, so
// it can never change.
type Day int

const secondsInDay = 24 * 60 * 60

var dayZero = time.Date(2024, time.December, 31, 0, 0, 0, 0, time.UTC)

// DayOf is the date in the time's own zone. It counts dates and not hours, so
// daylight saving makes no difference.
func DayOf(t time.Time) Day {
	year, month, day := t.Date()
	midnight := time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
	return Day((midnight.Unix() - dayZero.Unix()) / secondsInDay)
}

func (d Day) String() string { return d.midnight().Format(time.DateOnly) }

// The time zones in which a date begins first and ends last are this far from UTC.
const earliestZone, latestZone = 14 * time.Hour, -12 * time.Hour

// OpensAt is when the date begins somewhere on Earth.
func (d Day) OpensAt() time.Time { return d.midnight().Add(-earliestZone) }

// ClosesAt is when the date has ended everywhere.
func (d Day) ClosesAt() time.Time { return (d + 1).midnight().Add(-latestZone) }

func (d Day) midnight() time.Time { return time.Unix(dayZero.Unix()+int64(d)*secondsInDay, 0).UTC() }

// OpenDays are the first and last dates that are today somewhere on Earth.
func OpenDays(now time.Time) (first, last Day) {
	return DayOf(now.UTC().Add(latestZone)), DayOf(now.UTC().Add(earliestZone))
}

// CountsForStreak reports whether a game of this date, started at begun, affects streaks. It does not
// if the date had already ended in every time zone.
func (d Day) CountsForStreak(begun time.Time) bool { return begun.Before(d.ClosesAt()) }
