package words

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"fivesix/internal/engine"
)

const (
	// mostLetters is as many keys as a phone's screen can show.
	mostLetters = 64
	keysInRow   = 11
)

// alphabet works out what may be typed, and the keyboard, from the settings
// and from the words for whatever the settings leave out.
func (s settings) alphabet(code string, lists ...list) (engine.Alphabet, []string, error) {
	written := []rune(s.Alphabet)
	if len(written) == 0 {
		written = append(charactersOf(lists), slices.Concat(s.KeyboardRows...)...)
		written = append(written, []rune(strings.Join(slices.Collect(maps.Values(s.Folds)), ""))...)
	}
	var cases casing
	if s.isTurkish(code, lists) {
		cases = casing(unicode.TurkishCase)
	}

	alphabet, err := s.folds(cases)
	var letters []rune
	if err == nil {
		letters, err = s.addLetters(alphabet, written, cases)
	}
	var rows []string
	if err == nil {
		rows, err = s.keyboard(letters, cases)
	}
	if err != nil {
		return nil, nil, fmt.Errorf("%s/%s: %w", code, settingsFile, err)
	}
	if len(letters) > mostLetters {
		return nil, nil, fmt.Errorf("%s: the alphabet has %d letters, and a keyboard holds %d at most", code, len(letters), mostLetters)
	}
	return alphabet, rows, nil
}

// isTurkish reports whether i pairs with İ, and ı with I. Words alone decide it
// only if many have those letters, as one İzmir does not make a list Turkish.
func (s settings) isTurkish(code string, lists []list) bool {
	base, _, _ := strings.Cut(strings.ToLower(code), "-")
	if base == "tr" || base == "az" || strings.ContainsAny(fmt.Sprintf("%c %c %v", s.Alphabet, s.KeyboardRows, s.Folds), "İı") {
		return true
	}
	words, turkish := 0, 0
	for _, list := range lists {
		for _, entry := range list.entries {
			if words++; strings.Contains(entry.text, "İ") || strings.Contains(entry.text, "ı") {
				turkish++
			}
		}
	}
	return len(s.Alphabet) == 0 && turkish*20 > words
}

func charactersOf(lists []list) (characters []rune) {
	var seen [1 << 16]bool // checkLetter lets nothing larger into a list
	for _, list := range lists {
		for _, entry := range list.entries {
			for _, r := range entry.text {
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
			return nil, fmt.Errorf("the fold from %q to %q must be from one letter to one letter", from, s.Folds[from])
		}
		target := engine.Letter(cases.capital(letter[0]))
		for _, form := range cases.forms(typed[0]) {
			if _, own := s.Folds[string(form)]; !own && !slices.Contains(s.Alphabet, form) {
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

// keyboard checks the rows in the settings, or else deals the letters into
// even rows.
func (s settings) keyboard(letters []rune, cases casing) (rows []string, _ error) {
	if len(s.KeyboardRows) == 0 {
		count := max(1, (len(letters)+keysInRow-1)/keysInRow)
		for row := range count {
			// Rounding up leaves the last row, which also holds Enter and Backspace, the shortest.
			rows = append(rows, string(letters[(row*len(letters)+count-1)/count:((row+1)*len(letters)+count-1)/count]))
		}
		return rows, nil
	}
	missing := slices.Clone(letters)
	for _, row := range s.KeyboardRows {
		keys := strings.Map(cases.capital, string(row))
		for _, key := range keys {
			at := slices.Index(missing, key)
			if at < 0 {
				return nil, fmt.Errorf("keyboard_rows has %c twice, or it is not a letter of the alphabet", key)
			}
			missing = slices.Delete(missing, at, at+1)
		}
		if keys != "" {
			rows = append(rows, keys)
		}
	}
	if len(missing) > 0 {
		return nil, fmt.Errorf("keyboard_rows lacks %s", string(missing))
	}
	return rows, nil
}
