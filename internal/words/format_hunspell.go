package words

import (
	"regexp"
	"strings"
)

// afterStem is where a stem ends: at its affix flags, at a field such as
// "po:noun", or at a comment. A slash after a backslash is part of the stem.
var afterStem = regexp.MustCompile(`[^\\](/|\t| +\w\w:| +#)`)

// parseHunspell reads the stems of a .dic file. It does not apply their affixes.
func (l *list) parseHunspell(text string) error {
	number := 0
	for line := range strings.Lines(text) {
		number++
		if end := afterStem.FindStringSubmatchIndex(line); end != nil {
			line = line[:end[2]]
		}
		// Word's custom dictionaries have no count.
		isCount := number == 1 && loneNumber.MatchString(tidy(line))
		isComment := strings.ContainsRune("#/\t", rune(line[0]))
		if !isCount && !isComment {
			l.add(tidy(line), number)
		}
	}
	return nil
}
