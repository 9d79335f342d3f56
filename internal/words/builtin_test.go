package words

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"fivesix/internal/engine"
)

// acceptedGuesses spells words that must all be accepted guesses.
func acceptedGuesses(t *testing.T, language *Language, texts string) (words []engine.Word) {
	t.Helper()
	for text := range strings.FieldsSeq(texts) {
		word, err := language.ParseWord(text, utf8.RuneCountInString(text))
		if err != nil || !language.Accepts(word) {
			t.Errorf("%s refuses %s (%v)", language.Code, text, err)
		}
		words = append(words, word)
	}
	return words
}

func TestShippedListsBlockRudeWordsInEveryForm(t *testing.T) {
	for code, words := range map[string]struct{ rude, innocent string }{
		"en": {"dicks cunts titty shitty wanker pissed raping fagot spook loony", "class title tested spiced cockpit prickly"},
		"es": {"putas putita jodió jódete cagaron culos maricas mierdas", "pollo pollito cuchara haremos disputa"},
		"fr": {"putes merdes conne encule chiez salopes baisait pédés", "vient cône envoyer baisser culture"},
	} {
		language := shippedLanguage(t, code)
		for _, word := range acceptedGuesses(t, language, words.rude) {
			if !language.Blocked(word) || slices.Contains(language.Answers(word.Len()), word) {
				t.Errorf("%s: %s should be blocked, and no answer", code, word)
			}
		}
		for _, word := range acceptedGuesses(t, language, words.innocent) {
			if language.Blocked(word) {
				t.Errorf("%s: %s is innocent", code, word)
			}
		}
	}
}

func TestShippedListsAcceptEverydayWords(t *testing.T) {
	for code, texts := range map[string]string{
		"en": "covid janky mochi wifi unmute mixtape april monday latin greek irish spanish",
		"es": "darle hazlo verlo irnos dímelo kilos gatito email sushi vodka",
		"fr": "coeur soeur infos resto apéro drone pixel texto",
	} {
		acceptedGuesses(t, shippedLanguage(t, code), texts)
	}
}

func TestEnglishAnswersAreNoPlainInflections(t *testing.T) {
	english := shippedLanguage(t, "en")
	for _, word := range acceptedGuesses(t, english, "older newer wider going using latest") {
		if slices.Contains(english.Answers(word.Len()), word) {
			t.Errorf("%s is an answer", word)
		}
	}
}

func TestEnglishAnswersHavePoliteSenses(t *testing.T) {
	english := shippedLanguage(t, "en")
	for _, length := range english.Lengths() {
		defined, answers := 0, english.Answers(length)
		for _, answer := range answers {
			senses := english.Senses(answer)
			if len(senses) > 0 {
				defined++
			}
			for _, sense := range senses {
				if len(senses) > 3 || sense.PartOfSpeech == "" || strings.Contains(sense.Text, "sexual") || hasBlockedWord(english, sense.Text) {
					t.Errorf("%s has the senses %q", answer, senses)
				}
			}
		}
		if defined*100 < len(answers)*95 {
			t.Errorf("only %d of the %d answers of %d letters have a sense", defined, len(answers), length)
		}
	}
}

func hasBlockedWord(language *Language, text string) bool {
	return slices.ContainsFunc(strings.Fields(text), func(field string) bool {
		field = strings.Trim(field, "(),;:'")
		if len(field) > MaxWordLen {
			return false
		}
		word, err := language.ParseWord(field, len(field))
		return err == nil && language.Blocked(word)
	})
}
