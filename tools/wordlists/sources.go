package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// families holds the forms of each headword of a dictionary, itself among them.
type families map[string][]string

// A library reads the sources of one recipe.
type library struct {
	packages map[string]string
	cache    string
}

// read returns a file of a package, or all the files that fit an absolute pattern.
func (l library) read(s source) ([]byte, error) {
	if !path.IsAbs(s.File) {
		for pinned, sum := range l.packages {
			at := max(strings.LastIndex(pinned, "@"), 0)
			if name, found := strings.CutPrefix(s.File, pinned[:at]+"/"); found {
				return npmPackage{pinned[:at], pinned[at+1:], sum}.file(l.cache, name)
			}
		}
		return nil, fmt.Errorf("%s is in none of the recipe's packages, each of which is NAME@VERSION", s.File)
	}
	paths, _ := filepath.Glob(s.File) // a malformed pattern fits nothing
	if len(paths) == 0 {
		return nil, fmt.Errorf("no file fits %s: install Debian's %s", s.File, s.Debian)
	}
	var texts [][]byte
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		texts = append(texts, text)
	}
	return bytes.Join(texts, []byte("\n")), nil
}

// lists returns the words of the sources, in order.
func (l library) lists(sources []source) (all []string, _ error) {
	for _, s := range sources {
		text, err := l.read(s)
		if err != nil {
			return nil, err
		}
		words, err := parseList(s.File, text)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", s.File, err)
		}
		if s.First > 0 {
			words = words[:min(s.First, len(words))]
		}
		all = append(all, words...)
	}
	return all, nil
}

// cuss rates each word from 0 to 2. Below 2 it lists everyday words such as
// "adult" and "black", so only the top rating counts.
var surelyProfane = regexp.MustCompile(`(?m)^\s*'?(\pL+)'?: 2,?$`)

// parseList reads a JSON array, a script of the package cuss, the index of a dictd dictionary, or plain text.
func parseList(name string, text []byte) (words []string, err error) {
	switch path.Ext(name) {
	case ".json":
		err = json.Unmarshal(text, &words)
	case ".js":
		for _, match := range surelyProfane.FindAllSubmatch(text, -1) {
			words = append(words, string(match[1]))
		}
	case ".index":
		for line := range strings.Lines(string(text)) {
			headword, _, _ := strings.Cut(line, "\t")
			words = append(words, headword)
		}
	default:
		words = strings.Fields(string(text))
	}
	return words, err
}

// dictionary reads a Hunspell dictionary, a lexicon or a list, less the words that a capital marks as names.
// It may leave out those forms of a headword that have more characters than longest allows.
func (l library) dictionary(s source, longest func(headword string) int) (families, error) {
	text, err := l.read(s)
	if err != nil {
		return nil, err
	}
	if name, isHunspell := strings.CutSuffix(s.File, ".dic"); isHunspell {
		affixFile, err := l.read(source{File: name + ".aff", Debian: s.Debian})
		if err != nil {
			return nil, err
		}
		rules, err := parseAffixes(string(affixFile), s.Prefixes)
		return rules.expand(string(text), longest), err
	}
	words := families{}
	if lexicon := map[string]any{}; json.Unmarshal(text, &lexicon) == nil {
		// A lexicon's capitals may be those of German nouns.
		for headword, forms := range lexicon {
			words[headword] = append(stringsIn(forms), headword)
		}
		return words, nil
	}
	list, err := parseList(s.File, text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", s.File, err)
	}
	for _, word := range list {
		if !hasCapital(word) {
			words[word] = append(s.Inflections.apply(word), word)
		}
	}
	return words, nil
}

func hasCapital(word string) bool { return word != strings.ToLower(word) }

// stringsIn returns every string in a JSON value, at any depth, once.
func stringsIn(value any) (found []string) {
	switch value := value.(type) {
	case string:
		return []string{value}
	case map[string]any:
		return stringsIn(slices.Collect(maps.Values(value)))
	case []any:
		for _, each := range value {
			found = append(found, stringsIn(each)...)
		}
	}
	slices.Sort(found)
	return slices.Compact(found)
}
