package hints

import (
	"context"
	"errors"
	"net/netip"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"
	"weak"

	"fivesix/internal/engine"
	"fivesix/internal/play"
	"fivesix/internal/solver"
	"fivesix/internal/words"
)

// These tests run in a synctest bubble, where time is exact. The lists are tiny, so
// each piece of work is drawn out to what it would take on a real one.
const (
	ms        = time.Millisecond
	hintTime  = 20 * ms
	tableTime = 300 * ms
	bookTime  = 2 * time.Second
)

var hog, other, school = netip.MustParseAddr("192.0.2.1"), netip.MustParseAddr("192.0.2.2"), netip.MustParseAddr("192.0.2.3")

// rig is a service with one slot, five lists of one size, and room for two tables.
type rig struct {
	*Service
	t             *testing.T
	tables, books atomic.Int64 // how many have been begun
}

func withRig(t *testing.T, test func(*testing.T, *rig)) {
	files := fstest.MapFS{}
	for code := range strings.FieldsSeq("en es fr de it") {
		files[code+"/answers.txt"] = &fstest.MapFile{Data: []byte("batch,catch,latch,match,patch")}
		files[code+"/allowed.txt"] = &fstest.MapFile{Data: []byte("climb,audio")}
	}
	languages, _, err := words.LanguageSet{}.LoadDir(files, func(int) bool { return true })
	if err != nil {
		t.Fatal(err)
	}
	synctest.Test(t, func(t *testing.T) {
		cache, gate := newCache(2*solver.TableBytes(listKey{languages[0], 5}.words())), oneSlot()
		r := &rig{t: t, Service: &Service{languages: languages, cache: cache, cpu: gate, builder: newBuilder(cache, gate)}}
		r.builder.newTable = func(pace solver.YieldFunc, lists solver.Lists) (*solver.Table, error) {
			r.tables.Add(1)
			if err := toil(pace, tableTime); err != nil {
				return nil, err
			}
			return solver.NewTable(pace, lists)
		}
		r.builder.newTree = func(pace solver.YieldFunc, of solver.Solver) (*solver.DecisionTree, error) {
			r.books.Add(1)
			if err := toil(pace, bookTime); err != nil {
				return nil, err
			}
			return solver.NewDecisionTree(pace, of)
		}
		test(t, r)
		r.StopBuilding()
		time.Sleep(time.Second)
	})
}

