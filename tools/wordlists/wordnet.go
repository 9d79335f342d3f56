package main

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// A sense is one meaning of a word in WordNet.
type sense struct {
	partOfSpeech string
	gloss        string   // without its examples
	synonyms     []string // as they are written, the word itself among them
	usages       []string // the offsets of usage labels, such as "ethnic slur"
	instance     bool     // it is one person, place or thing
	category     string   // the number of its lexicographer file
	rank         int      // among the word's senses of this part of speech, from 1
	count        int      // of its uses in WordNet's tagged texts
}

// A lexicon holds the senses of each word, which is in lower case.
type lexicon map[string][]sense

// partsOfSpeech gives each one's file extension, and its digits in a sense key.
var partsOfSpeech = []struct{ name, extension, keyDigits string }{
	{"noun", "noun", "1"}, {"verb", "verb", "2"}, {"adjective", "adj", "35"}, {"adverb", "adv", "4"},
}

// lexicon reads WordNet's database, whose format is in the manual page wndb(5).
func (s sources) lexicon() (lexicon, error) {
	tagged, err := s.wordnetRecords("cntlist.rev")
	if err != nil {
		return nil, err
	}
	words := lexicon{}
	for _, part := range partsOfSpeech {
		data, err := s.wordnetRecords("data." + part.extension)
		if err != nil {
			return nil, err
		}
		index, err := s.wordnetRecords("index." + part.extension)
		if err != nil {
			return nil, err
		}
		synsets := map[string]sense{}
		for _, fields := range data {
			synsets[fields[0]] = parseSynset(fields)
		}
		counts := useCounts(tagged, part.keyDigits)
		for _, fields := range index {
			word := fields[0]
			senses, _ := strconv.Atoi(fields[2])
			for i, offset := range fields[len(fields)-senses:] {
				meaning := synsets[offset]
				meaning.partOfSpeech, meaning.rank, meaning.count = part.name, i+1, counts[rankedWord{word, i + 1}]
				words[word] = append(words[word], meaning)
			}
		}
	}
	return words, nil
}

// wordnetRecords returns the fields of each line. The licence at the top of a file is indented, and left out.
func (s sources) wordnetRecords(name string) (records [][]string, _ error) {
	text, err := os.ReadFile(filepath.Join(s.wordnetDir, name))
	if err != nil {
		return nil, fmt.Errorf("cannot read WordNet (install Debian's wordnet-base, or set -wordnet): %w", err)
	}
	for line := range strings.Lines(string(text)) {
		if !strings.HasPrefix(line, " ") {
			records = append(records, strings.Fields(line))
		}
	}
	return records, nil
}

type rankedWord struct {
	word string
	rank int
}

// useCounts reads records such as "bank%1:17:01:: 1 25": a sense key, a rank and a count.
func useCounts(records [][]string, keyDigits string) map[rankedWord]int {
	counts := map[rankedWord]int{}
	for _, fields := range records {
		if word, key, _ := strings.Cut(fields[0], "%"); strings.Contains(keyDigits, key[:1]) {
			rank, _ := strconv.Atoi(fields[1])
			counts[rankedWord{word, rank}], _ = strconv.Atoi(fields[2])
		}
	}
	return counts
}

// parseSynset reads an offset, a category, a type, a count of words, the words, pointers, a bar and a gloss.
func parseSynset(fields []string) sense {
	bar := slices.Index(fields, "|")
	gloss, _, _ := strings.Cut(strings.Join(fields[bar+1:], " "), `"`)
	s := sense{category: fields[1], gloss: gloss, instance: slices.Contains(fields[:bar], "@i")}
	words, _ := strconv.ParseInt(fields[3], 16, 0)
	for i := range words {
		word, _, _ := strings.Cut(fields[4+2*i], "(") // an adjective may end in a mark of its position
		s.synonyms = append(s.synonyms, word)
	}
	for i, field := range fields[:bar] {
		if field == ";u" {
			s.usages = append(s.usages, fields[i+1])
		}
	}
	return s
}
