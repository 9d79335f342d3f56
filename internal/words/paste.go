package words

import (
	"regexp"
	"slices"
	"strings"
)

// Details are what stands beside a word in a table, as it is written there.
type Details struct{ Clue, Note, Link, Date string }

// Row is an entry of a paste, whether or not it can be played.
type Row struct {
	Word string
	Details
	Line int
	// Position counts the entries before this one, and the blank rows among them.
	Position int
}

// Skipped is an entry that is left out. Its reason is a code, such as "too_long".
type Skipped struct {
	Entry  string
	Reason string
	Line   int
}

// InOrder merges what was skipped, by line.
func InOrder(skipped ...[]Skipped) []Skipped {
	all := slices.Concat(skipped...)
	slices.SortStableFunc(all, func(a, b Skipped) int { return a.Line - b.Line })
	return all
}

// ReadPaste reads words as they are typed, or as a spreadsheet is copied or saved.
func ReadPaste(text string) ([]Row, []Skipped, error) {
	text = strings.TrimPrefix(withPlainLineEnds(text), "\ufeff")
	l := list{name: "the text", keepsAll: true, report: &Report{listsSkipped: true}}
	if err := l.parsePaste(text); err != nil {
		return nil, nil, err
	}
	rows := make([]Row, len(l.entries))
	for i, entry := range l.entries {
		line := int(entry.line)
		rows[i] = Row{Word: entry.text, Details: l.details[line], Line: line}
		if i > 0 {
			before := rows[i-1]
			rows[i].Position = before.Position + max(1, line-before.Line-l.lineBreaks[before.Line])
		}
	}
	return rows, l.report.skipped, nil
}

// tightSeparator is a comma or a semicolon as a program writes it, with no space after.
var tightSeparator = regexp.MustCompile(`^[^,;]*[,;](?:\S|\s*$)`)

// isCSV reports whether most lines have such a separator, other than in a clue.
func isCSV(content string, lines int) bool {
	rows := 0
	for line := range strings.Lines(content) {
		if _, _, isClued := cutClue(strings.TrimSpace(line), true); !isClued && tightSeparator.MatchString(line) {
			rows++
		}
	}
	return lines > 1 && rows*2 > lines
}

func (l *list) parsePaste(text string) error {
	content := strings.TrimSpace(text)
	lines, tabs := strings.Count(content, "\n")+1, strings.Count(content, "\t")
	switch {
	case tabs*2 < lines && isCSV(content, lines): // whose cells may hold a few tabs
		return l.parseCSV(text)
	case tabs > 0 && !isTabbedOutline(content) || tabs > lines:
		return l.parseTable(text, '\t')
	case lines == 1 && !strings.ContainsFunc(content, isSeparator) && !cluedWord.MatchString(content) && !leadingMarker.MatchString(content):
		return l.parseText(strings.Join(strings.Fields(content), ","))
	}
	return l.parseText(text)
}

// isTabbedOutline reports whether the first tab follows a bullet or a number, as a word processor's list is copied.
func isTabbedOutline(content string) bool {
	firstCell, _, _ := strings.Cut(content, "\t")
	return leadingMarker.MatchString(firstCell+" ") && !isDate(firstCell)
}

// annotate keeps what stands beside the word on a line.
func (l *list) annotate(line int, details Details) {
	if details == (Details{}) {
		return
	}
	if l.details == nil {
		l.details = map[int]Details{}
	}
	details.Clue, details.Note = onOneLine(details.Clue), onOneLine(details.Note)
	l.details[line] = details
}

// noteLineBreaks records that a row's cells run on for so many more lines.
func (l *list) noteLineBreaks(line, count int) {
	if l.lineBreaks == nil {
		l.lineBreaks = map[int]int{}
	}
	l.lineBreaks[line] = count
}
