// Package terminal plays a game or a race at the command line. It knows the service
// only through the public HTTP API, as any other client does.
package terminal

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"
)

// Options say where and what to play.
type Options struct {
	Server               string // a URL with no final slash
	Language, Difficulty string // of a game; a race has its own
	Boards               int    // of a game
	Name                 string // of a racer, who is asked if it is empty
	Colour               bool
	EditLines            bool // the terminal can redraw a line that is being typed
}

type session struct {
	client
	screen
	game game
	keys [][]string
}

func newSession(options Options, out io.Writer) *session {
	s := &session{screen: screen{out, options.Colour}}
	s.client = client{server: options.Server, clock: new(serverClock), onRetry: func(cause error, pause time.Duration) {
		s.say("Trying again in %s (%v)", pause, cause)
	}}
	return s
}

// Play plays one game with a move on each line of in. The end of the input or
// of the context leaves the game, and is no error.
func Play(ctx context.Context, options Options, in io.Reader, out io.Writer) error {
	s := newSession(options, out)
	err := s.begin(ctx, options)
	if err == nil {
		err = s.play(ctx, bufio.NewScanner(in))
	}
	if errors.Is(err, io.EOF) || ctx.Err() != nil {
		s.say("")
		return nil
	}
	return err
}

func (s *session) begin(ctx context.Context, options Options) error {
	rules := map[string]any{"difficulty": options.Difficulty}
	if options.Language != "" {
		rules["language"] = options.Language
	}
	if options.Boards > 1 {
		rules["board_count"] = options.Boards
	}
	if err := s.call(ctx, http.MethodPost, "/games", rules, &s.game); err != nil {
		return err
	} else if s.game.ID == "" {
		return errors.New("the server's reply is not a Fivesix game")
	}
	if err := s.loadKeyboard(ctx, s.game.Language); err != nil {
		return err
	}
	s.welcome(s.game)
	return nil
}

func (s *session) loadKeyboard(ctx context.Context, code string) error {
	var reply struct {
		Languages []struct {
			Code         string
			KeyboardRows []string `json:"keyboard_rows"`
			Keys         [][]string
		}
	}
	if err := s.call(ctx, http.MethodGet, "/languages", nil, &reply); err != nil {
		return err
	}
	for _, language := range reply.Languages {
		if language.Code != code {
			continue
		}
		if s.keys = language.Keys; s.keys == nil { // a server of the previous release
			for _, keys := range language.KeyboardRows {
				s.keys = append(s.keys, strings.Split(keys, ""))
			}
		}
	}
	return nil
}

func (s *session) play(ctx context.Context, lines *bufio.Scanner) error {
	for s.game.Status == "incomplete" {
		fmt.Fprintf(s.out, "%d left> ", s.game.AttemptsLeft)
		line, err := readLine(ctx, lines)
		if err != nil {
			return err
		}
		// After a refusal the game is as it was. After any other failure a
		// guess may have counted, so the board on screen cannot be trusted.
		err = s.handleInput(ctx, line)
		if refusal, ok := errors.AsType[*problem](err); ok && refusal.Status == http.StatusUnprocessableEntity {
			s.say("%v", refusal)
		} else if err != nil {
			return err
		}
	}
	s.result(s.game)
	s.define(ctx)
	return nil
}

func (s *session) path() string { return "/games/" + url.PathEscape(s.game.ID) }

// turn is the next row on the screen. Sending it keeps a move from being spent on a board
// that someone else, who knows the game's id, has changed.
func (s *session) turn() int { return len(s.game.History) + 1 }

func (s *session) handleInput(ctx context.Context, line string) error {
	path := s.path()
	switch command := strings.ToLower(line); {
	case command == "/quit":
		return io.EOF
	case command == "/hint":
		return s.hint(ctx, path)
	case command == "/giveup", command == "/give up":
		return s.move(ctx, path, "/resign", nil)
	case command == "", command == "?", strings.HasPrefix(command, "/"):
		s.help()
	default:
		return s.move(ctx, path, "/guesses", map[string]any{"guess": line, "turn": s.turn()})
	}
	return nil
}

func (s *session) move(ctx context.Context, path, action string, body map[string]any) error {
	var next game
	err := s.call(ctx, http.MethodPost, path+action, body, &next)
	if hasCode(err, "wrong_turn") {
		s.say("The game has moved on elsewhere, so that word was not played.")
	}
	// A game may also be finished by a resignation whose first reply was lost.
	if hasCode(err, "wrong_turn", "game_finished") {
		err = s.call(ctx, http.MethodGet, path, nil, &next)
	}
	if err != nil {
		return err
	}
	s.game = next
	s.showGame()
	return nil
}

func (s *session) showGame() {
	s.board(s.game)
	if s.game.Status == "incomplete" {
		s.keyboard(s.game, s.keys)
	}
}

// hint fails only when interrupted: one can play on without the solver.
func (s *session) hint(ctx context.Context, path string) error {
	var hint struct {
		Suggestion    string
		Remaining     int
		CouldBeAnswer bool `json:"could_be_answer"`
	}
	switch err := s.call(ctx, http.MethodPost, path+"/hints", map[string]any{"vocabulary": "familiar", "turn": s.turn()}, &hint); {
	case ctx.Err() != nil:
		return ctx.Err()
	case err != nil:
		s.say("No hint: %v", err)
	case hint.Suggestion == "":
		s.say("No hint: there is no word to suggest.")
	case hint.CouldBeAnswer:
		s.say("Try %s. Words that fit: %d.", hint.Suggestion, hint.Remaining)
	default:
		s.say("Try %s. It cannot be the answer, but it rules letters out. Words that fit: %d.", hint.Suggestion, hint.Remaining)
	}
	return nil
}

// define shows nothing if the request fails: the game has ended well without it.
func (s *session) define(ctx context.Context) {
	var meaning definition
	if err := s.call(ctx, http.MethodGet, s.path()+"/definition", nil, &meaning); err == nil {
		if meaning.Boards == nil {
			s.meaning(meaning)
		}
		for _, each := range meaning.Boards {
			s.meaning(each)
		}
	}
}

// readLine reads in a goroutine, because a read from a terminal cannot be interrupted.
func readLine(ctx context.Context, lines *bufio.Scanner) (string, error) {
	scanned := make(chan bool, 1)
	go func() { scanned <- lines.Scan() }()
	select {
	case <-ctx.Done():
		return "", ctx.Err()
	case ok := <-scanned:
		if ok {
			return strings.TrimSpace(lines.Text()), nil
		} else if err := lines.Err(); err != nil {
			return "", fmt.Errorf("reading a move: %w", err)
		}
		return "", io.EOF
	}
}
