// Package catalog describes what this server lets people play: its languages, word lengths and numbers
// of attempts. It turns a caller's options into a new game.
package catalog

import (
	"cmp"

	"fivesix/internal/calendar"
	"fivesix/internal/engine"
	"fivesix/internal/names"
	"fivesix/internal/words"
)

// DefaultName is what a site is called unless its operator names it.
const DefaultName = "Fivesix"

// MaxAttempts is the most that a caller may ask for on one board.
const MaxAttempts = 10

// Catalog is what the operator has chosen to serve.
type Catalog struct {
	Name          string // of the site; if empty, DefaultName
	Dailies       calendar.Series
	Languages     words.LanguageSet // as configured at the start
	Library       Library           // which games are played from
	Names         *names.Policy     // which the library keeps up to date with the blocked words
	DefaultCode   string            // if empty, words.DefaultCode, or else the first language
	NoPlayerLists bool              // players may not make lists, and those that they made cannot be played
	AllowVariants bool              // games may have other than five letters and six attempts
}

// SiteName is the name in the page and in shares.
func (o Catalog) SiteName() string { return cmp.Or(o.Name, DefaultName) }

// AllowsLength reports whether games may have words of this length in every
// language that has some.
func (o Catalog) AllowsLength(length int) bool {
	return o.AllowVariants || length == engine.StandardRules().WordLength
}

// WordLengths are the lengths that can be played in a language.
func (o Catalog) WordLengths(language *words.Language) []int {
	return language.AllowedLengths(o.AllowsLength)
}

// Attempts are the values that MaxAttempts may have.
func (o Catalog) Attempts() (offered []int) {
	for attempts := 1; attempts <= MaxAttempts; attempts++ {
		if o.AllowVariants || attempts == engine.StandardRules().MaxAttempts {
			offered = append(offered, attempts)
		}
	}
	return offered
}
