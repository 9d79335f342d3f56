package terminal

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/term"
)

// SupportsANSI is whether out is a terminal that can colour text and move its cursor.
func SupportsANSI(out io.Writer, getenv func(string) string) bool {
	file, isFile := out.(*os.File)
	return isFile && getenv("TERM") != "dumb" && term.IsTerminal(int(file.Fd())) && enableEscapes(file)
}

// stripControls removes non-graphic characters, to prevent escape-sequence injection. All text from
// the server passes through it.
func stripControls(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) {
			return r
		}
		return -1
	}, text)
}

// A tileStyle has brackets as well as a colour, so that it can be read without colour.
type tileStyle struct{ format, colour string }

var (
	correct = tileStyle{"[%s]", "1;38;5;231;48;5;29"}
	present = tileStyle{"(%s)", "1;38;5;16;48;5;214"}
	absent  = tileStyle{" %s ", "38;5;231;48;5;240"}

	feedbackStyles = map[byte]tileStyle{'C': correct, 'P': present, 'A': absent}
)

type screen struct {
	out    io.Writer
	colour bool
}

// say writes a line, which may hold the server's text.
func (s screen) say(format string, args ...any) {
	fmt.Fprintln(s.out, stripControls(fmt.Sprintf(format, args...)))
}

func (s screen) tile(text string, l tileStyle) string {
	text = fmt.Sprintf(l.format, stripControls(text))
	if s.colour {
		return "\x1b[" + l.colour + "m" + text + "\x1b[0m"
	}
	return text
}

func goal(boards, letters int) string {
	if boards > 1 {
		return fmt.Sprintf("%d words of %d letters", boards, letters)
	}
	return fmt.Sprintf("the %d-letter word", letters)
}

func (s screen) welcome(g game) {
	s.say("Fivesix (%s, %s): find %s in %d attempts.", g.Language, g.Difficulty, goal(len(g.Boards), g.WordLength), g.AttemptsLeft)
	if g.Boards != nil {
		s.say("Each guess is played on every board. A key shows its best result on those that are unsolved.")
	}
	s.help()
}

func (s screen) legend() {
	fmt.Fprintf(s.out, "%s is in its place, %s is elsewhere, %s is not in the word.\n", s.tile("A", correct), s.tile("B", present), s.tile("C", absent))
}

func (s screen) help() {
	s.legend()
	s.say("Type a word, or /hint, /giveup or /quit.")
}

func (s screen) board(g game) {
	s.say("")
	if g.Boards != nil {
		s.boards(g.Boards, g.WordLength)
		return
	}
	for _, row := range g.History {
		fmt.Fprintln(s.out, s.row(row))
	}
	s.say("")
}

// boards sets as many side by side as fit in 80 columns. One that is solved shrinks to its word.
func (s screen) boards(boards []board, letters int) {
	const screenWidth = 80
	var open []int
	for i, each := range boards {
		if each.Status == "win" && len(each.History) > 0 {
			fmt.Fprintf(s.out, "%s  board %d, solved in %d\n", s.row(each.History[len(each.History)-1]), i+1, len(each.History))
		} else {
			open = append(open, i)
		}
	}
	if len(open) < len(boards) {
		s.say("")
	}
	width := 1 + 4*letters + 2
	for together := range slices.Chunk(open, max(1, screenWidth/width)) {
		lines := make([]string, 1+len(boards[together[0]].History))
		for _, i := range together {
			lines[0] += fmt.Sprintf("%-*s", width, fmt.Sprintf("  Board %d", i+1))
			for turn, guess := range boards[i].History[:min(len(boards[i].History), len(lines)-1)] {
				lines[1+turn] += s.row(guess) + "  "
			}
		}
		for _, line := range lines {
			fmt.Fprintln(s.out, strings.TrimRight(line, " "))
		}
		s.say("")
	}
}

// resultOf is a letter's result. With several boards it is its best on those that are unsolved.
func (g game) resultOf(letter string) string {
	best := g.Keyboard[letter]
	if g.Boards != nil && best != "" {
		best = "absent"
	}
	for _, each := range g.Boards {
		if result := each.Keyboard[letter]; each.Status != "win" && (result == "correct" || result == "present" && best != "correct") {
			best = result
		}
	}
	return best
}

// row is a guess as a line of tiles.
func (s screen) row(r row) string {
	if r.Tiles == nil {
		r.Tiles = strings.Split(r.Guess, "")
	}
	line := " "
	for i, letter := range r.Tiles {
		if i < len(r.Feedback) {
			if l, known := feedbackStyles[r.Feedback[i]]; known {
				line += " " + s.tile(letter, l)
			}
		}
	}
	return line
}

// keyboard shows the letters that may still be in the word.
func (s screen) keyboard(g game, rows [][]string) {
	for i, row := range rows {
		line := strings.Repeat(" ", 2+i)
		for _, letter := range row {
			switch g.resultOf(letter) {
			case "correct":
				line += s.tile(letter, correct)
			case "present":
				line += s.tile(letter, present)
			case "absent":
				line += " · "
			default:
				line += " " + stripControls(letter) + " "
			}
		}
		fmt.Fprintln(s.out, line)
	}
	s.say("")
}

func (s screen) result(g game) {
	s.say("%s", g.Message)
	s.say("")
	for line := range strings.Lines(g.Share) {
		s.say("%s", line)
	}
}

func (s screen) meaning(d definition) {
	if len(d.Senses) > 0 {
		s.say("")
		s.say("%s", d.Word)
	}
	for _, sense := range d.Senses {
		if sense.PartOfSpeech == "" {
			s.say("  %s", sense.Text)
		} else {
			s.say("  (%s) %s", sense.PartOfSpeech, sense.Text)
		}
	}
}
