package engine

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// MaxWordLen is the most letters that a Word can hold.
const MaxWordLen = 15

// Word is a row of letters. The places after its last letter are zero, so
// words can be compared with == and used as map keys.
type Word [MaxWordLen]Letter

// Len is the number of letters in the word.
func (w Word) Len() int {
	for place, letter := range w {
		if letter == 0 {
			return place
		}
	}
	return len(w)
}

// Compare orders words by their letters' numbers.
func (w Word) Compare(other Word) int { return slices.Compare(w[:], other[:]) }

// Append adds the word to text, in UTF-8.
func (w Word) Append(text []byte) []byte {
	for _, letter := range w[:w.Len()] {
		text = letter.Append(text)
	}
	return text
}

func (w Word) String() string {
	return string(w.Append(make([]byte, 0, MaxWordLen*utf8.UTFMax)))
}

// Tiles is the word letter by letter. It is nil if each letter is one code point, as the word's text then shows them.
func (w Word) Tiles() (tiles []string) {
	if slices.ContainsFunc(w[:], Letter.isInterned) {
		for _, letter := range w[:w.Len()] {
			tiles = append(tiles, letter.String())
		}
	}
	return tiles
}

func (w Word) count(letter Letter) int {
	count := 0
	for _, each := range w {
		if each == letter {
			count++
		}
	}
	return count
}

// Alphabet maps each character that may be typed to the letter it counts as. It is a table because
// Unicode case conversion would turn foreign letters such as ſ and ı into S and I.
type Alphabet map[rune]Letter

// Latin is the letters A to Z, in either case.
var Latin = func() Alphabet {
	alphabet := Alphabet{}
	for letter := Letter('A'); letter <= 'Z'; letter++ {
		alphabet[rune(letter)] = letter
		alphabet[rune(letter)-'A'+'a'] = letter
	}
	return alphabet
}()

// ParseWord reads text as a word of the given length, which is at most
// MaxWordLen. Its errors never quote the text, which may be a secret.
func (a Alphabet) ParseWord(text string, length int) (Word, error) {
	var word Word
	letters := 0
	for _, typed := range text {
		letter, known := a[typed]
		if !known {
			return Word{}, ForeignCharacter(letters + 1)
		}
		if letters < length {
			word[letters] = letter
		}
		letters++
	}
	if letters != length {
		return Word{}, WrongLength(letters, length)
	}
	return word, nil
}

// canParse reports whether ParseWord would succeed.
func (a Alphabet) canParse(text string, length int) bool {
	isStranger := func(typed rune) bool { return a[typed] == 0 }
	return utf8.RuneCountInString(text) == length && !strings.ContainsFunc(text, isStranger)
}

// Accepts makes a bare alphabet a Language in which anything is a word.
func (Alphabet) Accepts(Word) bool { return true }

// ForeignCharacter is the error for text whose nth character is no letter.
func ForeignCharacter(n int) error {
	return fmt.Errorf("character %d is not a letter of the game's alphabet", n)
}

// WrongLength is the error for text with too many letters or too few.
func WrongLength(got, want int) error {
	return fmt.Errorf("it must have %d letters, not %d", want, got)
}
