package words

import (
	"fmt"
	"slices"
	"strings"
)

// maxQuotes is how many entries a finding names. It counts the rest.
const maxQuotes = 100

// Report is what the author of a list should know about how it was read.
type Report struct {
	Language *Language
	Findings []*Finding // what was skipped, and what is played but may be a mistake
	Tips     []string   // what is no fault, but worth knowing

	listsSkipped bool
	skipped      []Skipped // every one, if listsSkipped
}

// Finding is one kind of trouble in one file, with the entries that have it.
type Finding struct {
	File    string
	Skipped bool   // the entries are left out
	Text    string // the trouble and its remedy
	Count   int
	Quotes  []Quote // the first of the entries
}

// Quote is an entry as it stands in its file.
type Quote struct {
	Line int
	Text string
}

func (q Quote) String() string {
	const longest = 40
	if text := []rune(q.Text); len(text) > longest {
		q.Text = string(text[:longest]) + "…"
	}
	return fmt.Sprintf("line %d %q", q.Line, q.Text)
}

// Summary is the finding without its quotes.
func (f *Finding) Summary() string {
	switch {
	case !f.Skipped:
		return f.File + ": " + f.Text
	case f.Count == 1:
		return f.File + ": skipped 1 entry " + f.Text
	default:
		return fmt.Sprintf("%s: skipped %d entries %s", f.File, f.Count, f.Text)
	}
}

// String is the finding on one line, with as many quotes as a log can bear.
func (f *Finding) String() string {
	const maxPerLine = 20
	var quotes []string
	for _, quote := range f.Quotes[:min(len(f.Quotes), maxPerLine)] {
		quotes = append(quotes, quote.String())
	}
	if rest := f.Count - len(quotes); rest > 0 {
		quotes = append(quotes, fmt.Sprintf("and %d more", rest))
	}
	if len(quotes) == 0 {
		return f.Summary()
	}
	return fmt.Sprintf("%s (%s)", f.Summary(), strings.Join(quotes, ", "))
}

// skip records that an entry is left out.
func (r *Report) skip(file string, why reason, entry Quote) {
	r.record(Finding{File: file, Skipped: true, Text: why.text}, entry)
	if r.listsSkipped {
		r.skipped = append(r.skipped, Skipped{Entry: entry.Text, Reason: why.code, Line: entry.Line})
	}
}

// warn records something that is accepted as written, but may be a mistake.
func (r *Report) warn(file, text string, entries ...Quote) {
	r.record(Finding{File: file, Text: text}, entries...)
}

func (r *Report) record(kind Finding, entries ...Quote) {
	at := slices.IndexFunc(r.Findings, func(f *Finding) bool { return f.File == kind.File && f.Text == kind.Text })
	if at < 0 {
		at, r.Findings = len(r.Findings), append(r.Findings, new(kind))
	}
	finding := r.Findings[at]
	for _, entry := range entries {
		if finding.Count++; finding.Count <= maxQuotes {
			finding.Quotes = append(finding.Quotes, entry)
		}
	}
}
