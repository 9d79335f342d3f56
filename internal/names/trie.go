package names

// traits say how a word is matched. lists/README.md has the rules.
type traits uint8

const (
	rude        traits = 1 << iota // refused as a word of a name
	strong                         // refused however it is divided
	opensWords                     // refused with letters after it
	closesWords                    // refused with letters before it
	operators                      // blocked by the operator, so never excused
)

// A trie holds words letter by letter. Node 0 is the root, so 0 also means no node.
type trie []node

type node struct {
	letter             rune
	firstChild, sister int32
	traits             traits // of the word that ends here
}

func newTrie() trie { return trie{{}} }

func (t trie) child(parent int32, letter rune) int32 {
	at := t[parent].firstChild
	for at != 0 && t[at].letter != letter {
		at = t[at].sister
	}
	return at
}

// traitsOf adds the letters of a word if they are new, and returns its traits for the caller to change.
func (t *trie) traitsOf(word string) *traits {
	var at int32
	for _, c := range read(make(reading, 0, usualNameLen), plain(word), false) {
		next := t.child(at, c.letter)
		if next == 0 {
			next = int32(len(*t))
			*t = append(*t, node{letter: c.letter, sister: (*t)[at].firstChild})
			(*t)[at].firstChild = next
		}
		at = next
	}
	return &(*t)[at].traits
}
