package words

import (
	"slices"
	"strings"
	"unicode"
)

// This file works out which of a table's columns holds what.

const (
	noColumn = -1
	// headingWithin is how many rows from the top the heading may stand.
	headingWithin = 20
	// A column is judged by its first sampleRows cells, and only the first maxColumns are.
	sampleRows = 200
	maxColumns = 50
)

// The headings of each kind of column, in small letters.
var (
	wordHeadings = strings.Fields(`word words answer answers guesses list term terms title name names lemma entry text value
		daily dailies puzzle solution secret spelling spellings vocabulary palabra palabras respuesta mot mots réponse
		wort wörter parola parole palavra woord woorden słowo slovo слово слова λέξη λέξεις`)
	clueHeadings = strings.Fields(`clue clues hint hints definition definitions meaning meanings sentence example
		pista pistas definición indice indices définition hinweis bedeutung dica definição indizio definizione
		aanwijzing betekenis podpowiedź definicja`)
	noteHeadings = strings.Fields(`note notes nota notas notiz notitie notatka`)
	linkHeadings = strings.Fields(`link links url article enlace lien`)
	dateHeadings = strings.Fields(`date dates day fecha día jour datum data`)
)

func isAmong(headings []string) func(string) bool {
	return func(cell string) bool {
		return slices.Contains(headings, strings.ToLower(strings.TrimRight(cell, ": ")))
	}
}

var (
	isHeading      = isAmong(wordHeadings)
	isWordHeading  = isAmong([]string{"word", "words"})
	isOtherHeading = isAmong(slices.Concat(clueHeadings, noteHeadings, linkHeadings, dateHeadings))
)

func isLink(cell string) bool {
	return strings.HasPrefix(cell, "https://") || strings.HasPrefix(cell, "http://")
}

func hasLetter(cell string) bool { return strings.ContainsFunc(cell, unicode.IsLetter) }

// headingRow is -1 if there is none.
func headingRow(rows []csvRow) int {
	for at, row := range rows[:min(max(len(rows)-1, 0), headingWithin)] {
		filled := row.filled()
		switch {
		case len(filled) > 1:
			namesDetails := slices.ContainsFunc(filled, isOtherHeading)
			isFirstOfTable := at == 0 && (allHeadings(filled) || slices.ContainsFunc(filled[1:], isCapitalisedDetail) && !isGrid(rows))
			if isFirstOfTable || slices.ContainsFunc(filled, isWordHeading) || namesDetails && slices.ContainsFunc(filled, isHeading) {
				return at
			}
		case at == 0 && standsAsHeading(filled[0], rows[1].text()):
			return at
		case isWordHeading(filled[0]) && (at == 0 || !writtenAlike(rows[at-1].text(), rows[at+1].text())):
			return at // and not one of a column such as Work, Worm, Word, World
		}
	}
	return -1
}

func isCapitalisedDetail(cell string) bool {
	return isOtherHeading(cell) && cell != strings.ToLower(cell)
}

func allHeadings(cells []string) bool {
	return !slices.ContainsFunc(cells, func(cell string) bool { return !isHeading(cell) && !isOtherHeading(cell) })
}

// standsAsHeading reports whether a list's first entry is a heading such as "Word" or "Daily". In small
// letters, or in capitals like those of the next, it is more likely a word.
func standsAsHeading(first, next string) bool {
	return isHeading(first) && first != strings.ToLower(first) && (first != strings.ToUpper(first) || next != strings.ToUpper(next) || isWordHeading(first))
}

// writtenAlike reports whether both are single words, with capitals in the same style.
func writtenAlike(a, b string) bool {
	return isOneWord(a) && isOneWord(b) && (a == strings.ToLower(a)) == (b == strings.ToLower(b)) && (a == strings.ToUpper(a)) == (b == strings.ToUpper(b))
}

// column is what the top of a column holds, as counts of its cells.
type column struct{ filled, texts, words, dates, links, distinct int }

