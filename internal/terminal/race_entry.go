package terminal

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"time"
)

// leavingTimeout outlasts a countdown, during which one can neither leave nor resign.
const leavingTimeout = 10 * time.Second

// enter joins a race, or watches it if it is too late for that.
func (s *raceSession) enter(ctx context.Context, id string) error {
	var state race
	if err := s.call(ctx, http.MethodGet, racePath(id), nil, &state); err != nil {
		return fmt.Errorf("looking for the race at %s: %w", s.server, err)
	} else if state.ID == "" {
		return fmt.Errorf("the reply of %s is not a Fivesix race", s.server)
	}
	if err := s.loadKeyboard(ctx, state.Language); err != nil {
		return err
	}
	if state.Status == waiting {
		if s.token == "" {
			if err := s.signUp(ctx); err != nil {
				return err
			}
		}
		s.joined = id // before the reply, which may never come
		switch err := s.call(ctx, http.MethodPost, racePath(id)+"/join", nil, &state); {
		case hasCode(err, "race_full"):
			s.say("The race is full, so you are watching it.")
		case hasCode(err, "race_started"):
			return s.enter(ctx, id)
		case err != nil:
			return err
		}
	} else if state.Status == running && state.GameID == "" {
		s.say("The race has started, so you are watching it.")
	}
	s.begin(ctx, state)
	return nil
}

// signUp makes the player, who lasts through rematches. It asks for a name until one is accepted.
func (s *raceSession) signUp(ctx context.Context) error {
	for {
		if s.name == "" {
			s.say("What is your name?")
			s.console.setPrompt("name> ")
			var isOpen bool
			select {
			case s.name, isOpen = <-s.console.lines:
			case <-ctx.Done():
			}
			if !isOpen || isQuit(s.name) {
				return io.EOF
			}
		}
		var player struct{ ID, Token string }
		err := s.call(ctx, http.MethodPost, "/players", map[string]any{"name": s.name}, &player)
		if refusedField(err) != "name" {
			s.me, s.token = player.ID, player.Token
			return err
		}
		s.say("%v", err)
		s.name = ""
	}
}

// rematch moves on to the next race. Only a racer may make it, but anyone may follow.
func (s *raceSession) rematch(ctx context.Context) error {
	if _, raced := s.race.racer(s.me); raced {
		var next race
		err := s.call(ctx, http.MethodPost, racePath(s.race.ID)+"/rematch", nil, &next)
		if err == nil {
			s.joined = next.ID
			s.begin(ctx, next)
			return nil
		} else if !hasCode(err, "race_started", "race_full") {
			return err
		}
	}
	var last race
	if err := s.call(ctx, http.MethodGet, racePath(s.race.ID), nil, &last); err != nil {
		return err
	} else if last.NextRaceID == "" {
		s.say("No racer has asked for a rematch yet.")
		return nil
	}
	return s.enter(ctx, last.NextRaceID)
}

// leave leaves the race or resigns, so that nobody waits for a player whose token is about to be
// discarded. It asks the server for the state, as an interrupted request may have taken effect.
func (s *raceSession) leave(ctx context.Context, id string) error {
	err := s.call(ctx, http.MethodPost, racePath(id)+"/leave", nil, nil)
	if hasCode(err, "race_not_found") {
		return nil
	} else if !hasCode(err, "race_started") {
		return err
	}
	var state race
	if err := s.call(ctx, http.MethodGet, racePath(id), nil, &state); err != nil {
		return err
	}
	if state.NextRaceID != "" {
		return s.leave(ctx, state.NextRaceID)
	}
	if me, _ := state.racer(s.me); me.Status != "incomplete" {
		return nil
	}
	s.game.ID = state.GameID
	for {
		err := s.call(ctx, http.MethodPost, s.path()+"/resign", nil, nil)
		if hasCode(err, "game_finished") {
			return nil
		} else if !hasCode(err, "race_not_started") || !sleep(ctx, pollInterval) {
			return err
		}
	}
}
