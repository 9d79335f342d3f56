package words

import (
	"cmp"
	"fmt"

	"fivesix/internal/engine"
)

// Blocked reports whether the word is rude: it is never drawn, suggested or defined.
func (l *Language) Blocked(word engine.Word) bool {
	if status, corrected := l.corrections[word]; corrected {
		return status == StatusBlocked
	}
	return l.blocked()[word] || l.base != nil && l.base.Blocked(word) || l.blocksAs != nil && l.blocksAs.Blocked(l.blocksAs.folded(word))
}

// parseBlocked passes over words with other letters, which could never be played.
func (s *source) parseBlocked(l *Language) map[engine.Word]bool {
	blocked := make(map[engine.Word]bool, len(s.blocked.entries))
	for _, entry := range s.blocked.entries {
		if word, err := l.ParseAnyLength(entry.text); err == nil {
			blocked[word] = true
		}
	}
	return blocked
}

// likeliestLanguage chooses whose rude words to block in a list that does not say: the built-in language of the same code,
// or else the one that has most of its answers. Blocking those of all would cost an English list its BITE.
func (s *source) likeliestLanguage(l *Language) *Language {
	if s.base != nil || s.blocked.name != "" || len(s.builtIn) == 0 {
		return nil
	}
	if same := s.builtIn.Find(baseOf(s.code)); same != nil {
		return same
	}
	shared := map[*Language]int{}
	s.answers.parseWords(l, func(word engine.Word, _ entry) {
		for _, other := range s.builtIn {
			if folded := other.folded(word); other.IsAnswer(folded) || other.Blocked(folded) {
				shared[other]++
			}
		}
	})
	likeliest := s.builtIn.Find(DefaultCode)
	for _, other := range s.builtIn {
		if shared[other] > shared[likeliest] {
			likeliest = other
		}
	}
	return likeliest
}

// warnRudeWords reports, in a list that borrows its blocked words, the answers that another language blocks.
func (s *source) warnRudeWords(l *Language) {
	if l.blocksAs == nil || s.builtIn.Find(baseOf(s.code)) != nil {
		return
	}
	s.answers.parseWords(l, func(word engine.Word, from entry) {
		for _, other := range s.builtIn {
			if !l.Blocked(word) && other.Blocked(other.folded(word)) {
				s.report.warn(s.answers.name, fmt.Sprintf(notBlocked, other.Code), from.quote())
			}
		}
	})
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