func survey(rows []csvRow) []column {
	var columns []column
	var seen []map[string]bool
	for _, row := range rows[:min(len(rows), sampleRows)] {
		for at, cell := range row.cells[:min(len(row.cells), maxColumns)] {
			if at == len(columns) {
				columns, seen = append(columns, column{}), append(seen, map[string]bool{})
			}
			if cell != "" {
				seen[at][strings.ToLower(cell)] = true
				columns[at].count(cell, len(seen[at]))
			}
		}
	}
	return columns
}

func (c *column) count(cell string, distinct int) {
	c.filled, c.distinct = c.filled+1, distinct
	switch {
	case isDate(cell):
		c.dates++
	case isLink(cell):
		c.links++
	case hasLetter(cell):
		c.texts++
		if isOneWord(trailingCount.ReplaceAllString(leadingMarker.ReplaceAllString(cell, ""), "")) {
			c.words++
		}
	}
}

func (c column) mostly(count int) bool { return count*2 > c.filled }

// varies is false for a column such as Draft, Ready, Draft, Ready.
func (c column) varies() bool { return c.distinct*4 > c.filled*3 }

// isGrid reports whether every cell is one of the list: in a lone row of words, or in three columns or more of them.
func isGrid(rows []csvRow) bool {
	wordColumns := 0
	for _, each := range survey(rows) {
		if each.mostly(each.words) && each.varies() {
			wordColumns++
		} else if each.filled > 0 && (len(rows) > 1 || wordColumns < 2) {
			return false
		}
	}
	return wordColumns > 2 || wordColumns == 2 && len(rows) == 1
}

// columns are positions in a row, or noColumn.
type columns struct{ word, clue, note, link, date int }

func (c columns) last() int { return max(c.word, c.clue, c.note, c.link, c.date) }

func columnsOf(heading csvRow, rows []csvRow) columns {
	headed := func(headings []string) int { return slices.IndexFunc(heading.cells, isAmong(headings)) }
	surveyed := survey(rows)
	at := columns{word: slices.IndexFunc(heading.cells, isWordHeading), clue: headed(clueHeadings), note: headed(noteHeadings), link: headed(linkHeadings)}
	// A column headed "Day" may hold only the names of the days.
	at.date = slices.IndexFunc(surveyed, func(c column) bool { return c.mostly(c.dates) })
	if at.date == noColumn {
		at.date = headed([]string{"date", "dates", "fecha", "datum"})
	}
	if at.link == noColumn {
		at.link = slices.IndexFunc(surveyed, func(c column) bool { return c.mostly(c.links) })
	}
	if at.word == noColumn {
		at.word = likeliestWords(heading, rows, surveyed)
	}
	// Where the columns have headings, no other text is taken for a clue, which players would see.
	if next := nextText(heading, surveyed, at.word); at.clue == noColumn && len(heading.filled()) < 2 {
		at.clue = next
		if at.note == noColumn && next != noColumn {
			at.note = nextText(heading, surveyed, next)
		}
	}
	return at
}

// isRowLabel picks out what a schedule has beside its words, and which may vary as much as they do.
var isRowLabel = isAmong(strings.Fields(`monday tuesday wednesday thursday friday saturday sunday mon tue wed thu fri sat sun
	lunes martes miércoles jueves viernes sábado domingo lundi mardi mercredi jeudi vendredi samedi dimanche
	draft ready done final approved published`))

// likeliestWords is the column with the most different words, or the first of those that have as many.
func likeliestWords(heading csvRow, rows []csvRow, surveyed []column) int {
	best, bestScore := noColumn, -1
	for at, each := range surveyed {
		score := min(each.words, each.distinct)
		switch {
		case each.texts == 0 || isOtherHeading(heading.cell(at)):
			continue
		case isHeading(heading.cell(at)):
			score += sampleRows
		case !slices.ContainsFunc(rows, func(row csvRow) bool { return !isRowLabel(row.cell(at)) }):
			score = 0
		}
		if score > bestScore {
			best, bestScore = at, score
		}
	}
	return best
}

func nextText(heading csvRow, surveyed []column, after int) int {
	for at := after + 1; at < len(surveyed); at++ {
		if each := surveyed[at]; each.mostly(each.texts) && each.varies() && heading.cell(at) == "" {
			return at
		}
	}
	return noColumn
}
