package words

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"fivesix/internal/engine"
)

const (
	maxLetters   = 96 // Vietnamese, with its tones, has 89
	maxPhoneKeys = 72
)

// setAlphabet works out what may be typed, and the keyboard, from the settings
// and from the words for whatever the settings leave out.
func (s *source) setAlphabet(l *Language) error {
	var cases casing
	if s.isTurkish() {
		cases = casing(unicode.TurkishCase)
	}
	letters, err := s.settings.apply(l, s.alphabetRunes(cases), cases)
	if err != nil {
		return fmt.Errorf("%s: %w", s.path(settingsFile), err)
	}
	if len(letters) > maxLetters {
		return fmt.Errorf(`%s: the alphabet has %d letters, and a keyboard holds %d at most; name those to keep in "alphabet" in %s`,
			s.name, len(letters), maxLetters, settingsFile)
	}
	l.RightToLeft = runsRightToLeft(letters)
	s.setTiles(l)
	return nil
}

// alphabetRunes are the characters from which the alphabet is made.
func (s *source) alphabetRunes(cases casing) []rune {
	inDigraphs := letters(s.settings.Letters).characters()
	if len(s.settings.Alphabet) > 0 {
		return append(s.settings.Alphabet.characters(), inDigraphs...)
	}
	named := capitals(s.settings.declaredLetters(), cases)
	targets := slices.Concat(slices.Collect(maps.Values(s.settings.Folds)), slices.Collect(maps.Values(s.settings.Expansions)))
	written := charactersOf(&s.answers, &s.allowed)
	if len(named) > 0 {
		written = slices.DeleteFunc(written, func(r rune) bool { return !slices.Contains(named, cases.capital(r)) })
	} else {
		usual := []rune(standardAlphabetFor(s.code, written).letters)
		if cases != nil && slices.Contains(usual, 'I') {
			usual = append(usual, 'İ')
		}
		expansions := s.settings.expansions()
		written = slices.DeleteFunc(append(written, usual...), func(r rune) bool { return expansions[string(r)] != "" })
		if isOn(s.settings.FoldAccents) {
			for i, r := range written {
				if accentedLetters()[r] != nil {
					written[i] = withoutAccents(r, nil, cases)
				}
			}
		}
	}
	return slices.Concat(written, s.settings.declaredLetters(), inDigraphs, []rune(strings.Join(targets, "")))
}

func capitals(characters []rune, cases casing) []rune {
	return []rune(strings.Map(cases.capital, string(characters)))
}

// apply gives the language its alphabet, expansions and keyboard, and returns the letters.
func (s settings) apply(l *Language, written []rune, cases casing) (letters []rune, err error) {
	if l.Alphabet, err = s.folds(cases); err != nil {
		return nil, err
	}
	if letters, err = s.addLetters(l.Alphabet, written, cases); err != nil {
		return nil, err
	}
	if isOn(s.FoldAccents) {
		for r := range accentedLetters() {
			if plain := l.Alphabet[withoutAccents(r, letters, cases)]; plain != 0 && l.Alphabet[r] == 0 {
				l.Alphabet[r] = plain
			}
		}
	}
	l.Expansions = s.expansions()
	for _, typed := range slices.Sorted(maps.Keys(l.Expansions)) {
		expanded := l.Expansions[typed]
		word, err := l.Alphabet.ParseWord(expanded, utf8.RuneCountInString(expanded))
		if err != nil || slices.Contains(letters, []rune(typed)[0]) {
			return nil, fmt.Errorf("%s expands into %s, so the alphabet must have those letters, and not %[1]s", typed, expanded)
		}
		l.Expansions[typed] = word.String()
		delete(l.Alphabet, []rune(typed)[0])
	}
	for _, digraph := range s.digraphs() {
		if l.inLetters(digraph) != digraph {
			return nil, fmt.Errorf("letters has %s, so none of its characters may fold into another", digraph)
		}
	}
	if l.usesJamo() {
		for jamo, keys := range jamoKeys {
			l.Expansions[string(jamo)] = keys // for clients
		}
	}
	l.Keys, err = s.keyboard(letters, cases)
	return letters, err
}

