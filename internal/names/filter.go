package names

import (
	"path"
	"slices"
	"strings"
)

const (
	// usualNameLen is how many cells fit on the stack.
	usualNameLen = 32
	// Two words of a real name often spell a short word by chance, and seldom one as long as this.
	minJoinedLen = 7
)

// A Filter says which names may be shown. It is safe for concurrent use.
type Filter struct{ extra trie }

// NewFilter returns a filter of the built-in languages' rude words, and of
// the operator's, which are refused even if they are someone's name.
func NewFilter(extra []string) *Filter {
	f := &Filter{extra: newTrie()}
	for _, word := range extra {
		*f.extra.traitsOf(word) = rude | strong | operators
	}
	return f
}

// Allows reports whether a name shows something and holds no rude word. The empty name is no name, and is allowed.
func (f *Filter) Allows(name string) bool {
	text := plain(name)
	if strings.TrimSpace(text) == "" {
		return name == ""
	}
	var room [usualNameLen]cell
	if f.refuses(read(room[:0], text, false)) {
		return false
	}
	return !hasSigns(text) || !f.refuses(read(room[:0], text, true))
}

func (f *Filter) refuses(name reading) bool {
	lists := builtIn()
	for start := range name {
		from := match{start: start, end: start}
		if name.isEdge(start) {
			if from.leadsToRude(name, lists.words) || from.leadsToRude(name, f.extra) {
				return true
			}
		} else if from.leadsToRude(name, lists.inner) {
			return true
		}
	}
	return false
}

// A match is the cells from start to end, read as the letters that lead to a node.
type match struct {
	start, end int
	node       int32
	traits     traits // the node's
	strongRoot bool   // it begins with a strong word, as an inflection of one does
	swapped    bool   // one of A to Z was read as another
	doubled    bool   // a double letter was read as one; three or more are never an accident
}

// leadsToRude tries every way to read on from the match.
func (m match) leadsToRude(name reading, words trie) bool {
	if m.end == len(name) {
		return false
	}
	next := name[m.end]
	if m.readsAs(next.letter, name, words) {
		return true
	}
	m.swapped = m.swapped || 'a' <= next.letter && next.letter <= 'z'
	for _, letter := range next.looksLike {
		if m.readsAs(letter, name, words) {
			return true
		}
	}
	return false
}

// readsAs takes the next cell as the letter, both alone and with its repeats.
func (m match) readsAs(letter rune, name reading, words trie) bool {
	if m.node = words.child(m.node, letter); m.node == 0 {
		return false
	}
	m.traits = words[m.node].traits
	m.strongRoot = m.strongRoot || m.traits&strong != 0
	runEnd := name.runEnd(m.end)
	m.end++
	if m.isRude(name) || m.leadsToRude(name, words) {
		return true
	}
	if m.end == runEnd {
		return false
	}
	isDouble := runEnd-m.end == 1 && (m.end < 2 || name[m.end-2].letter != name[m.end].letter)
	m.end, m.doubled = runEnd, m.doubled || isDouble
	return m.isRude(name) || m.leadsToRude(name, words)
}

// isRude reports whether the match is a listed word that nothing explains.
func (m match) isRude(name reading) bool {
	if m.traits&rude == 0 {
		return false
	}
	begins, ends := name.isEdge(m.start), name.isEdge(m.end)
	if !begins && m.traits&closesWords == 0 || !ends && m.traits&opensWords == 0 {
		return false
	}
	return !m.isAccident(name[m.start:m.end], begins && ends) && (m.traits&operators != 0 || !m.isExcused(name))
}

// isAccident reports whether the cells spell the word in a way that real names often do.
// They are whole if they begin and end at the edges of words.
func (m match) isAccident(cells reading, whole bool) bool {
	first, last := cells[0], cells[len(cells)-1]
	spaces, humps := cells.count(spacedSeam), cells.count(humpSeam)
	inTwoParts := spaces+humps == 1
	switch {
	case first.loneNumber, last.loneNumber, cells.countLetters() == 0: // Year 7 IT, ****
		return true
	case m.doubled && m.traits&(opensWords|closesWords) == 0: // Bonner
		return true
	case !whole && (spaces > 0 || inTwoParts || cells.isNumbered()): // Chris Hitt, ChrisHitt, Johann1994
		return true
	case m.traits&strong != 0:
		return false
	case m.swapped, inTwoParts && last.before >= humpSeam: // Gilles, Dick S
		return true
	default: // Li Nga, Bob5
		return !m.strongRoot && (inTwoParts && len(cells) < minJoinedLen || cells.isNumbered())
	}
}

// isExcused reports whether the match is in a real name or an everyday word, with no disguise.
func (m match) isExcused(name reading) bool {
	start, end := m.start, m.end
	for !name.isEdge(start) {
		start--
	}
	for !name.isEdge(end) {
		end++
	}
	found, around := name[m.start:m.end].spelling(), name[start:end].spelling()
	if (name[:start].hasWord() || name[end:].hasWord()) && slices.Contains(builtIn().surnames, around) {
		return true
	}
	return slices.ContainsFunc(builtIn().innocent, func(pattern string) bool {
		if !strings.Contains(pattern, found) {
			return false
		}
		matches, _ := path.Match(pattern, around) // the tests check the patterns
		return matches
	})
}
