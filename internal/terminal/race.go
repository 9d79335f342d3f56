package terminal

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"
)

const (
	tickInterval = 50 * time.Millisecond
	// After linesPerScreen lines of other racers' rows, the player's own board is shown again.
	linesPerScreen = 12
)

var errRemoved = errors.New("the host has removed you from the race")

// raceSession is a player or a watcher, in one race after another. Only Race's goroutine touches it.
type raceSession struct {
	*session
	console  *console
	name, me string // the player's name and id, once there is one
	joined   string // the id of the race to leave at the end

	race      race // as it has been shown
	updates   <-chan update
	unfollow  context.CancelFunc
	offline   bool
	countdown int // the last number shown; 0 is "Go!"
	scrolled  int // lines since the player's board
}

// Race joins or watches a race and its rematches, with a move on each line of in. The end of the
// input or of the context leaves the race, and is no error.
func Race(ctx context.Context, options Options, id string, in io.Reader, out io.Writer) error {
	ctx, interrupt := context.WithCancel(ctx)
	defer interrupt()
	console := openConsole(in, out, options.EditLines, interrupt)
	s := &raceSession{session: newSession(options, console.out), console: console, name: options.Name, unfollow: func() {}}
	err := s.enter(ctx, id)
	if err == nil {
		err = s.run(ctx)
	}
	if errors.Is(err, io.EOF) || ctx.Err() != nil {
		err = nil
	}
	console.close()
	s.out = out

	if s.joined == "" {
		return err
	}
	leaving, cancel := context.WithTimeout(context.WithoutCancel(ctx), leavingTimeout)
	defer cancel()
	switch failure := s.leave(leaving, s.joined); {
	case err != nil:
		return err
	case failure != nil:
		return fmt.Errorf("leaving the race: %w", failure)
	case s.race.Status != finished:
		s.say("You have left the race.")
	}
	return nil
}

// begin shows a race as it stands, and follows it in place of the last.
func (s *raceSession) begin(ctx context.Context, state race) {
	s.unfollow()
	ctx, s.unfollow = context.WithCancel(ctx)
	s.updates = s.follow(ctx, racePath(state.ID))
	s.race, s.game, s.countdown, s.scrolled = race{}, game{}, -1, 0
	s.raceRules(state)
	s.roster(state, s.me)
	s.show(ctx, state)
}

func (s *raceSession) run(ctx context.Context) error {
	ticks := time.NewTicker(tickInterval)
	defer ticks.Stop()
	for ctx.Err() == nil {
		s.countDown()
		s.console.setPrompt(s.prompt())
		select {
		case line, isOpen := <-s.console.lines:
			if !isOpen || isQuit(line) {
				return nil
			}
			// The race goes on after any failure. If a guess did count, the next one's turn tells.
			if err := s.handleInput(ctx, line); errors.Is(err, io.EOF) {
				return nil
			} else if err != nil && ctx.Err() == nil {
				s.say("%v", err)
			}
		case update := <-s.updates:
			if err := s.receive(ctx, update); err != nil {
				return err
			}
		case <-ticks.C:
		case <-ctx.Done():
		}
	}
	return nil
}

func isQuit(line string) bool { return strings.EqualFold(line, "/quit") }

func (s *raceSession) isHost() bool { return s.race.HostID == s.me }

func (s *raceSession) isPlaying() bool {
	return s.race.Status == running && s.game.Status == "incomplete"
}

func (s *raceSession) handleInput(ctx context.Context, line string) error {
	switch command := strings.ToLower(line); {
	case command == "/start" && s.race.Status == waiting && s.isHost():
		return s.call(ctx, http.MethodPost, racePath(s.race.ID)+"/start", nil, nil)
	case command == "/end" && s.race.Status == running && s.isHost():
		return s.call(ctx, http.MethodPost, racePath(s.race.ID)+"/end", nil, nil)
	case command == "/rematch" && s.race.Status == finished:
		return s.rematch(ctx)
	case !s.isPlaying():
		s.showCommands()
	case command == "/giveup", command == "/give up":
		return s.play(ctx, "/resign", nil)
	case command == "", command == "?", strings.HasPrefix(command, "/"):
		s.showGame()
		s.showCommands()
	default:
		return s.play(ctx, "/guesses", map[string]any{"guess": line, "turn": s.turn()})
	}
	return nil
}

