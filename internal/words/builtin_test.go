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
		word, err := language.ParseAnyLength(text)
		if err != nil || !language.Accepts(word) {
			t.Errorf("%s refuses %s (%v)", language.Code, text, err)
		}
		words = append(words, word)
	}
	return words
}

func TestShippedListsBlockRudeWordsInEveryForm(t *testing.T) {
	for code, words := range map[string]struct{ rude, innocent string }{
		"en": {"dicks cunts titty shitty wanker pissed raping fagot tit motherfucker", "class title tested spiced cockpit prickly"},
		"es": {"putas putita jodió jódete cagaron culos maricas mierdas", "pollo pollito cuchara haremos disputa"},
		"fr": {"putes merdes conne encule chiez salopes baisait pédés", "vient cône envoyer baisser culture"},
		"de": {"Arsch Ärsche fickst gefickt Scheiße Nutten Negern", "Marsch barsch sauer Vögel"},
		"it": {"cazzi stronza fottuti merde troie froci", "chiave scopo tromba pisello regina"},
		"nl": {"kutjes hoeren neukte geneukt sletten negers", "negeren piste kaken nicht"},
		"pl": {"kurwy kurwą chujem jebał pizdę dupie gówna", "jajko pieprz odporny rachuj"},
		"pt": {"putas fodeu fodido cagou merdas viados", "comer aranha Japão pilão disputa"},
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
		"en": "covid janky mochi wifi unmute mixtape april monday latin greek irish spanish cat playgrounds wednesday mexico europe",
		"es": "darle hazlo verlo irnos dímelo kilos gatito email sushi vodka España México África",
		"fr": "coeur soeur infos resto apéro drone pixel texto France Italie Asie",
		"de": "nicht deinem größer komm anfängt Bäume Handy Spanien",
		"it": "perché della abbiamo dimmi farlo capra capre Italia",
		"nl": "zijn ĳzer ideeën opbelt april België",
		"pl": "który źdźbło żółwia kotem byłam Polska",
		"pt": "você ações fizemos equipa ecrã Brasil",
	} {
		acceptedGuesses(t, shippedLanguage(t, code), texts)
	}
}

func TestUnfitWordsAreLeftToTeachers(t *testing.T) {
	for code, texts := range map[string]string{
		"en": "slave slaves spook gypsy", "es": "coger capullo", "fr": "morue morues", "de": "Bier Drogen dummer",
		"it": "vino birre stupida", "nl": "wijn drugs sukkels", "pl": "piwo wódki głupia", "pt": "vinho drogas burra",
	} {
		language := shippedLanguage(t, code)
		for _, word := range acceptedGuesses(t, language, texts) {
			if language.Blocked(word) || !language.NeverSuggested(word) {
				t.Errorf("%s: %s should be unfit, and not blocked", code, word)
			}
		}
	}
	for code, texts := range map[string]string{"en": "bismuth cockney feebly", "fr": "député"} {
		language := shippedLanguage(t, code)
		if slices.ContainsFunc(acceptedGuesses(t, language, texts), language.Blocked) {
			t.Errorf("%s blocks one of %s", code, texts)
		}
	}
}

func TestCommonWordsIncludeInflections(t *testing.T) {
	for code, words := range map[string]struct{ common, rare string }{
		"en": {"masks liked walks cakes", "maggs kidel walds france"},
		"es": {"mesas", "mesad"},
	} {
		language := shippedLanguage(t, code)
		for texts, isRare := range map[string]bool{words.common: false, words.rare: true} {
			for _, word := range acceptedGuesses(t, language, texts) {
				if rank := language.Rank(word); (rank == Rare) != isRare {
					t.Errorf("%s: %s has the rank %d", code, word, rank)
				}
			}
		}
	}
}

func TestShippedLanguagesHaveEnoughAnswersAndFitAPhone(t *testing.T) {
	for _, code := range []string{"de", "it", "nl", "pl", "pt"} {
		language := shippedLanguage(t, code)
		for length, least := range map[int]int{4: 150, 5: 700, 6: 150, 7: 150} {
			if count := len(language.Answers(length)); count < least {
				t.Errorf("%s has %d answers of %d letters", code, count, length)
			}
		}
		for _, row := range language.KeyboardRows() {
			if utf8.RuneCountInString(row) > 12 {
				t.Errorf("%s: the row %s is too wide for a phone", code, row)
			}
		}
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
