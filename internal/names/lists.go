package names

import (
	"embed"
	"io/fs"
	"slices"
	"strings"
	"sync"
)

//go:embed lists/*/*.txt
var files embed.FS

// lists are the words of every built-in language together, since a name has no language.
type lists struct {
	words trie
	// inner has only the words that may begin inside another. It is small, and is tried at every letter.
	inner trie
	// innocent has patterns for path.Match, of spellings that a strong word would otherwise refuse.
	innocent []string
	// surnames are accepted only beside another word.
	surnames []string
}

var builtIn = sync.OnceValue(func() *lists {
	l := &lists{words: newTrie(), inner: newTrie(), surnames: entries("surnames.txt")}
	for _, word := range entries("rude.txt") {
		*l.words.traitsOf(word) = rude
	}
	for _, entry := range entries("innocent.txt") {
		if !strings.ContainsAny(entry, "*_") {
			*l.words.traitsOf(entry) = 0
		}
		l.innocent = append(l.innocent, strings.ReplaceAll(entry, "_", " "))
	}
	for _, entry := range entries("strong.txt") {
		kind := rude | strong
		if strings.HasSuffix(entry, "*") {
			kind |= opensWords
		}
		if strings.HasPrefix(entry, "*") {
			kind |= closesWords
			*l.inner.traitsOf(entry) |= kind
		}
		*l.words.traitsOf(entry) |= kind
	}
	l.words = slices.Clone(l.words) // to free its spare capacity
	return l
})

// entries returns the words of each language's file of that name, less # comments.
func entries(file string) (words []string) {
	paths, _ := fs.Glob(files, "lists/*/"+file) // fails only on a malformed pattern
	for _, path := range paths {
		text, _ := files.ReadFile(path) // it is embedded
		for line := range strings.Lines(string(text)) {
			line, _, _ = strings.Cut(line, "#")
			words = slices.AppendSeq(words, strings.FieldsSeq(line))
		}
	}
	return words
}
