package main

import "strings"

// rudeWords returns the words of any length that the public lists or block.txt name, with their
// inflections. Public-list words and inflections are often everyday words, so they are exempt if they
// are an answer, an answer's plural or in innocent.txt. Words in block.txt are never exempt.
func rudeWords(proposed proposal, answers set, fixes corrections) set {
	spared := func(word string) bool {
		return answers[word] || answers[strings.TrimSuffix(word, "s")] || fixes.innocent[word]
	}
	bases := fixes.block.sorted()
	for word := range proposed.offensive {
		if !spared(word) {
			bases = append(bases, word)
		}
	}
	rude := setOf(bases...)
	for _, base := range bases {
		for _, form := range proposed.inflect(base) {
			if !spared(form) {
				rude.add(form)
			}
		}
	}
	return rude
}

// attested returns the rude words of every length that a dictionary or a list of rude words has, less
// the everyday ones. Stems play no part, since they would cost a teacher COCKROACH and COMPUTADORA.
func (l language) attested(rude set, proposed proposal, fixes corrections) set {
	everyday := set{}
	for word := range fixes.everyday {
		everyday.add(word)
		everyday.add(proposed.inflect(word)...)
	}
	words := set{}
	for word := range rude {
		listed := proposed.allowed[word] || proposed.offensive[word] || fixes.accept[word] || fixes.block[word]
		if l.fitsBoard(word) && listed && !everyday[word] {
			words.add(word)
		}
	}
	return words
}

// withRudeStems returns the guesses that hold one of the stems and are not
// answers. Many are harmless, but they look rude, and blocking them costs only a hint.
func withRudeStems(allowed, answers, stems set) (words []string) {
	for stem := range stems {
		for word := range allowed {
			if strings.Contains(word, stem) && !answers[word] {
				words = append(words, word)
			}
		}
	}
	return words
}

// attach returns stem with each of the endings, which are separated by spaces.
func attach(stem, endings string) (words []string) {
	for ending := range strings.FieldsSeq(endings) {
		words = append(words, stem+ending)
	}
	return words
}
