package races

import (
	"slices"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/engine"
	"fivesix/internal/play"
	"fivesix/internal/store"
)

// Status is how a race stands.
type Status string

// A race is Running from the start of its countdown.
const (
	Waiting  Status = "waiting"
	Running  Status = "running"
	Finished Status = "finished"
)

// race is a stored race, with those of its entrants who are still players.
type race struct {
	store.Race
	entrants      []store.Entrant
	away, removed []uuid.UUID // these are not among the entrants
}

func raceOf(record store.Race, everyone []store.Entrant, now time.Time) race {
	r := race{Race: record, entrants: everyone[:0]}
	for _, each := range everyone {
		switch {
		case !each.ExpiresAt.After(now):
		case each.Removed:
			r.removed = append(r.removed, each.ID)
		case !each.AwayFrom.IsZero() && !now.Before(each.AwayFrom):
			r.away = append(r.away, each.ID)
		default:
			r.entrants = append(r.entrants, each)
		}
	}
	return r
}

func isPlaying(e store.Entrant) bool { return e.Game != nil && !e.Game.Finished() }

func (r *race) status() Status {
	switch {
	case r.StartsAt.IsZero():
		return Waiting
	case slices.ContainsFunc(r.entrants, isPlaying):
		return Running
	default:
		return Finished
	}
}

func (r *race) entrant(player uuid.UUID) (_ store.Entrant, isIn bool) {
	at := slices.IndexFunc(r.entrants, func(e store.Entrant) bool { return e.ID == player })
	if at < 0 {
		return store.Entrant{}, false
	}
	return r.entrants[at], true
}

// host is the spectator, if there is one, and otherwise whoever has been in the race longest. A banned
// player could not start it, so they are passed over.
func (r *race) host() store.Entrant {
	at := slices.IndexFunc(r.entrants, func(e store.Entrant) bool { return e.Spectator && !e.Banned })
	if at < 0 {
		at = slices.IndexFunc(r.entrants, func(e store.Entrant) bool { return !e.Banned })
	}
	return r.entrants[max(0, at)]
}

// racers are those who have a game, or would get one if the race were started now.
func (r *race) racers() (racers []store.Entrant) {
	for _, each := range r.entrants {
		if each.Game != nil || r.StartsAt.IsZero() && !each.Spectator && !each.Banned {
			racers = append(racers, each)
		}
	}
	return racers
}

// View is what anyone may see of a race.
type View struct {
	ID, Host, Next      uuid.UUID
	Status              Status
	StartsAt, EndsAt    time.Time // zero while it is waiting
	Racers              []Racer   // in the order in which they joined
	Language            string
	Rules               engine.Rules
	AnyLength           bool
	TimeLimit           time.Duration
	Boards              int
	Secrets             []engine.Word // nil until it is finished
	Chosen              bool          // the word is the host's own
	EndedByHost         bool
	spectators, removed []uuid.UUID
}

// Racer is what anyone may see of a racer.
type Racer struct {
	ID            uuid.UUID
	Name          string
	Status        engine.Status
	play.Progress     // with no guesses until the race is finished
	Rank          int // 0 without a win
	Took          time.Duration
	game          uuid.UUID
}

// GameOf is the id of a player's own game, or the nil id if they have none.
func (v *View) GameOf(player uuid.UUID) uuid.UUID {
	for i := range v.Racers {
		if v.Racers[i].ID == player {
			return v.Racers[i].game
		}
	}
	return uuid.Nil
}

// IsSpectator reports whether a player is in the race without racing.
func (v *View) IsSpectator(player uuid.UUID) bool { return slices.Contains(v.spectators, player) }

// IsRemoved reports whether the host has removed a player from the race, or from one before it.
func (v *View) IsRemoved(player uuid.UUID) bool { return slices.Contains(v.removed, player) }

// viewOf reveals the secret and everyone's guesses once the race is finished.
func (s *Service) viewOf(r *race) View {
	view := View{
		ID: r.ID, Host: r.host().ID, Next: r.Next, Status: r.status(), Language: s.catalog.CurrentCode(r.Language),
		Rules: r.InitialState.Rules(), Boards: r.InitialState.Boards(), AnyLength: r.AnyLength, TimeLimit: r.TimeLimit, Chosen: r.Chosen(), removed: r.removed,
	}
	if view.Status != Waiting {
		view.StartsAt, view.EndsAt = r.StartsAt, r.StartsAt.Add(r.TimeLimit)
	}
	if view.Status == Finished {
		view.Secrets = r.InitialState.Secrets()
	}
	for _, each := range r.racers() {
		each.Name = s.catalog.Names.Shown(each.Name)
		view.Racers = append(view.Racers, racerOf(each, view.Boards, view.Status == Finished))
		view.EndedByHost = view.EndedByHost || each.Game != nil && each.Game.Stopped
	}
	for _, each := range r.entrants {
		if each.Spectator {
			view.spectators = append(view.spectators, each.ID)
		}
	}
	return view
}

func racerOf(entrant store.Entrant, boards int, showWords bool) Racer {
	racer := Racer{ID: entrant.ID, Name: entrant.Name, Rank: entrant.Rank, Took: entrant.Took, Progress: play.ProgressOf(nil, boards, false)}
	if game := entrant.Game; game != nil {
		racer.game, racer.Status, racer.Progress = game.ID, game.State.Status(), play.ProgressOf(&game.State, boards, showWords)
	}
	return racer
}
