package terminal

import (
	"cmp"
	"math"
	"net/url"
	"slices"
	"strings"
	"time"
)

// A race's statuses, in their order.
const waiting, running, finished = "waiting", "running", "finished"

// race is the part of the API's race that is shown.
type race struct {
	ID, Status, Language, Difficulty, Secret string

	HostID      string    `json:"host_id"`
	GameID      string    `json:"game_id"`
	NextRaceID  string    `json:"next_race_id"`
	StartsAt    time.Time `json:"starts_at"`
	EndsAt      time.Time `json:"ends_at"`
	WordLength  int       `json:"word_length"`
	MaxAttempts int       `json:"max_attempts"`
	TimeLimit   int       `json:"time_limit_seconds"`
	EndedByHost bool      `json:"ended_by_host"`
	BoardCount  int       `json:"board_count"`
	Secrets     []string
	Removed     bool
	Racers      []racer
}

type racer struct {
	ID                string `json:"player_id"`
	Name, Status      string
	Feedback, Guesses []string
	Tiles             [][]string
	Boards            []struct{ Feedback []string }
	Rank              int // 0 without a win
	DurationMS        int `json:"duration_ms"`
}

func racePath(id string) string { return "/races/" + url.PathEscape(id) }

func (r race) racer(id string) (_ racer, isIn bool) {
	at := slices.IndexFunc(r.Racers, func(each racer) bool { return each.ID == id })
	if at < 0 {
		return racer{}, false
	}
	return r.Racers[at], true
}

// isBehind is whether a state is older than one already seen, as it may be after reconnecting
// to another replica.
func (r race) isBehind(seen race) bool {
	statuses := []string{waiting, running, finished}
	return slices.Index(statuses, r.Status) < slices.Index(statuses, seen.Status) ||
		slices.ContainsFunc(r.Racers, func(now racer) bool {
			before, _ := seen.racer(now.ID)
			return len(now.Feedback) < len(before.Feedback)
		})
}

// solvedAfter counts the boards that so many guesses had solved.
func (r racer) solvedAfter(guesses int) (solved int) {
	for _, board := range r.Boards {
		if rows := board.Feedback; len(rows) > 0 && len(rows) <= guesses && strings.Trim(rows[len(rows)-1], "C") == "" {
			solved++
		}
	}
	return solved
}

// label is what a racer is called on the screen of the player whose id is me.
func (r racer) label(me string) string {
	name := cmp.Or(r.Name, "Anonymous")
	if r.ID == me {
		return name + " (you)"
	}
	return name
}

// standings are the winners by rank, and then the others as they joined.
func (r race) standings() []racer {
	return slices.SortedStableFunc(slices.Values(r.Racers), func(a, b racer) int {
		return cmp.Compare(cmp.Or(a.Rank, math.MaxInt), cmp.Or(b.Rank, math.MaxInt))
	})
}
