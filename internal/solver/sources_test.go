package solver

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"fivesix/internal/engine"
)

// randomGame is a solver with some blocked words and some common ones, and a secret from the source that it is told.
func randomGame(t *testing.T, random *rand.Rand) (_ Solver, lists lexicon, secret engine.Word, suspects []engine.Word) {
	length := []int{3, 5, 5, 8, 11}[random.IntN(5)]
	lists = randomLexicon(random, length, 60, 10)
	// The other guesses resemble the answers, as GAMES resembles GAMER.
	lists.answers = sampleEvenly(lists.answers, len(lists.answers)/3)
	others := except(lists.guesses, lists.answers)
	lists.openers, lists.blocked = sampleEvenly(others, 2), sampleEvenly(others, len(others)/3)
	lists.common = filter(lists.guesses, func(engine.Word) bool { return random.IntN(4) == 0 })
	slices.Reverse(lists.common)
	s := Solver{
		Lists: lists.lists(), Vocabulary: Vocabulary(random.IntN(2)),
		Rules: engine.Rules{WordLength: length, MaxAttempts: 2 + random.IntN(5), Difficulty: difficulties[random.IntN(3)]},
	}
	s.Source = []engine.Source{engine.FromAnswers, engine.FromGuesses, engine.Unlisted}[random.IntN(3)]
	suspects = map[engine.Source][]engine.Word{engine.FromAnswers: lists.answers, engine.FromGuesses: others, engine.Unlisted: lists.guesses}[s.Source]
	if secret = suspects[random.IntN(len(suspects))]; s.Source == engine.Unlisted {
		secret[random.IntN(length)] = 'Z'
	}
	return prepare(t, s), lists, secret, suspects
}

func TestAdviceOnASecretFromAnySource(t *testing.T) {
	random, wins, blockedAlone := rand.New(rand.NewPCG(5, 6)), 0, 0
	for range 1000 {
		s, lists, secret, suspects := randomGame(t, random)
		var rows []engine.Row
		var given []Hint
		for len(rows) < s.Rules.MaxAttempts && (len(rows) == 0 || rows[len(rows)-1].Guess != secret) {
			hint, err := s.Hint(t.Context(), rows)
			field := couldBe(suspects, rows)
			if fault := hintProblem(s, lists, rows, field, hint); fault != "" || err != nil {
				t.Fatalf("%v from %v, %+v, after %v: %v %s, %v", secret, s.Source, s.Rules, rows, hint, fault, err)
			}
			if hint.Remaining > 0 && len(except(field, lists.blocked)) == 0 {
				blockedAlone++
			}
			// The player takes the hint, or plays a word that fits, or any word at all.
			choices := slices.Concat([]engine.Word{secret}, field)
			if choice := random.IntN(3); choice == 0 && hint.Suggestion != (engine.Word{}) {
				choices = []engine.Word{hint.Suggestion}
			} else if choice == 1 && s.Rules.Difficulty == engine.Normal {
				choices = lists.guesses
			}
			guess := choices[random.IntN(len(choices))]
			rows, given = append(rows, engine.Row{Guess: guess, Feedback: engine.Judge(secret, guess)}), append(given, hint)
		}

		turns, err := s.Analyse(t.Context(), rows)
		if err != nil {
			t.Fatal(err)
		}
		for i, turn := range turns {
			won := turn.Guess == secret
			tied := won && (turn.Before <= 2 || i+1 == s.Rules.MaxAttempts)
			switch {
			case turn.Before != given[i].Remaining || turn.After != len(couldBe(suspects, rows[:i+1])):
				t.Fatalf("%v from %v: turn %d of %v has the wrong counts", secret, s.Source, i, turns)
			case lists.NeverSuggested(turn.Best) || !tied && turn.Best != given[i].Suggestion:
				t.Fatalf("%v from %v: turn %d of %v differs from the hints %v", secret, s.Source, i, turns, given)
			case won && turn.Skill != 100 || tied && turn.Best != secret && turn.Best != (engine.Word{}):
				t.Fatalf("%v from %v: the win is marked down in %v", secret, s.Source, turns)
			case won:
				wins++
			}
		}
	}
	if wins < 100 || blockedAlone < 10 {
		t.Errorf("%d wins and %d turns with only blocked words left are too few to prove much", wins, blockedAlone)
	}
}

// hintProblem is empty for a sound hint. The field holds the secret if any list does.
func hintProblem(s Solver, lists lexicon, rows []engine.Row, field []engine.Word, hint Hint) string {
	word, hopeless := hint.Suggestion, s.Source == engine.Unlisted
	_, illegal := s.Rules.Difficulty.ViolatedClue(rows, word)
	switch {
	case hint.Remaining != len(field):
		return fmt.Sprint("should count ", len(field))
	case hint.CouldBeAnswer != (!hopeless && slices.Contains(field, word)):
		return "is wrong about whether it could win"
	case word == engine.Word{}:
		if len(except(field, lists.blocked)) > 0 && (!hopeless || s.Vocabulary == AnyWord) {
			return "should have a word"
		}
	case illegal || lists.NeverSuggested(word):
		return "is illegal or blocked"
	case s.Vocabulary == AnyWord || slices.Contains(lists.answers, word):
	case !hint.CouldBeAnswer:
		return "is not familiar"
	case !slices.Contains(lists.common, word) && len(except(except(field, lists.blocked), except(field, lists.common))) > 0:
		return "is rare, although a common word fits"
	}
	return ""
}

