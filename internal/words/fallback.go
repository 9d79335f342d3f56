package words

import "fivesix/internal/engine"

// ForGame is the language in which to read guesses at a stored game. If its
// list is gone, or has been edited until the game could not be played, any
// letters will do.
func (c Catalog) ForGame(code string, secret engine.Word) engine.Language {
	language := c.Find(code)
	if language == nil || len(language.Answers(secret.Len())) == 0 {
		return anyLetters{}
	}
	for _, letter := range secret[:secret.Len()] {
		if language.Alphabet[rune(letter)] != letter {
			return anyLetters{}
		}
	}
	return language
}

type anyLetters struct{}

func (anyLetters) Accepts(engine.Word) bool { return true }

func (anyLetters) Spell(text string, length int) (engine.Word, error) {
	text = compose(text)
	typed := engine.Alphabet{}
	for _, r := range text {
		if checkLetter(r) == nil {
			typed[r] = engine.Letter(casing(nil).capital(r))
		}
	}
	return typed.Spell(text, length)
}
