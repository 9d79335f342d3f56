package words

import (
	"iter"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// The parts of a line that are not words.
const (
	numbering  = `\(?\p{Nd}[\p{Nd}.]*(?:[.):] *| *[-–—] +| +)|\(?(?:\pL|[ivxIVX]+)(?:\) *|\. +)` // 1.  (2)  b)  iv.
	bullet     = `[-–—+>] +|[*•·‣⁃→\p{So}\p{Co}]\x{FE0F}? *|\[[ xX]?\] *`                        // Word's are private characters
	number     = `[(\[]?-?\p{Nd}[\p{Nd}.]*(?:[eE][-+]?\d+)?%?[)\]]?`                             // 120  (45)  0.3%
	afterWord  = `\**(?: \([\pL.]+\))?`                                                          // **tiger** (noun)
	beforeClue = ` *[:=] +| +[-–] *| *[-–] +| *— *`                                              // but not the hyphen of x-ray
)

var (
	leadingMarker = regexp.MustCompile(`^(?:` + numbering + `|` + bullet + `)+`)
	trailingCount = regexp.MustCompile(`(?:(?: *[:=(] *| +[-–—] +| +)` + number + `)+$`)
	loneNumber    = regexp.MustCompile(`^` + number + `(?: +` + number + `)*$`)
	cluedWord     = regexp.MustCompile(`^((?:` + numbering + `|` + bullet + `)*\pL[\pL\pM]*)` + afterWord + `(?:` + beforeClue + `)(\S.*)$`) // tiger - a big cat
	labelledRow   = regexp.MustCompile(`^([^,;:]*\pL[^,;:]*)(: +| +[-–—] +)(\pL+(?: *[,;] *\pL+)+[,;.]?)$`)                                  // Big cats: tiger, lion
	clueComment   = regexp.MustCompile(`\s#(?:\s.*|$)`)
	hashNumbered  = regexp.MustCompile(`^#\p{Nd}+[-.):]?\s*\pL+\.?$`) // #1 tiger
)

// numberDropped is the warning for "week 12" among bare words.
const numberDropped = "a number was dropped, though most lines have none"

// punctuationRule strips punctuation that is list formatting if most lines have it. On only a few
// lines, as in -ness, 3-sided or approx., it is part of the entry.
type punctuationRule struct {
	pattern *regexp.Regexp
	plain   string // what to read in its place
}

var punctuationRules = []punctuationRule{
	{regexp.MustCompile(`^(\p{Nd}*) *[-–—](\pL)`), "$1- $2"},                    // -tiger  1-tiger
	{regexp.MustCompile(`(\pL)\.$`), "$1"},                                      // 1. tiger.
	{regexp.MustCompile(`^([^,;]*\pL)[,;] +([^\s,;]+ +[^\s,;].*)$`), "$1 - $2"}, // tiger, a big cat
}

// detectPunctuationRules returns the rules that match most lines, and at least two.
func detectPunctuationRules(text string) []punctuationRule {
	return slices.DeleteFunc(slices.Clone(punctuationRules), func(h punctuationRule) bool {
		lines, with := 0, 0
		for written := range strings.Lines(text) {
			content, _, _ := strings.Cut(written, "#")
			if content = strings.TrimSpace(content); content != "" {
				lines++
			}
			if !isOneWord(content) && h.pattern.MatchString(content) {
				with++
			}
		}
		return with < 2 || with*2 <= lines
	})
}

// textLine is a line of a .txt file that is not blank, or a plain comment.
type textLine struct {
	number     int
	text       string
	entries    []string
	clue       string
	label      string // what stands before a row of words
	marked     bool   // it begins with a number or a bullet
	counted    bool   // a number follows a word
	afterBlank bool
	hashed     bool // it is a comment, but looks like a numbered word
}

// parseText reads words from lines, or from between commas, semicolons or tabs.
func (l *list) parseText(text string) error {
	if hasTableHeading(text) {
		return l.parseCSV(text)
	}
	lines := textLines(text, detectPunctuationRules(text), l.keepsAll)
	layout := layoutOf(lines)
	for line := range lines {
		switch {
		case line.hashed:
			l.skip(isComment, line.number, line.text)
			continue
		case len(line.entries) == 0:
			l.skip(hasNonLetter, line.number, line.text)
			continue
		case layout.isTitle(line):
			l.skip(isTitle, line.number, line.text)
			continue
		case layout.table.Line > 0:
			// One warning, below, covers the whole table.
		case line.counted && !line.marked && !layout.mostlyCounted():
			l.report.warn(l.name, numberDropped+"; if this is a title, put # before it", Quote{line.number, line.text})
		case len(line.entries) > 1 && strings.Contains(line.entries[0], " "):
			l.report.warn(l.name, "words are played from a line that begins with a phrase; if it is a title or a note, put # before it", Quote{line.number, line.text})
		}
		if line.label != "" {
			l.skip(isTitle, line.number, line.label)
		}
		l.annotate(line.number, Details{Clue: line.clue})
		for _, entry := range line.entries {
			l.add(entry, line.number)
		}
	}
	if layout.table.Line > 0 {
		l.report.warn(l.name, `this looks like a table, and every cell is taken for a word; to play one column, name the file .csv and head that column "word"`, layout.table)
	} else {
		l.warnFirstEntry(layout.firstLine, layout.firstStandsApart)
	}
	return nil
}

// hasTableHeading reports whether the first of several lines is such as "word, clue".
func hasTableHeading(text string) bool {
	first, _, more := strings.Cut(strings.TrimSpace(text), "\n")
	cells := strings.FieldsFunc(first, isSeparator)
	for i := range cells {
		cells[i] = tidy(cells[i])
	}
	return more && len(cells) > 1 && slices.ContainsFunc(cells, isHeading) && slices.ContainsFunc(cells, isOtherHeading)
}

// textLines yields the lines in turn. Their entries are valid only until the next.
func textLines(text string, habits []punctuationRule, isPaste bool) iter.Seq[textLine] {
	return func(yield func(textLine) bool) {
		var line textLine
		blank := false
		for written := range strings.Lines(text) {
			content, _, commented := strings.Cut(written, "#")
			line = textLine{number: line.number + 1, text: strings.TrimSpace(content), entries: line.entries[:0], afterBlank: blank}
			switch {
			case isOneWord(line.text):
				line.entries = append(line.entries, line.text)
			case line.text == "" && hashNumbered.MatchString(strings.TrimSpace(written)):
				line.text, line.hashed = strings.TrimSpace(written), true
			default:
				line.split(written, habits, isPaste)
			}
			empty := len(line.entries) == 0 && !line.marked && !line.hashed
			if !empty && !yield(line) {
				return
			}
			blank = empty && !commented
		}
	}
}

func isOneWord(text string) bool {
	return text != "" && !strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) })
}

