package words

import "fivesix/internal/engine"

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
