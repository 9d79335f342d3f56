package words

import (
	"cmp"
	"fmt"

	"fivesix/internal/engine"
)

// Blocked reports whether the word is rude: it may be guessed, but is never
// drawn, suggested or defined.
func (l *Language) Blocked(word engine.Word) bool {
	return l.blocked[word] || l.base != nil && l.base.Blocked(word)
}

// parseBlocked passes over words with other letters, which could never be played.
func (s *source) parseBlocked(l *Language) map[engine.Word]bool {
	blocked := make(map[engine.Word]bool, len(s.blocked.entries))
	for _, entry := range s.blocked.entries {
		if word, err := l.ParseWord(entry.text, int(entry.length)); err == nil {
			blocked[word] = true
		}
	}
	return blocked
}

// warnRudeWords reports, in a list that blocks nothing, the words that a built-in
// language blocks. Guesses are checked only if the list's language is known, since
// a long list has many harmless words that are rude in another.
func (s *source) warnRudeWords(l *Language, builtIn LanguageSet) {
	if s.base != nil || s.blocked.name != "" {
		return
	}
	lists := []*list{&s.answers}
	if replaced := builtIn.Find(s.code); replaced != nil {
		builtIn, lists = LanguageSet{replaced}, append(lists, &s.allowed)
	}
	for _, list := range lists {
		list.parseWords(l, func(word engine.Word, from entry) {
			for _, other := range builtIn {
				if other.Blocked(other.folded(word)) {
					s.report.warn(list.name, fmt.Sprintf(notBlocked, other.Code), from.quote())
				}
			}
		})
	}
}

const notBlocked = `words that the built-in %q blocks as rude are not blocked here, so players may be shown them; ` +
	`set "extends": %[1]q in language.json, or add a blocked.txt, which may be empty if they are harmless`

// folded is another language's word, less the accents that this one ignores.
func (l *Language) folded(word engine.Word) engine.Word {
	for place, letter := range word {
		if letter > 'Z' {
			word[place] = cmp.Or(l.Alphabet[rune(letter)], letter)
		}
	}
	return word
}
