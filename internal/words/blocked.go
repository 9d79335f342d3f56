package words

import (
	"fmt"

	"fivesix/internal/engine"
)

// Blocked reports whether the word is rude: it may be guessed, but is never
// drawn, suggested or defined.
func (l *Language) Blocked(word engine.Word) bool {
	return l.blocked[word] || l.base != nil && l.base.Blocked(word)
}

// spellBlocked passes over words with other letters, which could never be played.
func (s *source) spellBlocked(l *Language) map[engine.Word]bool {
	blocked := make(map[engine.Word]bool, len(s.blocked.entries))
	for _, entry := range s.blocked.entries {
		if word, err := l.Spell(entry.text, int(entry.length)); err == nil {
			blocked[word] = true
		}
	}
	return blocked
}

// doubtRudeWords reports, in a list that blocks nothing, the words that a built-in
// language blocks. Guesses are checked only if the list's language is known, since
// a long list has many harmless words that are rude in another.
func (s *source) doubtRudeWords(builtIn Catalog) {
	if s.base != nil || s.blocked.name != "" {
		return
	}
	if replaced := builtIn.Find(s.code); replaced != nil {
		s.answers.doubtBlockedIn(replaced)
		s.allowed.doubtBlockedIn(replaced)
		return
	}
	for _, language := range builtIn {
		s.answers.doubtBlockedIn(language)
	}
}

func (l *list) doubtBlockedIn(builtIn *Language) {
	text := fmt.Sprintf(`words that the built-in %q blocks as rude are not blocked here, so players may be shown them; `+
		`set "extends": %[1]q in language.json, or add a blocked.txt, which may be empty if they are harmless`, builtIn.Code)
	for _, entry := range l.entries {
		if word, err := builtIn.spellAnyLength(entry.text); err == nil && builtIn.Blocked(word) {
			l.report.doubt(l.name, text, entry.quote())
		}
	}
}
