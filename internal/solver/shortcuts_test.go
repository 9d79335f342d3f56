package solver

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"

	"fivesix/internal/engine"
)

// These compare the code that is tuned for speed with its plain definition.

func TestTheTableAgreesWithTheEngine(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for length := 2; length <= maxTableLength; length++ {
		lists := randomLexicon(random, length, 30, 700)
		table, _ := lists.lists().wholeTable(t.Context().Err, AnyWord)
		all := table.start(6)
		for guess, got := range newSearch(t.Context().Err, table, engine.Normal, 0).countPatterns(all.answers, all.pool) {
			patterns := map[engine.Feedback]bool{}
			for answer, word := range lists.answers {
				feedback := engine.Judge(word, table.words[guess])
				if patterns[feedback] = true; table.feedback[answer][guess] != patternOf(feedback) {
					t.Fatalf("%s/%s is wrong in the table", word, table.words[guess])
				}
			}
			if got.patterns != len(patterns) || (got.hit == 1) != (int(guess) < len(lists.answers)) {
				t.Fatalf("%s: got %+v, want %d patterns", table.words[guess], got, len(patterns))
			}
		}
	}
}

func TestLegalAndFittingWordsAgreeWithTheEngine(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for trial := range 300 {
		words := randomLexicon(random, 2+trial%10, 100, 200).guesses
		all, secret := span(0, int32(len(words))), words[random.IntN(len(words))]
		var rows []engine.Row
		for range 1 + random.IntN(3) {
			rows = append(rows, rowsOf(secret.String(), words[random.IntN(len(words))].String())...)
		}
		if got, want := wordsAt(words, fitting(words, all, rows...)), couldBe(words, rows); !slices.Equal(got, want) {
			t.Fatalf("after %v: %v fit, want %v", rows, got, want)
		}
		for _, difficulty := range difficulties {
			want := filter(words, func(word engine.Word) bool {
				_, ignored := difficulty.ViolatedClue(rows, word)
				return !ignored
			})
			if got := wordsAt(words, legal(words, all, difficulty, rows...)); !slices.Equal(got, want) {
				t.Fatalf("%v after %v: %v are legal, want %v", difficulty, rows, got, want)
			}
		}
	}
}

func TestHighestRatedAgreesWithASort(t *testing.T) {
	random, guesses := rand.New(rand.NewPCG(5, 6)), span(0, 40)
	for limit := range len(guesses) + 2 {
		var ratings []int32
		for range guesses {
			ratings = append(ratings, random.Int32N(9))
		}
		byRating := slices.SortedStableFunc(slices.Values(guesses), func(a, b int32) int { return cmp.Compare(ratings[b], ratings[a]) })
		if got, want := highestRated(guesses, ratings, limit), union(byRating[:min(limit, len(guesses))], nil); !slices.Equal(got, want) {
			t.Errorf("of %v: got %v, want %v", ratings, got, want)
		}
	}
}

func TestALetterIsRatedByHowEvenlyItSplitsTheCandidates(t *testing.T) {
	var words []engine.Word
	for _, word := range []string{"BAT", "CAT", "TAB", "TAX", "AAA", "ZZZ", "XXC", "ZZT", "BZZ"} {
		words = append(words, engine.DecodeWord(word))
	}
	// Every candidate has A in one place. A second X adds nothing. All have T, but in two places.
	if got := rateByLetters(words, span(4, 9), span(0, 4)); !slices.Equal(got, []int32{0, 0, 2, 2, 3}) {
		t.Errorf("got %v", got)
	}
}

func TestPartitionsFromATableAgreeWithPlainOnes(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for length := 2; length <= maxTableLength+1; length++ {
		lists, seen := randomLexicon(random, length, 60, 60).lists(), 0
		guesses, candidates := span(3, lists.suggestEnd), sampleEvenly(span(0, lists.answersEnd), 20)
		err := lists.eachPartition(t.Context(), guesses, candidates, func(i int, got partition) {
			want := lists.partition(lists.words[guesses[i]], candidates)
			if seen++; got.candidates != want.candidates || got.wins != want.wins || !slices.Equal(slices.Sorted(slices.Values(got.parts)), want.parts) {
				t.Errorf("%s: got %v, want %v", lists.words[guesses[i]], got, want)
			}
		})
		if seen != len(guesses) || err != nil {
			t.Errorf("%d of %d guesses were seen, %v", seen, len(guesses), err)
		}
	}
}
