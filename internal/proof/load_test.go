package proof

import (
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
)

const players = 24

// record is what a player knows of a game.
type record struct {
	id       string
	answered []string
	inDoubt  string // a guess that was sent and not answered, if any
}

// load is a crowd of players. Each plays game after game until one of its
// requests is left in doubt.
type load struct {
	server   *server
	playing  sync.WaitGroup
	left     atomic.Int64
	stopping atomic.Bool
	guesses  atomic.Int64

	mu    sync.Mutex
	games map[string]record
}

// startLoad returns once the players are in full swing.
func startLoad(s *server) *load {
	s.t.Helper()
	l := &load{server: s, games: map[string]record{}}
	s.t.Cleanup(l.stop)
	for range players {
		l.playing.Go(func() {
			defer l.left.Add(1)
			for !l.stopping.Load() && l.playGame() {
			}
		})
	}
	l.awaitMoreGuesses()
	return l
}

func (l *load) playGame() (wasAnswered bool) {
	r := l.server.create()
	if !l.expect(r, r.status == http.StatusCreated) {
		return false
	}
	game := record{id: r.id}
	defer func() { l.note(game) }()
	for turn := range maxAttempts {
		l.note(game)
		guesses := append(slices.Clone(game.answered), word(turn))
		if r := l.server.guess(game.id, word(turn), word(turn)); !l.expect(r, r.shows(guesses...)) {
			game.inDoubt = word(turn)
			return false
		}
		game.answered = guesses
		l.guesses.Add(1)
	}
	return true
}

// expect fails the test on a reply that is neither right nor in doubt.
func (l *load) expect(r reply, isRight bool) bool {
	if !isRight && !r.inDoubt() {
		l.server.t.Errorf("under load: %v", r)
	}
	return isRight
}

func (l *load) note(game record) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.games[game.id] = game
}

// records is what the players know at this moment.
func (l *load) records() (games []record) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, game := range l.games {
		games = append(games, game)
	}
	return games
}

func (l *load) awaitMoreGuesses() {
	l.server.t.Helper()
	goal := l.guesses.Load() + 10*players
	waitFor(l.server.t, "guesses to be answered", func() bool { return l.guesses.Load() >= goal || l.left.Load() == players })
	if l.guesses.Load() == 0 {
		l.server.t.Fatal("no guess was answered")
	}
}

// awaitFailure waits until a fault has reached every player.
func (l *load) awaitFailure() []record {
	l.server.t.Helper()
	waitFor(l.server.t, "every player to fail", func() bool { return l.left.Load() == players })
	return l.records()
}

func (l *load) stop() {
	l.stopping.Store(true)
	l.playing.Wait()
}

// verifyGames checks that every answered guess is there, and that each one in doubt
// counts once when retried. It counts those in doubt that had been saved, and
// brings the records up to date.
func verifyGames(s *server, games []record) (saved int) {
	s.t.Helper()
	for i, game := range games {
		found := s.mustRead(game.id)
		if game.inDoubt == "" {
			if !found.shows(game.answered...) {
				s.t.Fatalf("%v were answered, but the game is %v", game.answered, found)
			}
			continue
		}
		all := append(slices.Clone(game.answered), game.inDoubt)
		if found.shows(all...) {
			saved++
		} else if !found.shows(game.answered...) {
			s.t.Fatalf("%v were answered and %s was in doubt, but the game is %v", game.answered, game.inDoubt, found)
		}
		for _, r := range []reply{s.mustGuess(game.id, game.inDoubt), s.mustRead(game.id)} {
			if !r.shows(all...) {
				s.t.Fatalf("after a retry, want %v, got %v", all, r)
			}
		}
		games[i] = record{id: game.id, answered: all}
	}
	return saved
}