func TestAFamiliarHintLeavesTheAnswersOnlyAtTheEnd(t *testing.T) {
	lists := lexiconOf("CLAMP SMOKY", "BOOKS COOKS LOOKS MOOKS")
	s := Solver{Lists: lists.lists(), Rules: engine.StandardRules(), Vocabulary: Familiar, Source: engine.FromGuesses}
	for guesses, want := range map[string]string{"": "{CLAMP 4 false}", "CLAMP": "{BOOKS 1 true}"} {
		if hint, err := s.Hint(t.Context(), rowsOf("BOOKS", guesses)); fmt.Sprint(hint) != want {
			t.Errorf("after %q: got %v, %v", guesses, hint, err)
		}
	}
}

func TestCountsOnlyFallInTheReviewOfASecretOfUnknownSource(t *testing.T) {
	s := prepared(t, lexiconOf("HATCH LATCH FUZZY", "NATCH RATCH WATCH"), engine.StandardRules())
	turns, err := s.Analyse(t.Context(), rowsOf("WATCH", "HATCH LATCH WATCH"))
	var counts []int
	for _, turn := range turns {
		counts = append(counts, turn.Before, turn.After)
	}
	if !slices.Equal(counts, []int{6, 4, 4, 3, 3, 1}) || err != nil {
		t.Errorf("got %v, %v", turns, err)
	}
}

func TestOfWordsThatFitEquallyWellAHintNamesTheCommonest(t *testing.T) {
	for _, suffix := range []string{"", "ZZZZ"} {
		spell := func(words string) string { return strings.ReplaceAll(words+" ", " ", suffix+" ") }
		family := spell("BAKES CAKES JAKES MAKES TAKES")
		for source, lists := range map[engine.Source]lexicon{engine.FromAnswers: lexiconOf(family, ""), engine.FromGuesses: lexiconOf(spell("GROUP"), family)} {
			for _, difficulty := range difficulties {
				s := Solver{Lists: lists.withCommon(spell("TAKES MAKES CAKES BAKES")).lists(), Vocabulary: Familiar, Source: source}
				s.Rules = engine.Rules{WordLength: 5 + len(suffix), MaxAttempts: 6, Difficulty: difficulty}
				want := strings.Fields(spell("TAKES MAKES CAKES BAKES JAKES"))
				if got := follow(t, prepare(t, s), "JAKES"+suffix, ""); !slices.Equal(got, want) {
					t.Errorf("from %v in %v: got %v", source, difficulty, got)
				}
			}
		}
	}
}

func TestTheOrderInWhichLettersWereInternedBreaksNoTie(t *testing.T) {
	s := Solver{Lists: lexiconOf("[ZH]AB [CH]AB", "").lists(), Rules: engine.Rules{WordLength: 3, MaxAttempts: 6}}
	if got := hints(t, s)(nil)[0].String(); got != "CHAB" {
		t.Errorf("got %s", got)
	}
}

func TestListsHaveOneDigestOnlyIfTheyGetTheSameHints(t *testing.T) {
	plain := lexiconOf("BATCH CATCH", "HATCH LATCH")
	blocking, opening := plain, plain
	blocking.blocked, opening.openers = wordsOf("LATCH"), wordsOf("LATCH")
	digests := map[Digest]bool{}
	for _, lists := range []lexicon{
		plain, blocking, opening, plain.withCommon("CATCH"), plain.withCommon("HATCH"),
		lexiconOf("BATCH CATCH HATCH", "LATCH"), lexiconOf("BATCH CATCH", "HATCH MATCH"),
	} {
		if digests[lists.lists().Digest()] {
			t.Errorf("%v has the digest of another", lists)
		}
		digests[lists.lists().Digest()] = true
	}
	if plain.withCommon("BATCH").lists().Digest() != plain.lists().Digest() {
		t.Error("lists in the same order have two digests")
	}
}

func TestRareWordsGetALastChanceThatRisksNoCommonOne(t *testing.T) {
	lists := lexiconOf("CLAMP", "BOOKS COOKS LOOKS MOOKS").withCommon("BOOKS").lists()
	for attempts, want := range map[int]string{1: "BOOKS", 2: "CLAMP BOOKS", 3: "BOOKS"} {
		s := Solver{Lists: lists, Rules: engine.Rules{WordLength: 5, MaxAttempts: attempts}, Vocabulary: Familiar, Source: engine.FromGuesses}
		if got := strings.Join(follow(t, s, "BOOKS", ""), " "); got != want {
			t.Errorf("with %d attempts: got %s", attempts, got)
		}
	}
}
