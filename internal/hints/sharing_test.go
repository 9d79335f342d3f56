package hints

import (
	"context"
	"errors"
	"net/netip"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"fivesix/internal/engine"
	"fivesix/internal/play"
	"fivesix/internal/solver"
	"fivesix/internal/words"
)

// These tests run in a synctest bubble, where time is exact. The lists are tiny, so
// each piece of work is drawn out to what it would take on a real one.
const (
	ms       = time.Millisecond
	hintTime = 20 * ms
	treeTime = 2 * time.Second
)

var hog, other, school = netip.MustParseAddr("192.0.2.1"), netip.MustParseAddr("192.0.2.2"), netip.MustParseAddr("192.0.2.3")

// fixture is a service with one slot, and five lists.
type fixture struct {
	*Service
	t         *testing.T
	languages words.LanguageSet
	trees     atomic.Int64 // how many have been begun
}

func withFixture(t *testing.T, test func(*testing.T, *fixture)) {
	files := fstest.MapFS{}
	for code := range strings.FieldsSeq("en es fr de it") {
		files[code+"/answers.txt"] = &fstest.MapFile{Data: []byte("batch,catch,latch,match,patch")}
		files[code+"/allowed.txt"] = &fstest.MapFile{Data: []byte("climb,audio,zzz" + code)}
	}
	languages, _, err := words.LanguageSet{}.LoadDir(files, func(int) bool { return true })
	if err != nil {
		t.Fatal(err)
	}
	synctest.Test(t, func(t *testing.T) {
		cache, cpu := newCache(), oneSlot()
		f := &fixture{t: t, languages: languages, Service: &Service{cache: cache, cpu: cpu, builder: newBuilder(cache, cpu)}}
		f.builder.newTree = func(yield solver.YieldFunc, of solver.Solver) (*solver.DecisionTree, error) {
			f.trees.Add(1)
			if err := simulateWork(yield, treeTime); err != nil {
				return nil, err
			}
			return solver.NewDecisionTree(yield, of)
		}
		test(t, f)
		f.StopBuilding()
		time.Sleep(time.Second)
	})
}

func simulateWork(yield solver.YieldFunc, length time.Duration) error {
	for range length / ms {
		time.Sleep(ms)
		if err := yield(); err != nil {
			return err
		}
	}
	return nil
}

// flood repeats a request on some connections until stop is called.
func flood(t *testing.T, connections int, request func(ctx context.Context, n int)) (stop func()) {
	ctx, cancel := context.WithCancel(t.Context())
	var requests sync.WaitGroup
	var sent atomic.Int64
	for range connections {
		requests.Go(func() {
			for ctx.Err() == nil {
				request(ctx, int(sent.Add(1)))
			}
		})
	}
	synctest.Wait()
	return func() { cancel(); requests.Wait() }
}

// inTree is a game whose hint is in the tree.
func inTree(language string, attempts int) *play.View {
	return &play.View{Language: language, Rules: engine.Rules{WordLength: 5, MaxAttempts: attempts}}
}

// outsideTree is a game whose hint needs a search.
func outsideTree(language string) *play.View {
	game, guess := inTree(language, 6), engine.DecodeWord("AUDIO")
	game.Rows = []engine.Row{{Guess: guess, Feedback: engine.Judge(engine.DecodeWord("MATCH"), guess)}}
	return game
}

func (f *fixture) solvable(game *play.View) *play.Solvable {
	return &play.Solvable{View: *game, Words: f.languages.Find(game.Language)}
}

// ask checks that a hint, if it comes, is the right one.
func (f *fixture) ask(ctx context.Context, client netip.Addr, game *play.View, solving time.Duration) error {
	return f.solve(ctx, client, f.solvable(game), solver.AnyWord, func(ctx context.Context, with solver.Solver) error {
		hint, err := with.Hint(ctx, game.Rows)
		if err == nil {
			if time.Sleep(solving); hint.Suggestion != engine.DecodeWord("CLIMB") {
				f.t.Errorf("the hint is %v", hint)
			}
		}
		return err
	})
}

func (f *fixture) wantHint(client netip.Addr, game *play.View, within time.Duration) {
	f.t.Helper()
	began := time.Now()
	if err := f.ask(f.t.Context(), client, game, hintTime); err != nil || time.Since(began) > within {
		f.t.Errorf("got %v after %v, want a hint within %v", err, time.Since(began), within)
	}
}

func (f *fixture) wantBuilt(trees int64) {
	f.t.Helper()
	if f.trees.Load() != trees {
		f.t.Errorf("%d trees were begun, want %d", f.trees.Load(), trees)
	}
}

const firstHintTime = treeTime + hintTime

func TestAHintWaitsForOneOfAHogsAnalysesAtMost(t *testing.T) {
	withFixture(t, func(t *testing.T, f *fixture) {
		const analysisTime = 200 * ms
		f.wantHint(other, outsideTree("en"), firstHintTime)
		defer flood(t, 16, func(ctx context.Context, _ int) { _ = f.ask(ctx, hog, outsideTree("en"), analysisTime) })()
		time.Sleep(maxWait)
		for range 20 {
			f.wantHint(other, outsideTree("en"), analysisTime+hintTime)
		}
	})
}