// isSeparator includes the commas of other scripts, and a word processor's line and page breaks.
func isSeparator(r rune) bool {
	return strings.ContainsRune(",;\t\v\f\u0085\u2028\u2029،؛、，；", r)
}

// cutClue parts a word from its clue, which may hold any punctuation. A number is a clue in a paste,
// as in "seven - 7", but in a file it is the word's frequency.
func cutClue(text string, isPaste bool) (word, clue string, found bool) {
	parts := cluedWord.FindStringSubmatch(text)
	if parts == nil || isLabelledRow(text) || !isPaste && loneNumber.MatchString(strings.ReplaceAll(parts[2], ",", "")) {
		return text, "", false
	}
	return parts[1], parts[2], true
}

// isLabelledRow tells "Pets: cat, dog" and "Spellings - cat, dog" from "big - large, huge".
func isLabelledRow(text string) bool {
	parts := labelledRow.FindStringSubmatch(text)
	return parts != nil && (parts[2][0] == ':' || standsAsHeading(parts[1], parts[3]))
}

// split finds the line's entries. In a clue, # begins a comment only if it stands alone, and so not in "the #1 pet".
func (line *textLine) split(written string, habits []punctuationRule, isPaste bool) {
	text, clue, isClued := cutClue(clueComment.ReplaceAllString(strings.TrimSpace(written), ""), isPaste)
	if !isClued {
		text = line.text
		if parts := labelledRow.FindStringSubmatch(text); parts != nil {
			line.label, text = parts[1], parts[3]
		}
		for _, habit := range habits {
			text = habit.pattern.ReplaceAllString(text, habit.plain)
		}
		text, clue, _ = cutClue(text, isPaste)
	}
	line.clue = clue
	for field := range strings.FieldsFuncSeq(text, isSeparator) {
		line.take(tidy(field))
	}
}

