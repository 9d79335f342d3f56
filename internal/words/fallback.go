package words

import (
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"fivesix/internal/engine"
)

// ForGame is the language in which to read guesses at a stored game. A game
// whose list is gone, and so is nil, or has lost its secret, must still be winnable.
func ForGame(language *Language, secrets ...engine.Word) engine.Language {
	secret := secrets[0]
	if language == nil {
		return fallbackLanguage{nil, secrets}
	}
	switch {
	case slices.ContainsFunc(secrets, func(secret engine.Word) bool { return !language.spells(secret) }):
		return fallbackLanguage{language, secrets}
	case language.SolvedAs() != language:
		return language // its dictionary is its base's, whatever this week's words are
	case !language.HasAnswers(secret.Len()):
		return fallbackLanguage{language, secrets}
	case slices.ContainsFunc(secrets, func(secret engine.Word) bool { return !language.Accepts(secret) }):
		return acceptAnyLanguage{language}
	}
	return language
}

// spells reports whether the word can be typed, and gets the same tiles as when it was stored.
func (l *Language) spells(word engine.Word) bool {
	if l.knownTiles != nil {
		typed, err := l.ParseWord(word.String(), word.Len())
		return err == nil && typed == word
	}
	return !slices.ContainsFunc(word[:word.Len()], func(letter engine.Letter) bool { return l.Alphabet[rune(letter)] != letter })
}

// KeysFor is nil unless the language's own keys would not do for a game, because its secret was stored a character
// to a tile, and would now have digraphs or jamo.
func (l *Language) KeysFor(secret engine.Word) [][]string {
	switch {
	case l.usesJamo() && isSyllable(rune(secret[0])):
		written := secret.String() + strings.Join(slices.Collect(maps.Values(l.answers().spellings)), "")
		syllables := slices.DeleteFunc([]rune(written), func(r rune) bool { return !isSyllable(r) })
		slices.Sort(syllables)
		return evenRows(characterKeys(slices.Compact(syllables)))
	case len(l.normaliser.digraphs) > 0 && secret.Tiles() == nil && !l.spells(secret):
		return evenRows(slices.DeleteFunc(slices.Concat(l.Keys...), l.normaliser.isDigraph))
	}
	return nil
}

// acceptAnyLanguage accepts any word. If the secret were the only unlisted word to be
// accepted, a player could find it without using an attempt.
type acceptAnyLanguage struct{ *Language }

func (acceptAnyLanguage) Accepts(engine.Word) bool { return true }

// fallbackLanguage parses guesses for a game whose language has been removed, or has lost the secret's
// length or letters. It accepts any letters.
type fallbackLanguage struct {
	language *Language // nil if it is gone
	secrets  []engine.Word
}

func (fallbackLanguage) Accepts(engine.Word) bool { return true }

func (o fallbackLanguage) ParseWord(text string, length int) (engine.Word, error) {
	text = compose(text)
	if slices.ContainsFunc(o.secrets, func(secret engine.Word) bool { return secret.Tiles() != nil }) || strings.ContainsFunc(text, isSign) {
		return o.parseTiles(text, length)
	}
	if unicode.Is(unicode.Hangul, rune(o.secrets[0][0])) && !isSyllable(rune(o.secrets[0][0])) {
		text = inJamoKeys(text)
	}
	typed := engine.Alphabet{}
	for _, r := range text {
		if checkLetter(r) == nil {
			typed[r] = o.letterOf(r)
		}
	}
	word, err := typed.ParseWord(text, length)
	// A secret's letter may no longer be on the keyboard, so accept its nearest key at that position. This
	// reveals no more than the tile's colour does.
	for _, secret := range o.secrets {
		if o.language == nil || err != nil {
			break
		}
		near := word
		for place, letter := range secret[:secret.Len()] {
			if word[place] == o.language.nearestKey(letter) {
				near[place] = letter
			}
		}
		// With several boards, that could spoil the word for another of them.
		if len(o.secrets) == 1 || near == secret {
			return near, nil
		}
	}
	return word, err
}

// parseTiles knows only the secret's own digraphs and long clusters.
func (o fallbackLanguage) parseTiles(text string, length int) (engine.Word, error) {
	bare := Language{Alphabet: engine.Alphabet{}, knownTiles: map[string]bool{}}
	var tiles []string
	for _, secret := range o.secrets {
		tiles = append(tiles, secret.Tiles()...)
	}
	for _, tile := range tiles {
		if bare.knownTiles[tile] = true; !strings.ContainsFunc(tile, isSign) && utf8.RuneCountInString(tile) > 1 {
			bare.normaliser.digraphs = append(bare.normaliser.digraphs, tile)
		}
	}
	// Letters and signs of any script would let a player bring more tiles than the engine can keep.
	block := []rune(o.secrets[0].String())[0] >> 7
	for _, r := range text {
		if checkLetter(r) == nil && (r>>7 == block || !strings.ContainsFunc(text, isSign)) {
			bare.Alphabet[r] = o.letterOf(r)
		}
	}
	return bare.parseTiles(text, length)
}

func (o fallbackLanguage) letterOf(r rune) engine.Letter {
	if isGeorgianCapital(rune(o.secrets[0][0])) { // as an earlier release stored such words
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
