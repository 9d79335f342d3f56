package terminal

import (
	"bufio"
	"io"
	"os"
	"strings"

	"golang.org/x/term"
)

// typeAhead is how many lines may wait while a request is retried. Ctrl-C is read after them.
const typeAhead = 64

// console reads lines while other text is being written. On a terminal that text goes above the
// line being typed. Elsewhere lines simply follow each other, and there is no prompt.
type console struct {
	out    io.Writer
	lines  chan string // closed at the end of the input
	editor *term.Terminal
	window int // the editor's file descriptor
	prompt string
	close  func()
}

// openConsole calls interrupt for Ctrl-C and Ctrl-D, which a terminal in raw mode passes on as keys.
func openConsole(in io.Reader, out io.Writer, editLines bool, interrupt func()) *console {
	keys, isFile := in.(*os.File)
	window, toFile := out.(*os.File)
	if editLines && isFile && toFile {
		if cooked, err := term.MakeRaw(int(keys.Fd())); err == nil {
			return openEditor(keys, window, cooked, interrupt)
		}
	}
	c := &console{out: out, lines: make(chan string, typeAhead), close: func() {}}
	go func() {
		defer close(c.lines)
		for scanner := bufio.NewScanner(in); scanner.Scan(); {
			c.lines <- strings.TrimSpace(scanner.Text())
		}
	}()
	return c
}

func openEditor(keys, window *os.File, cooked *term.State, interrupt func()) *console {
	const eraseLine = "\r\x1b[K"
	editor := term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{keys, window}, "> ")
	c := &console{out: editor, lines: make(chan string, typeAhead), editor: editor, window: int(window.Fd())}
	c.close = func() {
		_, _ = window.WriteString(eraseLine)     // the window may have been closed,
		_ = term.Restore(int(keys.Fd()), cooked) // and then there is nothing to put right
	}
	go func() {
		defer interrupt()
		for {
			line, err := editor.ReadLine()
			if err != nil {
				return
			}
			c.lines <- strings.TrimSpace(line)
		}
	}()
	return c
}

// setPrompt changes the text before the line being typed, and keeps that line.
func (c *console) setPrompt(prompt string) {
	if c.editor == nil || prompt == c.prompt {
		return
	}
	if width, height, err := term.GetSize(c.window); err == nil && width > 0 {
		_ = c.editor.SetSize(width, height) // as with all output, a failure leaves nobody to tell
	}
	c.prompt = prompt
	c.editor.SetPrompt(prompt)
	_, _ = c.editor.Write(nil) // redraws the line
}
