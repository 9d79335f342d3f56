package words

import (
	"unicode"

	"fivesix/internal/engine"
)

// ForGame is the language in which to read guesses at a stored game. A game
// whose list is gone, and so is nil, or has lost its secret, must still be winnable.
func ForGame(language *Language, secret engine.Word) engine.Language {
	switch {
	case language == nil || !language.hasKeysFor(secret):
		return fallbackLanguage{language, secret}
	case language.SolvedAs() != language:
		return language // its dictionary is its base's, whatever this week's words are
	case len(language.Answers(secret.Len())) == 0:
		return fallbackLanguage{language, secret}
	case !language.Accepts(secret):
		return acceptAnyLanguage{language}
	}
	return language
}

func (l *Language) hasKeysFor(word engine.Word) bool {
	for _, letter := range word[:word.Len()] {
		if l.Alphabet[rune(letter)] != letter {
			return false
		}
	}
	return true
}

// acceptAnyLanguage accepts any word. If the secret were the only unlisted word to be
// accepted, a player could find it without using an attempt.
type acceptAnyLanguage struct{ *Language }

func (acceptAnyLanguage) Accepts(engine.Word) bool { return true }

// fallbackLanguage parses guesses for a game whose language has been removed, or has lost the secret's
// length or letters. It accepts any letters.
type fallbackLanguage struct {
	language *Language // nil if it is gone
	secret   engine.Word
}

func (fallbackLanguage) Accepts(engine.Word) bool { return true }

func (o fallbackLanguage) ParseWord(text string, length int) (engine.Word, error) {
	text = compose(text)
	typed := engine.Alphabet{}
	for _, r := range text {
		if checkLetter(r) == nil {
			typed[r] = o.letterOf(r)
		}
	}
	word, err := typed.ParseWord(text, length)
	// A secret's letter may no longer be on the keyboard, so accept its nearest key at that position. This
	// reveals no more than the tile's colour does.
	for place, letter := range o.secret[:o.secret.Len()] {
		if o.language != nil && err == nil && word[place] == o.language.nearestKey(letter) {
			word[place] = letter
		}
	}
	return word, err
}

func (o fallbackLanguage) letterOf(r rune) engine.Letter {
	if isGeorgianCapital(rune(o.secret[0])) { // as an earlier release stored such words
		return engine.Letter(unicode.ToUpper(r))
	}
	return engine.Letter(casing(nil).capital(r))
}

// asciiFallbacks are the nearest of A to Z for letters that Unicode does not decompose.
var asciiFallbacks = map[rune]rune{'ß': 'S', 'Æ': 'A', 'Ð': 'D', 'Đ': 'D', 'Ə': 'E', 'Ł': 'L', 'Ø': 'O', 'Œ': 'O', 'Þ': 'T'}

// nearestKey is what a letter counts as now, or else its plain letter.
func (l *Language) nearestKey(letter engine.Letter) engine.Letter {
	if key, known := l.Alphabet[rune(letter)]; known {
		return key
	} else if plain, known := asciiFallbacks[rune(letter)]; known {
		return engine.Letter(plain)
	}
	return engine.Letter(withoutAccents(rune(letter), nil, nil))
}