func TestEachVocabularyHasItsTree(t *testing.T) {
	withFixture(t, func(t *testing.T, f *fixture) {
		askFamiliar := func(ctx context.Context) (hint solver.Hint, _ error) {
			err := f.solve(ctx, school, f.solvable(inTree("en", 6)), solver.Familiar, func(ctx context.Context, with solver.Solver) (err error) {
				hint, err = with.Hint(ctx, nil)
				return err
			})
			return hint, err
		}
		f.wantHint(other, outsideTree("en"), firstHintTime)
		shortCtx, cancel := context.WithTimeout(t.Context(), treeTime/2)
		defer cancel()
		if _, err := askFamiliar(shortCtx); !errors.Is(err, ErrBusy) {
			t.Errorf("got %v before the tree was built", err)
		}
		// The build goes on without its asker, and other hints pass it.
		f.wantHint(other, outsideTree("en"), timeSlice+hintTime)
		if hint, err := askFamiliar(t.Context()); !hint.CouldBeAnswer || err != nil {
			t.Errorf("the familiar hint is %v, %v", hint, err)
		}
		f.wantBuilt(2)
	})
}

func TestAClassIsServedByOneBuild(t *testing.T) {
	withFixture(t, func(t *testing.T, f *fixture) {
		var pupils sync.WaitGroup
		for range 30 {
			pupils.Go(func() { f.wantHint(school, outsideTree("en"), firstHintTime+30*hintTime) })
		}
		time.Sleep(time.Second)
		f.wantHint(other, inTree("en", 6), firstHintTime)
		pupils.Wait()
		f.wantBuilt(1)
	})
}

func TestABuildOutlivesItsAskerAndLetsHintsPass(t *testing.T) {
	withFixture(t, func(t *testing.T, f *fixture) {
		f.wantHint(other, outsideTree("en"), firstHintTime)
		ctx, hangUp := context.WithCancel(t.Context())
		time.AfterFunc(900*ms, hangUp)
		if err := f.ask(ctx, hog, inTree("es", 6), hintTime); !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
		time.Sleep(treeTime / 4)
		for range 5 {
			f.wantHint(other, outsideTree("en"), timeSlice+hintTime)
			time.Sleep(treeTime / 4)
		}
		f.wantHint(hog, inTree("es", 6), hintTime)
		f.wantBuilt(2)
	})
}

func TestAFirstHintWaitsForOneOfAHogsBuildsAtMost(t *testing.T) {
	withFixture(t, func(t *testing.T, f *fixture) {
		defer flood(t, 8, func(ctx context.Context, n int) { _ = f.ask(ctx, hog, inTree("en", 3+n%8), hintTime) })()
		time.Sleep(time.Second)
		hard := inTree("en", 6)
		hard.Rules.Difficulty = engine.Hard
		f.wantHint(other, hard, 2*firstHintTime)
	})
}

func TestBuildsThatNobodyWaitsForAreNotBegun(t *testing.T) {
	withFixture(t, func(t *testing.T, f *fixture) {
		flood(t, 8, func(ctx context.Context, n int) { _ = f.ask(ctx, hog, inTree("en", 2+n), hintTime) })()
		time.Sleep(time.Minute)
		f.wantBuilt(1)
	})
}

func TestBuildsRunOneAtATime(t *testing.T) {
	withFixture(t, func(_ *testing.T, f *fixture) {
		var pupils sync.WaitGroup
		for language := range strings.FieldsSeq("es fr de it") {
			pupils.Go(func() { f.wantHint(school, outsideTree(language), 4*firstHintTime) })
		}
		time.Sleep(treeTime / 2)
		f.wantBuilt(1)
		pupils.Wait()
		f.wantBuilt(4)
	})
}

func TestASlowBuildIsRefusedButGoesOn(t *testing.T) {
	withFixture(t, func(t *testing.T, f *fixture) {
		newTree := f.builder.newTree
		f.builder.newTree = func(yield solver.YieldFunc, of solver.Solver) (*solver.DecisionTree, error) {
			time.Sleep(requestTimeout)
			return newTree(yield, of)
		}
		if err := f.ask(t.Context(), other, outsideTree("en"), hintTime); !errors.Is(err, ErrBusy) {
			t.Errorf("got %v", err)
		}
		f.wantHint(other, outsideTree("en"), firstHintTime)
		f.wantBuilt(1)
	})
}

func TestShutdownStopsBuildsAndNothingElse(t *testing.T) {
	withFixture(t, func(t *testing.T, f *fixture) {
		f.wantHint(other, outsideTree("en"), firstHintTime)
		var waiting sync.WaitGroup
		for language := range strings.FieldsSeq("es es fr") {
			waiting.Go(func() {
				began := time.Now()
				if err := f.ask(t.Context(), hog, inTree(language, 6), hintTime); !errors.Is(err, ErrBusy) || time.Since(began) > 101*ms {
					t.Errorf("got %v after %v", err, time.Since(began))
				}
			})
		}
		time.AfterFunc(100*ms, f.StopBuilding)
		waiting.Wait()
		f.wantHint(other, outsideTree("en"), hintTime)
		f.wantBuilt(2)
	})
}

func TestAFaultInABuildFailsOnlyItsRequest(t *testing.T) {
	withFixture(t, func(t *testing.T, f *fixture) {
		sound := f.builder.newTree
		f.builder.newTree = func(solver.YieldFunc, solver.Solver) (*solver.DecisionTree, error) { panic("a fault") }
		if err := f.ask(t.Context(), hog, outsideTree("en"), hintTime); err == nil || !strings.Contains(err.Error(), "a fault") {
			t.Errorf("got %v", err)
		}
		f.builder.newTree = sound
		f.wantHint(other, outsideTree("en"), firstHintTime)
	})
}
