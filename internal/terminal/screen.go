package terminal

import (
	"fmt"
	"io"
	"os"
	"strings"
	"unicode"
)

// WantsColour is whether out is a terminal whose user has not turned colour off.
func WantsColour(out io.Writer, getenv func(string) string) bool {
	file, isFile := out.(*os.File)
	if !isFile || getenv("NO_COLOR") != "" || getenv("TERM") == "dumb" {
		return false
	}
	info, err := file.Stat()
	return err == nil && info.Mode()&os.ModeCharDevice != 0 && enableEscapes(file)
}

// plain drops whatever a terminal would obey and not show. All text from the
// server passes through it.
func plain(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsGraphic(r) {
			return r
		}
		return -1
	}, text)
}

// A look has brackets as well as a colour, so that it reads without the colour.
type look struct{ format, colour string }

var (
	correct = look{"[%s]", "1;38;5;231;48;5;29"}
	present = look{"(%s)", "1;38;5;16;48;5;214"}
	absent  = look{" %s ", "38;5;231;48;5;240"}

	feedbackLooks = map[byte]look{'C': correct, 'P': present, 'A': absent}
)

type screen struct {
	out    io.Writer
	colour bool
}

// say writes a line, which may hold the server's text.
func (s screen) say(format string, args ...any) {
	fmt.Fprintln(s.out, plain(fmt.Sprintf(format, args...)))
}

func (s screen) tile(text string, l look) string {
	text = fmt.Sprintf(l.format, plain(text))
	if s.colour {
		return "\x1b[" + l.colour + "m" + text + "\x1b[0m"
	}
	return text
}

func (s screen) welcome(g game) {
	s.say("Fivesix (%s, %s): find the %d-letter word in %d attempts.", g.Language, g.Difficulty, g.WordLength, g.AttemptsLeft)
	s.help()
}

func (s screen) help() {
	fmt.Fprintf(s.out, "%s is in its place, %s is elsewhere, %s is not in the word.\n", s.tile("A", correct), s.tile("B", present), s.tile("C", absent))
	s.say("Type a word, or /hint, /giveup or /quit.")
}

func (s screen) board(g game) {
	s.say("")
	for _, row := range g.History {
		line := " "
		for i, letter := range []rune(row.Guess) {
			if i < len(row.Feedback) {
				if l, known := feedbackLooks[row.Feedback[i]]; known {
					line += " " + s.tile(string(letter), l)
				}
			}
		}
		fmt.Fprintln(s.out, line)
	}
	s.say("")
}

// keyboard shows the letters that may still be in the word.
func (s screen) keyboard(g game, rows []string) {
	for i, row := range rows {
		line := strings.Repeat(" ", 2+i)
		for letter := range strings.SplitSeq(row, "") {
			switch g.Keyboard[letter] {
			case "correct":
				line += s.tile(letter, correct)
			case "present":
				line += s.tile(letter, present)
			case "absent":
				line += " · "
			default:
				line += " " + plain(letter) + " "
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