func toil(pace solver.YieldFunc, length time.Duration) error {
	for range length / ms {
		time.Sleep(ms)
		if err := pace(); err != nil {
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

// inBook is a game whose hint needs a book and no table.
func inBook(language string, attempts int) *play.View {
	return &play.View{Language: language, Rules: engine.Rules{WordLength: 5, MaxAttempts: attempts}}
}

// offBook is a game whose hint needs both.
func offBook(language string) *play.View {
	game, guess := inBook(language, 6), engine.DecodeWord("AUDIO")
	game.Rows = []engine.Row{{Guess: guess, Feedback: engine.Judge(engine.DecodeWord("MATCH"), guess)}}
	return game
}

// ask checks that a hint, if it comes, is the right one.
func (r *rig) ask(ctx context.Context, client netip.Addr, game *play.View, solving time.Duration) error {
	return r.solve(ctx, client, game, solver.AnyWord, func(ctx context.Context, with solver.Solver) error {
		hint, err := with.Hint(ctx, game.Rows)
		if err == nil {
			if time.Sleep(solving); hint.Suggestion != engine.DecodeWord("CLIMB") {
				r.t.Errorf("the hint is %v", hint)
			}
		}
		return err
	})
}

func (r *rig) wantHint(client netip.Addr, game *play.View, within time.Duration) {
	r.t.Helper()
	began := time.Now()
	if err := r.ask(r.t.Context(), client, game, hintTime); err != nil || time.Since(began) > within {
		r.t.Errorf("got %v after %v, want a hint within %v", err, time.Since(began), within)
	}
}

func (r *rig) wantBuilt(tables, books int64) {
	r.t.Helper()
	if r.tables.Load() != tables || r.books.Load() != books {
		r.t.Errorf("%d tables and %d books were begun, want %d and %d", r.tables.Load(), r.books.Load(), tables, books)
	}
}

const firstHintTime = tableTime + bookTime + hintTime

func TestAHintWaitsForOneOfAHogsAnalysesAtMost(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		const analysisTime = 200 * ms
		r.wantHint(other, offBook("en"), firstHintTime)
		defer flood(t, 16, func(ctx context.Context, _ int) { _ = r.ask(ctx, hog, offBook("en"), analysisTime) })()
		time.Sleep(maxWait)
		for range 20 {
			r.wantHint(other, offBook("en"), analysisTime+hintTime)
		}
	})
}

func TestEachVocabularyHasItsBookAndTheyShareATable(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		askFamiliar := func(ctx context.Context) (hint solver.Hint, _ error) {
			err := r.solve(ctx, school, inBook("en", 6), solver.Familiar, func(ctx context.Context, with solver.Solver) (err error) {
				hint, err = with.Hint(ctx, nil)
				return err
			})
			return hint, err
		}
		r.wantHint(other, offBook("en"), firstHintTime)
		impatient, cancel := context.WithTimeout(t.Context(), bookTime/2)
		defer cancel()
		if _, err := askFamiliar(impatient); !errors.Is(err, ErrBusy) {
			t.Errorf("got %v before the book was built", err)
		}
		// The build goes on without its asker, and other hints pass it.
		r.wantHint(other, offBook("en"), timeSlice+hintTime)
		if hint, err := askFamiliar(t.Context()); !hint.CouldBeAnswer || err != nil {
			t.Errorf("the familiar hint is %v, %v", hint, err)
		}
		r.wantBuilt(1, 2)
	})
}

func TestAClassIsServedByOneBuild(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		var pupils sync.WaitGroup
		for range 30 {
			pupils.Go(func() { r.wantHint(school, offBook("en"), firstHintTime+30*hintTime) })
		}
		time.Sleep(time.Second)
		r.wantHint(other, inBook("en", 6), firstHintTime)
		pupils.Wait()
		r.wantBuilt(1, 1)
	})
}

func TestABuildOutlivesItsAskerAndLetsHintsPass(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		r.wantHint(other, offBook("en"), firstHintTime)
		ctx, hangUp := context.WithCancel(t.Context())
		time.AfterFunc(900*ms, hangUp)
		if err := r.ask(ctx, hog, inBook("es", 6), hintTime); !errors.Is(err, context.Canceled) {
			t.Errorf("got %v", err)
		}
		time.Sleep(bookTime / 4)
		for range 5 {
			r.wantHint(other, offBook("en"), timeSlice+hintTime)
			time.Sleep(bookTime / 4)
		}
		r.wantHint(hog, inBook("es", 6), hintTime)
		r.wantBuilt(2, 2)
	})
}

func TestAFirstHintWaitsForOneOfAHogsBuildsAtMost(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		defer flood(t, 8, func(ctx context.Context, n int) { _ = r.ask(ctx, hog, inBook("en", 3+n%8), hintTime) })()
		time.Sleep(time.Second)
		hard := inBook("en", 6)
		hard.Rules.Difficulty = engine.Hard
		r.wantHint(other, hard, 2*firstHintTime)
	})
}

func TestBuildsThatNobodyWaitsForAreNotBegun(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		flood(t, 8, func(ctx context.Context, n int) { _ = r.ask(ctx, hog, inBook("en", 2+n), hintTime) })()
		time.Sleep(time.Minute)
		r.wantBuilt(1, 1)
	})
}

func TestRotatingListsSparesTheTableThatOthersUse(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		r.wantHint(other, offBook("en"), firstHintTime)
		for range 3 {
			for language := range strings.FieldsSeq("en es fr de") {
				r.wantHint(hog, offBook(language), firstHintTime)
			}
		}
		r.wantHint(other, offBook("en"), hintTime)
		r.wantHint(other, inBook("es", 6), hintTime) // its table has gone
		r.wantBuilt(1+3*3, 4)
	})
}

