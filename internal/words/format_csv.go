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

// headingWithin is how many rows from the top the heading may stand.
const headingWithin = 20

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

// parseCSV reads the column headed "word", or else the only column of text.
func (l *list) parseCSV(text string) error {
	rows, err := l.readRows(text)
	if err != nil {
		return err
	}
	at := headingRow(rows)
	if at < 0 {
		return l.takeOnlyColumn(rows)
	}
	heading := rows[at]
	column := slices.IndexFunc(heading.cells, isWordHeading)
	if slices.ContainsFunc(heading.cells[column+1:], isWordHeading) {
		return l.errorAt(heading.line, `two columns are headed "word"; rename the one that is not to be played`)
	}
	for _, row := range rows[:at] {
		if !strings.HasPrefix(row.cells[0], "sep=") { // a note to Excel
			l.skip("above the heading", row.line, row.text())
		}
	}
	counted := mostlyCounted(rows[at+1:], column)
	for _, row := range rows[at+1:] {
		switch {
		case column >= len(row.cells) || row.cells[column] == "":
			l.skip(`with nothing in the column "word"`, row.line, row.text())
		case len(heading.filled()) > 1 && slices.Equal(row.cells, heading.cells):
			l.skip("that repeats the heading", row.line, row.text())
		default:
			l.addCell(row, column, counted)
			if beyond := (csvRow{cells: row.cells[min(len(heading.cells), len(row.cells)):]}).text(); beyond != "" {
				l.skip("to the right of the last heading", row.line, beyond)
			}
		}
	}
	l.warnLastEntry()
	return nil
}

// readRows returns the rows that are not empty.
func (l *list) readRows(text string) (rows []csvRow, _ error) {
	separator := cmp.Or(anySeparator.FindString(besideHeading.FindString(text)), anySeparator.FindString(text), ",")
	reader := newCSVReader(text, rune(separator[0]))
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
		}
		for i := range cells {
			cells[i] = tidy(cells[i])
		}
		if slices.ContainsFunc(cells, func(cell string) bool { return cell != "" }) {
			rows = append(rows, csvRow{line, cells})
		}
	}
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

// headingRow is -1 if there is none. In a bare column, a "word" that comes after
// another word is one of the list, and not its heading.
func headingRow(rows []csvRow) int {
	afterWord := false
	for at, row := range rows[:min(len(rows), headingWithin)] {
		filled := row.filled()
		if slices.ContainsFunc(filled, isWordHeading) && (len(filled) > 1 || !afterWord) {
			return at
		}
		afterWord = afterWord || !strings.ContainsFunc(filled[0], func(r rune) bool { return !unicode.IsLower(r) })
	}
	return -1
}

func (l *list) takeOnlyColumn(rows []csvRow) error {
	column := -1
	for _, row := range rows {
		for at, cell := range row.cells {
			if at == column || !strings.ContainsFunc(cell, unicode.IsLetter) {
				continue
			} else if column >= 0 {
				return l.errorAt(row.line, `there are several columns; name the column of words "word" in the first row, or name the file .txt if every cell is a word`)
			}
			column = at
		}
	}
	counted := column >= 0 && mostlyCounted(rows, column)
	for _, row := range rows {
		if column < 0 || column >= len(row.cells) || row.cells[column] == "" {
			l.skip(hasNonLetter, row.line, row.text())
		} else {
			l.addCell(row, column, counted)
		}
	}
	if len(rows) > 0 {
		l.warnFirstEntry(rows[0].line, false)
	}
	l.warnLastEntry()
	return nil
}

// mostlyCounted reports whether most cells of a column end in a number.
func mostlyCounted(rows []csvRow, column int) bool {
	counted := 0
	for _, row := range rows {
		if column < len(row.cells) && !isOneWord(row.cells[column]) && trailingCount.MatchString(row.cells[column]) {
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