// isTurkish reports whether i pairs with İ, and ı with I. Words alone decide it
// only if many have those letters, as one İzmir does not make a list Turkish.
func (s *source) isTurkish() bool {
	if strings.ContainsAny(fmt.Sprintf("%c %v", s.settings.declaredLetters(), s.settings.Folds), "İı") {
		return true
	} else if base := baseOf(s.code); s.base == nil && (base == "tr" || base == "az") {
		return true
	}
	words, turkish := 0, 0
	for _, list := range []*list{&s.answers, &s.allowed} {
		for _, entry := range list.entries {
			if words++; strings.Contains(entry.text, "İ") || strings.Contains(entry.text, "ı") {
				turkish++
			}
		}
	}
	return len(s.settings.Alphabet) == 0 && turkish*20 > words
}

// charactersOf lists each character that the lists' words would be spelt from.
func charactersOf(lists ...*list) (characters []rune) {
	var seen [1 << 16]bool // checkLetter lets nothing larger into a list
	for _, list := range lists {
		for _, entry := range list.entries {
			for _, r := range list.normaliser.normalise(entry.text) {
				if !seen[r] {
					seen[r], characters = true, append(characters, r)
				}
			}
		}
	}
	return characters
}

// folds maps each folded character to its letter. A fold covers the other
// case too, unless that has a fold of its own or is in the alphabet.
func (s settings) folds(cases casing) (engine.Alphabet, error) {
	folds := engine.Alphabet{}
	for _, from := range slices.Sorted(maps.Keys(s.Folds)) {
		typed, letter := []rune(from), []rune(s.Folds[from])
		if len(typed) != 1 || len(letter) != 1 || checkLetter(typed[0]) != nil || checkLetter(letter[0]) != nil {
			return nil, fmt.Errorf("the fold from %q to %q must be from one letter to one letter; one to several belongs in expansions", from, s.Folds[from])
		}
		target := engine.Letter(cases.capital(letter[0]))
		for _, form := range cases.forms(typed[0]) {
			if _, own := s.Folds[string(form)]; !own && !slices.Contains(s.Alphabet.characters(), form) {
				folds[form] = target
			}
		}
		folds[typed[0]] = target
	}
	return folds, nil
}

// addLetters adds what is written and not folded to the alphabet, and returns
// those letters in order.
func (s settings) addLetters(alphabet engine.Alphabet, written []rune, cases casing) (letters []rune, _ error) {
	declared := len(s.Alphabet) > 0
	for _, r := range written {
		if err := checkLetter(r); err != nil {
			return nil, err
		}
		letter := cases.capital(r)
		if target, known := alphabet[r]; known && rune(target) != letter {
			if declared {
				return nil, fmt.Errorf("%c is in the alphabet, but folds into %s", r, target)
			}
			continue
		}
		for _, form := range append(cases.forms(r), r) {
			if _, known := alphabet[form]; !known {
				alphabet[form] = engine.Letter(letter)
			}
		}
		if !slices.Contains(letters, letter) {
			letters = append(letters, letter)
		}
	}
	for _, typed := range slices.Sorted(maps.Keys(alphabet)) {
		if target := alphabet[typed]; alphabet[rune(target)] != target || declared && !slices.Contains(letters, rune(target)) {
			return nil, fmt.Errorf("%c folds into %s, which is not a letter of the alphabet", typed, target)
		}
	}
	if !declared {
		// Decomposed, an accented letter sorts beside its plain one.
		slices.SortFunc(letters, func(a, b rune) int { return strings.Compare(norm.NFD.String(string(a)), norm.NFD.String(string(b))) })
	}
	return letters, nil
}
