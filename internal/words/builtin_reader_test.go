package words

import (
	"io/fs"
	"maps"
	"slices"
	"testing"
)

// The built-in lists skip a folder's reader and its checks, so this gives them both.
func TestBuiltInListsReadAsFoldersDo(t *testing.T) {
	lists, _ := fs.Sub(embedded, "lists")
	for _, quick := range must(BuiltIn()) {
		t.Run(quick.Code, func(t *testing.T) {
			t.Parallel()
			report := must(load(lists, quick.Code, LanguageSet{quick}, anyLength))
			plain := report.Language
			if skipped := slices.DeleteFunc(report.Findings, func(finding *Finding) bool { return !finding.Skipped }); len(skipped) > 0 {
				t.Errorf("the folder has %v", skipped)
			}
			for _, length := range plain.Lengths() {
				if !slices.Equal(quick.Answers(length), plain.Answers(length)) || !slices.Equal(quick.Guesses(length), plain.Guesses(length)) {
					t.Errorf("the words of %d letters differ", length)
				}
			}
			if !maps.Equal(quick.blocked(), plain.blocked()) || !maps.Equal(quick.answers().spellings, plain.answers().spellings) || !slices.Equal(quick.Lengths(), plain.Lengths()) {
				t.Error("the blocked words, the spellings or the lengths differ")
			}
		})
	}
}
