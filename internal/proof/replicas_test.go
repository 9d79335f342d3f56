package proof

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/anishathalye/porcupine"
	"github.com/jackc/pgx/v5"

	"fivesix/internal/store/pgtest"
	"fivesix/internal/testbin"
)

func TestReplicasAreLinearizable(t *testing.T) {
	t.Parallel()
	store := pgtest.Database(t)
	replicas := startReplicas(t, testbin.Path(t), store)
	if h := conflictingGuesses(t, replicas, store); h.check() != porcupine.Ok {
		t.Fatalf("colliding guesses: no order explains %v", h.operations)
	}
	for seed := range uint64(40) {
		if h := randomOperations(replicas, seed); h.check() != porcupine.Ok {
			t.Fatalf("seed %d: no order explains %v", seed, h.operations)
		}
	}
}

func TestCheckFailsWithoutVersionTest(t *testing.T) {
	t.Parallel()
	store := pgtest.Database(t)
	h := conflictingGuesses(t, startReplicas(t, binaryWithoutVersionTest(t), store), store)
	if result := h.check(); result != porcupine.Illegal {
		t.Fatalf("want the history found illegal, got %s for %v", result, h.operations)
	}
	// It must be illegal for the right reason: each guess overwrote the others.
	for _, operation := range h.operations {
		if r := operation.Output.(reply); r.status != http.StatusOK {
			t.Errorf("the faulty build answered %v", r)
		}
	}
}

// startReplicas starts three servers together, so that they race to migrate.
func startReplicas(t *testing.T, binary, store string) []*server {
	t.Helper()
	replicas := []*server{launch(t, binary, store), launch(t, binary, store), launch(t, binary, store)}
	for _, s := range replicas {
		s.awaitAddress()
	}
	return replicas
}

// randomOperations has several clients guess, retry and read one game on any replica.
// They share more words than the game has attempts, so some are retries of
// guesses still in flight, and some come after the end.
func randomOperations(replicas []*server, seed uint64) *history {
	h := newHistory(replicas[0])
	var clients sync.WaitGroup
	for client := range uint64(6) {
		random := rand.New(rand.NewPCG(seed, client))
		clients.Go(func() {
			for range 6 {
				guess := read
				if random.IntN(3) > 0 {
					guess = word(random.IntN(maxAttempts + 2))
				}
				h.do(replicas[random.IntN(len(replicas))], guess)
			}
		})
	}
	clients.Wait()
	h.do(replicas[0], read)
	return h
}

// conflictingGuesses leaves nothing to luck: it locks a game's row until every replica has
// read the game and is waiting to write a different guess.
func conflictingGuesses(t *testing.T, replicas []*server, store string) *history {
	t.Helper()
	h, ctx := newHistory(replicas[0]), t.Context()
	locker, err := pgx.Connect(ctx, store)
	must(t, err)
	defer locker.Close(ctx)
	watcher, err := pgx.Connect(ctx, store)
	must(t, err)
	defer watcher.Close(ctx)

	_, err = locker.Exec(ctx, "BEGIN; SELECT FROM games FOR UPDATE")
	must(t, err)
	var clients sync.WaitGroup
	defer clients.Wait()
	for i, s := range replicas {
		clients.Go(func() { h.do(s, word(i)) })
	}
	waitFor(t, "every replica to wait for the lock", func() bool {
		var waiting int
		must(t, watcher.QueryRow(ctx, `SELECT count(*) FROM pg_stat_activity
			WHERE datname = current_database() AND wait_event IN ('transactionid', 'tuple')`).Scan(&waiting))
		return waiting >= len(replicas)
	})
	_, err = locker.Exec(ctx, "ROLLBACK")
	must(t, err)
	clients.Wait()

	for _, s := range replicas {
		h.do(s, read)
	}
	return h
}

// history is the requests made of one game: when each began and ended, the
// word guessed, and the reply.
type history struct {
	id    string
	began time.Time

	mu         sync.Mutex
	operations []porcupine.Operation
}

// read takes the place of the word in a request that only reads.
const read = ""

func newHistory(s *server) *history { return &history{id: s.mustCreate(), began: time.Now()} }

func (h *history) do(s *server, guess string) {
	operation := porcupine.Operation{Input: guess, Call: int64(time.Since(h.began))}
	if guess == read {
		operation.Output = s.mustRead(h.id)
	} else {
		operation.Output = s.mustGuess(h.id, guess)
	}
	operation.Return = int64(time.Since(h.began))
	h.mu.Lock()
	defer h.mu.Unlock()
	h.operations = append(h.operations, operation)
}

func (h *history) check() porcupine.CheckResult {
	return porcupine.CheckOperationsTimeout(oneGame, h.operations, testTimeout)
}

// oneGame is how a game behaves when requests come one at a time. Its state is
// the words guessed, each of which was its own key.
var oneGame = porcupine.Model{
	Init:  func() any { return []string(nil) },
	Equal: func(a, b any) bool { return slices.Equal(a.([]string), b.([]string)) },
	Step: func(state, input, output any) (bool, any) {
		guesses, guess, r := state.([]string), input.(string), output.(reply)
		switch turn := slices.Index(guesses, guess); {
		case guess == read:
			return r.shows(guesses...), guesses
		case turn >= 0:
			return r.shows(guesses[:turn+1]...), guesses
		case len(guesses) == maxAttempts:
			return r.status == http.StatusConflict, guesses
		default:
			guesses = append(slices.Clone(guesses), guess)
			return r.shows(guesses...), guesses
		}
	},
}

func TestAReplacedListReachesEveryReplica(t *testing.T) {
	t.Parallel()
	const key = "the-operators-key-0123456789-abcdef"
	store := pgtest.Database(t)
	one, other := start(t, store, "FIVESIX_OPERATOR_KEY="+key), start(t, store)
	for _, word := range []string{"cat", "necessary"} {
		if put := one.sendAs(key, http.MethodPut, "/admin/lists/class4", `{"name":"Class 4","text":"`+word+`"}`, ""); put.status != http.StatusOK {
			t.Fatal(put)
		}
		waitFor(t, "the other replica to offer "+word, func() bool {
			return strings.Contains(other.get("/languages/class4").text, fmt.Sprintf(`"word_lengths":[%d]`, len(word)))
		})
	}
}
