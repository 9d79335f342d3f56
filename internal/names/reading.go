package names

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A cell is one character of a name that may be part of a word.
type cell struct {
	letter     rune   // in lower case; also a digit or a symbol
	looksLike  string // the other letters that it may stand for
	before     seam
	loneNumber bool // it is a digit of a number that touches no letter
}

// A seam is what divides a cell from the one before it. A word may begin or end at any but noSeam.
type seam uint8

const (
	noSeam     seam = iota
	signSeam        // beside a digit or a symbol, as in sam99, or beside the frame of xXsamXx
	humpSeam        // a capital after a small letter, as in BigSam
	spacedSeam      // a space or punctuation, or the start of the name
)

// A reading is a name's cells.
type reading []cell

// read appends the cells of a plain text. If withSigns, digits and symbols
// that look like letters are cells; otherwise they divide words.
func read(cells reading, text string, withSigns bool) reading {
	previous := ' '
	for i, r := range text {
		isLetter, others := unicode.IsLetter(r), looksLike(r)
		if !isLetter && (!withSigns || others == "") {
			previous = ' '
			continue
		}
		c := cell{letter: lower(r), looksLike: others}
		switch {
		case previous == ' ':
			c.before = spacedSeam
		case !isLetter || !unicode.IsLetter(previous):
			c.before = signSeam
		case unicode.IsUpper(r) && unicode.IsLower(previous):
			c.before = humpSeam
		case i >= 2 && isDoubleX(text[i-2:]), isDoubleX(text[i:]):
			c.before = signSeam
		}
		if unicode.IsDigit(r) {
			left, _ := utf8.DecodeLastRuneInString(strings.TrimRightFunc(text[:i], unicode.IsDigit))
			right, _ := utf8.DecodeRuneInString(strings.TrimLeftFunc(text[i:], unicode.IsDigit))
			c.loneNumber = !isInWords(left) && !isInWords(right)
		}
		cells, previous = append(cells, c), r
	}
	return cells
}

func isInWords(r rune) bool { return unicode.IsLetter(r) || r == '$' || r == '@' }

func isDoubleX(text string) bool {
	return len(text) >= 2 && (text[0] == 'x' || text[0] == 'X') && (text[1] == 'x' || text[1] == 'X')
}

// lower goes by way of the capital, so that Greek's two small sigmas are one.
func lower(r rune) rune { return unicode.ToLower(unicode.ToUpper(r)) }

// isEdge reports whether a word may begin or end just before cell i.
func (r reading) isEdge(i int) bool { return i == len(r) || r[i].before != noSeam }

// count returns how many seams of a kind are inside the reading.
func (r reading) count(kind seam) (n int) {
	for _, c := range r[1:] {
		if c.before == kind {
			n++
		}
	}
	return n
}

// runEnd returns where the repeats of cell i end.
func (r reading) runEnd(i int) int {
	end := i + 1
	for end < len(r) && r[end].letter == r[i].letter {
		end++
	}
	return end
}

// spelling returns the cells as they were written, with a space between words.
func (r reading) spelling() string {
	var text strings.Builder
	for i, c := range r {
		if i > 0 && c.before >= humpSeam {
			text.WriteByte(' ')
		}
		text.WriteRune(c.letter)
	}
	return text.String()
}

func (r reading) countLetters() (n int) {
	for _, c := range r {
		if unicode.IsLetter(c.letter) {
			n++
		}
	}
	return n
}

// hasWord reports whether there is a letter other than those of a frame, as in xXsamXx.
func (r reading) hasWord() bool {
	return slices.ContainsFunc(r, func(c cell) bool { return unicode.IsLetter(c.letter) && c.letter != 'x' })
}

// isNumbered reports whether the cells are letters and then a number.
func (r reading) isNumbered() bool {
	letters := r.countLetters()
	return letters < len(r) && !slices.ContainsFunc(r[letters:], func(c cell) bool { return !unicode.IsDigit(c.letter) })
}

// hasSigns reports whether the text has a digit or a symbol that may stand for a letter.
func hasSigns(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) && looksLike(r) != "" })
}

func looksLike(r rune) string {
	if r < utf8.RuneSelf {
		return asciiLookAlikes[r]
	}
	return lookAlikes[r]
}

var asciiLookAlikes = [utf8.RuneSelf]string{
	'0': "o", '1': "il", '3': "e", '4': "a", '5': "s", '6': "bg", '7': "t", '8': "b", '9': "g",
	'@': "a", '$': "s", '!': "i", '|': "il", '+': "t", '(': "c", '*': "aeiou",
	'I': "l", 'l': "i", 'v': "u", 'V': "u",
}

// lookAlikes is not Unicode's table of confusables, which is for what cannot be told apart at
// all, and so lacks most of what people use for this: к for k, т for t, α for a.
var lookAlikes = func() map[rune]string {
	letters := map[rune]string{}
	for latin, others := range map[rune]string{
		'a': "аАαΑɑдДΛᎪ", 'b': "вВьЬбβΒƅᏴ", 'c': "сСςϹ¢©Ꮯ", 'd': "ԁԀɗᎠ", 'e': "еЕєЄεΕɛ€Ꭼ", 'f': "ƒϝϜ", 'g': "ɡԍԌցᏀ",
		'h': "нНһҺΗհᎻ", 'i': "іІӏӀιΙɩ¡Ꭵ", 'j': "јЈϳᎫ", 'k': "кКκΚĸᏦ", 'l': "ӏӀІΙǀᏞ", 'm': "мМΜᎷ", 'n': "пПиИηπΝոռ",
		'o': "оОοΟσօՕ", 'p': "рРρΡþÞᏢ", 'q': "ԛԚ", 'r': "гяЯ®Ꭱ", 's': "ѕЅςՏ§Ꮪ", 't': "тТτΤ†Ꭲ", 'u': "ицυμսՍʋ",
		'v': "νѵѴᏙ", 'w': "шШωԝԜᎳ", 'x': "хХχΧ×", 'y': "уУүҮγΥ¥", 'z': "ΖᏃ",
	} {
		for _, other := range others {
			letters[other] += string(latin)
		}
	}
	return letters
}()
