package words

import (
	"cmp"
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// A spreadsheet parts its cells with a comma, a semicolon or a tab, as its locale
// has it. The one that stands beside the heading "word" is the file's.
var (
	besideHeading = regexp.MustCompile(`(?im)^[" ]*words?[" ]*([,;\t])|([,;\t])[" ]*words?[" ]*(?:[,;\t]|$)`)
	anySeparator  = regexp.MustCompile(`[,;\t]`)
)

type csvRow struct {
	line  int
	cells []string
}

func (r csvRow) text() string { return strings.Join(r.filled(), ", ") }

func (r csvRow) filled() []string {
	return slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return cell == "" })
}

// cell is empty for noColumn, and past the end of the row.
func (r csvRow) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

// parseCSV reads a spreadsheet's text. Its heading names the columns, or else their contents show what they are.
func (l *list) parseCSV(text string) error {
	separator := cmp.Or(anySeparator.FindString(besideHeading.FindString(text)), anySeparator.FindString(text), ",")
	return l.parseTable(text, rune(separator[0]))
}

func (l *list) parseTable(text string, separator rune) error {
	rows, err := l.readRows(text, separator)
	if err != nil {
		return err
	}
	var heading csvRow
	if at := headingRow(rows); at >= 0 {
		for _, row := range rows[:at] {
			if !strings.HasPrefix(row.cells[0], "sep=") { // a note to Excel
				l.skip(aboveHeading, row.line, row.text())
			}
		}
		heading, rows = rows[at], rows[at+1:]
	}
	if first := slices.IndexFunc(heading.cells, isWordHeading); first >= 0 && slices.ContainsFunc(heading.cells[first+1:], isWordHeading) {
		return l.errorAt(heading.line, `two columns are headed "word"; rename the one that is not to be played`)
	}
	if len(heading.filled()) == 1 && !isWordHeading(heading.text()) {
		l.skip(isTitle, heading.line, heading.text())
	}
	if heading.cells == nil && isGrid(rows) {
		l.takeEveryCell(rows)
		return nil
	}
	l.takeColumns(heading, rows)
	if heading.cells == nil && len(rows) > 0 {
		l.warnFirstEntry(rows[0].line, false)
	}
	l.warnLastEntry()
	return nil
}

func (l *list) takeEveryCell(rows []csvRow) {
	for _, row := range rows {
		for _, cell := range row.filled() {
			l.add(cell, row.line)
		}
	}
}

func (l *list) takeColumns(heading csvRow, rows []csvRow) {
	at := columnsOf(heading, rows)
	counted := mostlyCounted(rows, at.word)
	for _, row := range rows {
		switch {
		case row.cell(at.word) == "":
			l.skip(hasNoWord, row.line, row.text())
		case len(heading.filled()) > 1 && slices.Equal(row.cells, heading.cells):
			l.skip(repeatsHeading, row.line, row.text())
		default:
			l.annotate(row.line, Details{Clue: row.cell(at.clue), Note: row.cell(at.note), Link: row.cell(at.link), Date: row.cell(at.date)})
			l.addCell(row, at.word, counted)
			if heading.cells != nil && len(row.cells) > max(len(heading.cells), at.last()+1) {
				l.skipBeyond(row, max(len(heading.cells), at.last()+1))
			}
		}
	}
}

func (l *list) skipBeyond(row csvRow, column int) {
	if beyond := (csvRow{cells: row.cells[column:]}).text(); beyond != "" {
		l.skip(beyondHeading, row.line, beyond)
	}
}

// readRows returns the rows that are not empty. Each is numbered by its first line.
func (l *list) readRows(text string, separator rune) (rows []csvRow, _ error) {
	reader := newCSVReader(text, separator)
	reader.LazyQuotes = true
	for {
		start := reader.InputOffset()
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return rows, nil
		} else if err != nil {
			return nil, err
		}
		line, _ := reader.FieldPos(0)
		if slices.ContainsFunc(cells, func(cell string) bool { return strings.ContainsAny(cell, "\"\n") }) {
			if err := checkQuotes(text[start:reader.InputOffset()], reader.Comma); err != nil {
				return nil, l.errorAt(line, "not valid CSV: %v", err)
			}
			l.noteLineBreaks(line, strings.Count(strings.Join(cells, ""), "\n"))
		}
		for i := range cells {
			cells[i] = tidyCell(cells[i])
		}
		if slices.ContainsFunc(cells, func(cell string) bool { return cell != "" }) {
			rows = append(rows, csvRow{line, cells})
		}
	}
}

// tidyCell leaves a sentence its quotes, which may be around only some of it, and the joiners that emoji and Persian need.
func tidyCell(cell string) string {
	if tidied := tidy(cell); !strings.Contains(tidied, " ") {
		return tidied
	}
	return strings.TrimSpace(strings.ReplaceAll(cell, "\u00a0", " "))
}

func newCSVReader(text string, separator rune) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.TrimLeadingSpace = separator, -1, separator != '\t'
	return reader
}

// checkQuotes forgives a bare quote, as in 6" claw, in a row of one line. Any other
// stray quote may have swallowed the cells or the rows that follow it.
func checkQuotes(row string, separator rune) error {
	_, err := newCSVReader(row, separator).Read()
	if !errors.Is(err, csv.ErrBareQuote) {
		return errors.Unwrap(err) // its line number is not the file's
	} else if strings.Contains(strings.TrimSpace(row), "\n") {
		return csv.ErrQuote
	}
	return nil
}

// mostlyCounted reports whether most cells of a column end in a number.
func mostlyCounted(rows []csvRow, column int) bool {
	counted := 0
	for _, row := range rows {
		if cell := row.cell(column); !isOneWord(cell) && trailingCount.MatchString(cell) {
			counted++
		}
	}
	return counted*2 > len(rows)
}

// addCell drops a number, bullet or count that was pasted in with the word. Among
// cells with no count, "Week 12" is a title, and is left whole to be skipped.
func (l *list) addCell(row csvRow, column int, mostlyCounted bool) {
	cell := row.cells[column]
	if !isOneWord(cell) {
		cell = cmp.Or(leadingMarker.ReplaceAllString(cell, ""), cell)
		switch word := trailingCount.ReplaceAllString(cell, ""); {
		case word == cell || word == "":
		case mostlyCounted:
			cell = word
		case !strings.ContainsFunc(word, unicode.IsUpper):
			l.report.warn(l.name, numberDropped+"; if this is a title, delete it", Quote{row.line, cell})
			cell = word
		}
	}
	l.add(cell, row.line)
}
