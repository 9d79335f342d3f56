package words

import (
	"regexp"
	"slices"
	"strings"
	"time"
)

// monthNames are in English, Spanish, French, German, Portuguese, Italian, Dutch and Polish, with the
// short forms that are not the start of a name.
var monthNames = [...]string{
	time.January:   "january enero janvier jänner janeiro gennaio januari stycznia",
	time.February:  "february febrero février fevrier fevereiro febbraio februari lutego",
	time.March:     "march marzo mars märz mrz março maart mrt marca",
	time.April:     "april abril avril aprile kwietnia",
	time.May:       "mayo maio maggio mei maja",
	time.June:      "june junio juin junho giugno czerwca",
	time.July:      "july julio juillet julho luglio lipca",
	time.August:    "augustus agosto août aout sierpnia",
	time.September: "september septiembre septembre setembro settembre września",
	time.October:   "october octubre octobre oktober outubro ottobre października",
	time.November:  "november noviembre novembre novembro listopada",
	time.December:  "december diciembre décembre decembre dezember dezembro dicembre grudnia",
}

// monthOf takes a name, or three letters or more from its start. It is zero for any other word.
func monthOf(word string) time.Month {
	start := " " + strings.ToLower(word)
	for month, names := range monthNames {
		if len(word) >= 3 && strings.Contains(" "+names, start) {
			return time.Month(month)
		}
	}
	return 0
}

// The ways to write a date, any of which may follow the day of the week.
const (
	inNumbers  = `\d{1,4}[-/.]\d{1,2}(?:[-/.]\d{1,4})?(?:[T ][\d:.Z+-]+)?`
	dayFirst   = `\d\d?\pL{0,2}\.?[ /-](?:de )?(\pL{3,})\.?(?:,?[ /-](?:de )?\d{2,4}(?: r\.)?)?`
	monthFirst = `(?i:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\pL{0,6}\.? \d\d?\pL{0,2}(?:,? \d{4})?` // only in English, so not "Set 1"
)

var (
	datePattern   = regexp.MustCompile(`^(?:[\pL-]+\.?,? )?(?:` + inNumbers + `|` + dayFirst + `|` + monthFirst + `)$`)
	numberedMonth = regexp.MustCompile(inNumbers)
	timeOfDay     = regexp.MustCompile(`[T ]\d\d?:\d.*`)
	numberOrWord  = regexp.MustCompile(`\d+|\pL+`)
)

func isDate(cell string) bool {
	parts := datePattern.FindStringSubmatch(cell)
	return parts != nil && (parts[1] == "" || monthOf(parts[1]) != 0)
}

// PlainDate keeps a date's numbers and its month, in their order: "mar. 5 janv. 2027" becomes "5 Jan 2027".
func PlainDate(written string) string {
	written = timeOfDay.ReplaceAllString(written, "")
	hasMonth := numberedMonth.MatchString(written)
	var parts []string
	// The month is the last word that could be one, since "mar." is also Tuesday.
	for _, part := range slices.Backward(numberOrWord.FindAllString(written, -1)) {
		if month := monthOf(part); month != 0 && !hasMonth {
			parts, hasMonth = append(parts, month.String()[:3]), true
		} else if !hasLetter(part) {
			parts = append(parts, part)
		}
	}
	slices.Reverse(parts)
	return strings.Join(parts, " ")
}
