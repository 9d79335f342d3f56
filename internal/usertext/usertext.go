// Package usertext tidies the prose and the links that people write for others to read.
package usertext

import (
	"net/url"
	"strings"
	"unicode"
	"unicode/utf8"

	"fivesix/internal/apperr"
)

// The limits, in characters.
const (
	MaxNoteLen = 1000
	MaxLinkLen = 2000
)

// Line puts text on one line, and drops the characters that would break or reorder what is around it.
func Line(text string) string {
	visible := strings.Map(func(r rune) rune {
		if !unicode.IsSpace(r) && unicode.In(r, unicode.Cc, unicode.Bidi_Control) {
			return -1
		}
		return r
	}, text)
	return strings.Join(strings.Fields(visible), " ")
}

// Within refuses text that is too long, and names its field.
func Within(field, text string, maxLen int) error {
	if utf8.RuneCountInString(text) > maxLen {
		return apperr.InvalidField(field, "must have %d characters or fewer", maxLen)
	}
	return nil
}

// Note is Line for each line of a note.
func Note(text string) (string, error) {
	var lines []string
	for line := range strings.Lines(text) {
		lines = append(lines, Line(line))
	}
	note := strings.TrimSpace(strings.Join(lines, "\n"))
	return note, Within("note", note, MaxNoteLen)
}

// Link accepts only a web address, since one such as javascript: would run in a reader's page. It may be empty.
func Link(text string) (string, error) {
	link := Line(text)
	if link == "" {
		return "", nil
	}
	if parsed, err := url.Parse(link); err != nil || parsed.Scheme != "http" && parsed.Scheme != "https" || parsed.Hostname() == "" {
		return "", apperr.InvalidField("link", "must be a whole address that begins with http:// or https://")
	}
	return link, Within("link", link, MaxLinkLen)
}

// ForSpreadsheet keeps a cell from being run as a formula. The apostrophe is how spreadsheets mark text.
func ForSpreadsheet(cell string) string {
	if first, _ := utf8.DecodeRuneInString(strings.TrimSpace(cell)); strings.ContainsRune("=+-@＝＋－＠", first) {
		return "'" + cell
	}
	return cell
}
