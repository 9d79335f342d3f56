package words

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"fivesix/internal/engine"
)

// MaxClueLen is in characters. A clue is shown above the board, even on a small phone.
const MaxClueLen = 200

// Clue is what the list says of a word from the start of its game, if anything.
func (l *Language) Clue(word engine.Word) string { return l.clues[word] }

// Conceal blanks out the secret where a clue spells it, as the example sentences of a spelling list do.
func (l *Language) Conceal(clue string, secret engine.Word) string {
	isBetweenWords := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsMark(r) }
	var concealed strings.Builder
	for written := range strings.FieldsFuncSeq(clue, isBetweenWords) {
		before, after, _ := strings.Cut(clue, written)
		concealed.WriteString(before)
		concealed.WriteString(l.blanked(written, secret))
		clue = after
	}
	return concealed.String() + clue
}

// blanked also blanks the start of a longer word, such as a plural, unless the secret is so short that many begin with it.
func (l *Language) blanked(written string, secret engine.Word) string {
	const minStemLen = 4
	rest := l.normaliser.normalise(written)
	for _, character := range secret.String() {
		letter := engine.Letter(character)
		r, size := utf8.DecodeRuneInString(rest)
		if typed, known := l.Alphabet[r]; typed != letter && (known || l.Alphabet[withoutAccents(r, nil, nil)] != letter) {
			return written
		}
		rest = rest[size:]
	}
	if rest != "" && secret.Len() < minStemLen {
		return written
	}
	if l.usesJamo() {
		rest = "" // they no longer make syllables
	}
	return "____" + rest
}