func TestATableThatNobodyUsesAnyMoreGoes(t *testing.T) {
	withRig(t, func(_ *testing.T, r *rig) {
		r.wantHint(other, offBook("en"), firstHintTime)
		time.Sleep(recentUseWindow)
		for language := range strings.FieldsSeq("es fr es fr") {
			r.wantHint(school, offBook(language), firstHintTime)
		}
		r.wantBuilt(3, 3)
	})
}

func TestMoreListsThanFitAreAllServed(t *testing.T) {
	withRig(t, func(_ *testing.T, r *rig) {
		r.wantHint(other, offBook("en"), firstHintTime)
		var pupils sync.WaitGroup
		for language := range strings.FieldsSeq("es fr de it") {
			pupils.Go(func() { r.wantHint(school, offBook(language), 4*firstHintTime) })
		}
		pupils.Wait()
		r.wantBuilt(5, 5)
	})
}

func TestATableOnLoanStillTakesRoom(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		r.wantHint(hog, offBook("en"), firstHintTime)
		lent := r.cache.acquire(newCacheRequest(hog, r.languages.Find("en"), offBook("en").Rules, solver.AnyWord))
		r.wantHint(hog, offBook("es"), firstHintTime)
		time.AfterFunc(time.Second, func() {
			r.wantBuilt(2, 2)
			lent.release()
		})
		r.wantHint(other, offBook("fr"), time.Second+firstHintTime)
	})
}

func TestAWaitingRequestKeepsNoDroppedTableInMemory(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		r.wantHint(hog, offBook("en"), firstHintTime)
		english := weak.Make(r.cache.tables[0].table)
		var requests sync.WaitGroup
		defer requests.Wait()
		// The last of these saw the English table, and is still waiting when French displaces it.
		for _, game := range []*play.View{inBook("es", 6), inBook("fr", 6), inBook("en", 5)} {
			requests.Go(func() { r.wantHint(hog, game, requestTimeout) })
			time.Sleep(100 * ms)
		}
		r.wantHint(other, inBook("es", 6), firstHintTime)
		time.Sleep(tableTime)
		runtime.GC()
		if english.Value() != nil {
			t.Error("the table is still in memory")
		}
	})
}

func TestASlowBuildIsRefusedButGoesOn(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		newTable := r.builder.newTable
		r.builder.newTable = func(pace solver.YieldFunc, lists solver.Lists) (*solver.Table, error) {
			time.Sleep(requestTimeout)
			return newTable(pace, lists)
		}
		if err := r.ask(t.Context(), other, offBook("en"), hintTime); !errors.Is(err, ErrBusy) {
			t.Errorf("got %v", err)
		}
		r.wantHint(other, offBook("en"), firstHintTime)
		r.wantBuilt(1, 1)
	})
}

func TestShutdownStopsBuildsAndNothingElse(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		r.wantHint(other, offBook("en"), firstHintTime)
		var waiting sync.WaitGroup
		for language := range strings.FieldsSeq("es es fr") {
			waiting.Go(func() {
				began := time.Now()
				if err := r.ask(t.Context(), hog, inBook(language, 6), hintTime); !errors.Is(err, ErrBusy) || time.Since(began) > 101*ms {
					t.Errorf("got %v after %v", err, time.Since(began))
				}
			})
		}
		time.AfterFunc(100*ms, r.StopBuilding)
		waiting.Wait()
		r.wantHint(other, offBook("en"), hintTime)
		r.wantBuilt(2, 1)
	})
}

func TestAFaultInABuildFailsOnlyItsRequest(t *testing.T) {
	withRig(t, func(t *testing.T, r *rig) {
		sound := r.builder.newTable
		r.builder.newTable = func(solver.YieldFunc, solver.Lists) (*solver.Table, error) { panic("a fault") }
		if err := r.ask(t.Context(), hog, offBook("en"), hintTime); err == nil || !strings.Contains(err.Error(), "a fault") {
			t.Errorf("got %v", err)
		}
		r.builder.newTable = sound
		r.wantHint(other, offBook("en"), firstHintTime)
	})
}