// take adds a field to the line, less any number or bullet before it and any count after it.
func (line *textLine) take(field string) {
	if !isOneWord(field) {
		first := len(line.entries) == 0
		if loneNumber.MatchString(field) {
			line.marked, line.counted = line.marked || first, line.counted || !first
			return
		}
		// The space stands for the tab that may have followed a bullet.
		if marker := leadingMarker.FindString(field + " "); marker != "" {
			line.marked, field = line.marked || first, field[min(len(marker), len(field)):]
		}
		if count := trailingCount.FindString(field); count != "" {
			line.counted, field = true, strings.TrimSuffix(field, count)
		}
		field = tidy(field)
	}
	if field != "" {
		line.entries = append(line.entries, field)
	}
}

// layout is how the lines of a file are written on the whole, which shows up the odd ones.
type layout struct {
	lines, marked, counted int
	firstLine, lastMarked  int
	firstIsHeading         bool
	firstStandsApart       bool  // it alone is bare, or a blank line follows it but not the second
	table                  Quote // the first row, if the lines look like those of a table
}

func layoutOf(lines iter.Seq[textLine]) (l layout) {
	var row Quote
	var first textLine
	var widths []int // of the first two lines with several entries
	for line := range lines {
		if len(line.entries) == 0 {
			continue
		}
		switch l.lines++; l.lines {
		case 1:
			first, l.firstLine = line, line.number
			if len(line.entries) > 1 && slices.ContainsFunc(line.entries, isWordHeading) {
				l.table = Quote{line.number, line.text}
			}
		case 2:
			l.firstStandsApart = line.afterBlank
			l.firstIsHeading = standsAsHeading(first.text, line.entries[0])
		case 3:
			l.firstStandsApart = l.firstStandsApart && !line.afterBlank
		}
		if line.marked {
			l.marked, l.lastMarked = l.marked+1, line.number
		} else if len(line.entries) > 1 && len(widths) < 2 {
			if widths = append(widths, len(line.entries)); len(widths) == 1 {
				row = Quote{line.number, line.text}
			}
		}
		if line.counted {
			l.counted++
		}
	}
	if !first.marked && l.marked*2 > l.lines || !first.counted && l.mostlyCounted() {
		l.firstStandsApart = true
	}
	if len(widths) == 2 && widths[0] == widths[1] || strings.Contains(row.Text, "\t") {
		l.table = row
	}
	return l
}

func (l layout) mostlyCounted() bool { return l.counted*2 > l.lines }

// isTitle picks out "Word" above any lines, "Animals" above numbered ones, and "Week 12" among bare ones.
func (l layout) isTitle(line textLine) bool {
	first := line.entries[0]
	switch {
	case line.number == l.firstLine && l.firstIsHeading:
		return true
	case line.marked || l.marked+l.counted == 0:
		return false
	case !strings.ContainsFunc(first, unicode.IsUpper) && !slices.ContainsFunc(line.entries, isHeading):
		return false
	case l.marked*2 >= l.lines && line.number < l.lastMarked:
		return true
	case l.mostlyCounted():
		return !line.counted && line.number == l.firstLine
	default:
		return line.counted && len(line.entries) == 1
	}
}