func (s *raceSession) play(ctx context.Context, action string, body map[string]any) error {
	err := s.move(ctx, s.path(), action, body)
	if hasCode(err, "race_not_started") {
		s.say("Too soon, so that was not played. Wait for \"Go!\".")
		return nil
	} else if err != nil {
		return err
	}
	s.scrolled = 0
	if s.game.Status != "incomplete" {
		s.say("%s", s.game.Message)
	}
	return nil
}

func (s *raceSession) receive(ctx context.Context, u update) error {
	switch {
	case hasCode(u.err, "race_not_found", "unauthorized", "banned"):
		return u.err
	case u.race.Removed:
		s.joined = "" // there is nothing to leave
		return errRemoved
	case u.err != nil && !s.offline:
		s.say("Out of touch with the race; trying again (%v)", u.err)
	case u.err == nil && s.offline:
		s.say("Back in touch.")
	}
	s.offline = u.err != nil
	if u.err == nil && !u.race.isBehind(s.race) {
		s.show(ctx, u.race)
	}
	return nil
}

// show tells what has changed since the last state.
func (s *raceSession) show(ctx context.Context, now race) {
	before := s.race
	s.race = now
	if before.Status == waiting {
		if now.WordLength != before.WordLength { // the host has given a rematch another word
			s.raceRules(now)
		}
		s.rosterChanges(before, now, s.me)
	}
	if s.game.ID == "" && now.GameID != "" {
		s.game = game{ID: now.GameID, Status: "incomplete", AttemptsLeft: now.MaxAttempts}
	}
	switch now.Status {
	case waiting:
		if now.HostID != before.HostID {
			s.showCommands()
		}
	case running:
		s.countDown()
		s.scrolled += s.othersMoves(before, now, s.me)
		if s.scrolled >= linesPerScreen && s.isPlaying() && len(s.game.History) > 0 {
			s.showGame()
			s.scrolled = 0
		}
	case finished:
		if before.Status != finished {
			s.ending(now, s.me)
			if s.game.ID != "" {
				s.define(ctx)
			}
			s.say("")
		}
		if before.Status != finished || now.NextRaceID != before.NextRaceID {
			s.showCommands()
		}
	}
}

// showCommands says what can be typed now.
func (s *raceSession) showCommands() {
	_, isRacer := s.race.racer(s.me)
	host, hostRaces := s.race.racer(s.race.HostID)
	switch status := s.race.Status; {
	case status == waiting && s.isHost():
		s.say("You are the host. Type /start when everyone is here, or /quit.")
	case status == waiting && hostRaces:
		s.say("Waiting for %s to start the race. Type /quit to leave.", host.label(s.me))
	case status == waiting:
		s.say("Waiting for the host to start the race. Type /quit to leave.")
	case s.isPlaying():
		s.say("Type a word, or /giveup or /quit. A race has no hints.")
	case status == running && s.isHost():
		s.say("Waiting for the racers to finish. Type /end to stop them, or /quit.")
	case status == running:
		s.say("Waiting for the racers to finish. Type /quit to leave.")
	case s.race.NextRaceID != "":
		s.say("There is a rematch. Type /rematch to join it, or /quit.")
	case isRacer:
		s.say("Type /rematch to race again, or /quit.")
	default:
		s.say("Wait here for a rematch, or type /quit.")
	}
}

// countDown shows each second before the start once.
func (s *raceSession) countDown() {
	left := s.clock.secondsUntil(s.race.StartsAt)
	if s.race.Status != running || left == s.countdown {
		return
	}
	s.countdown = left
	if left > 0 {
		s.say("%d…", left)
	} else if s.isPlaying() {
		s.say("Go!")
		s.showCommands()
	}
}

func (s *raceSession) prompt() string {
	timeLeft := minutes(min(s.clock.secondsUntil(s.race.EndsAt), s.race.TimeLimit))
	switch {
	case s.isPlaying():
		return fmt.Sprintf("%s, %d left> ", timeLeft, s.game.AttemptsLeft)
	case s.race.Status == running:
		return timeLeft + "> "
	default:
		return "> "
	}
}
