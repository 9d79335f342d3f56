package http

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/google/uuid"

	"fivesix/api"
	"fivesix/internal/calendar"
	"fivesix/internal/engine"
	"fivesix/internal/play"
	"fivesix/internal/store"
)

// gameReply is the plain version of what appendGame writes.
type gameReply struct {
	ID           string            `json:"id"`
	Status       string            `json:"status"`
	Message      string            `json:"message"`
	Secret       *string           `json:"secret"`
	History      []api.Row         `json:"history"`
	Keyboard     map[string]string `json:"keyboard"`
	AttemptsLeft int               `json:"attempts_left"`
	MaxAttempts  int               `json:"max_attempts"`
	WordLength   int               `json:"word_length"`
	Language     string            `json:"language"`
	Difficulty   string            `json:"difficulty"`
	Dictionary   bool              `json:"dictionary"`
	SecretFrom   *string           `json:"secret_from"`
	HintsUsed    int               `json:"hints_used"`
	Hints        bool              `json:"hints"`
	Resigned     bool              `json:"resigned"`
	Kind         string            `json:"kind"`
	FinishedAt   *string           `json:"finished_at"`
	CreatedAt    string            `json:"created_at"`
	PuzzleID     uuid.UUID         `json:"puzzle_id,omitzero"`
	PuzzleDate   string            `json:"puzzle_date,omitzero"`
	PuzzleNumber int               `json:"puzzle_number,omitzero"`
	Share        string            `json:"share,omitzero"`
	Clue         *string           `json:"clue"`
	Note         *string           `json:"note"`
	Link         *string           `json:"link"`
	Spelling     string            `json:"spelling,omitzero"`
	BoardCount   int               `json:"board_count"`
	Boards       []boardReply      `json:"boards,omitzero"`
	Keys         [][]string        `json:"keys,omitzero"`
}

type boardReply struct {
	Status   string            `json:"status"`
	Secret   *string           `json:"secret"`
	History  []api.Row         `json:"history"`
	Keyboard map[string]string `json:"keyboard"`
	Spelling string            `json:"spelling,omitzero"`
}

func keyboardOf(board play.Board) map[string]string {
	keyboard := map[string]string{}
	for _, key := range engine.Keyboard(board.Rows) {
		keyboard[key.Letter.String()] = key.Mark.String()
	}
	return keyboard
}

func gameReplyOf(game play.View) gameReply {
	spellings := slices.Concat(game.Spellings, make([]string, engine.MaxBoards))
	var boards []boardReply
	for i, board := range game.Boards {
		boards = append(boards, boardReply{board.Status.String(), nullIfZero(board.Secret), historyOf(board), keyboardOf(board), spellings[i]})
	}
	date := ""
	if game.Kind == store.Daily {
		date = game.Day.String()
	}
	return gameReply{
		ID:           game.ID.String(),
		Status:       game.Status.String(),
		Message:      game.Message(),
		Secret:       nullIfZero(game.Secret),
		History:      historyOf(game.Board),
		Keyboard:     keyboardOf(game.Board),
		Spelling:     spellings[0],
		BoardCount:   max(1, len(boards)),
		Boards:       boards,
		Keys:         game.Keys,
		AttemptsLeft: game.Rules.MaxAttempts - len(game.Rows),
		MaxAttempts:  game.Rules.MaxAttempts,
		WordLength:   game.Rules.WordLength,
		Language:     game.Language,
		Difficulty:   game.Rules.Difficulty.String(),
		Dictionary:   game.Rules.Dictionary,
		SecretFrom:   nullIfZero(game.Source.String()),
		HintsUsed:    game.HintsUsed,
		Hints:        !game.NoHints,
		Resigned:     game.Resigned,
		Clue:         nullIfZero(game.Clue),
		Note:         nullIfZero(game.Note),
		Link:         nullIfZero(game.Link),
		Kind:         game.Kind.String(),
		FinishedAt:   nullIfZero(formatTime(game.FinishedAt)),
		CreatedAt:    game.CreatedAt.Format(time.RFC3339),
		PuzzleID:     game.Puzzle,
		PuzzleNumber: game.Number,
		PuzzleDate:   date,
		Share:        game.Share(),
	}
}

func TestAppendGameAgreesWithThePlainVersion(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	word := func(length int) (word engine.Word) {
		for place := range length {
			word[place] = []engine.Letter{'A', 'B', 'Z', 'Ñ', 'Я', 'ẞ', engine.DecodeWord("[ꙊꙊ]")[0]}[random.IntN(7)]
		}
		return word
	}
	for range 2000 {
		game := play.View{ID: uuid.New(), SiteName: `"Él" \ <b>`, Language: "en", HintsUsed: random.IntN(3), CreatedAt: noon.Add(time.Duration(random.Int64N(1e17)))}
		game.Rules = engine.Rules{WordLength: 4 + random.IntN(4), MaxAttempts: 10, Difficulty: engine.Difficulty(random.IntN(3)), Dictionary: random.IntN(2) == 0}
		game.Source = engine.Source(random.IntN(4))
		game.NoHints, game.Resigned = random.IntN(2) == 0, random.IntN(2) == 0
		if random.IntN(2) == 0 {
			game.Clue, game.Note, game.Link = `"Él" \ <b>`, "a\nnote", "https://example.com/?a=1&b=2"
			game.FinishedAt = game.CreatedAt.Add(time.Duration(random.Int64N(1e13)))
		}
		switch game.Kind = store.Kind(random.IntN(3)); game.Kind {
		case store.Daily:
			game.Puzzle, game.Day, game.Number = uuid.New(), calendar.Day(1+random.IntN(1000)), random.IntN(3)
		case store.Challenge:
			game.Puzzle = uuid.New()
		}
		secret := word(game.Rules.WordLength)
		for range random.IntN(11) {
			guess := word(game.Rules.WordLength)
			game.Rows = append(game.Rows, engine.Row{Guess: guess, Feedback: engine.Judge(secret, guess)})
		}
		if game.Status = engine.Status(random.IntN(3)); game.Status == engine.GameOver {
			game.Secret, game.Spellings = secret.String(), []string{"é", "b", "c", "d"}
		}
		if random.IntN(3) == 0 {
			game.Boards, game.Keys = []play.Board{game.Board, {}, {Status: engine.Win, Rows: game.Rows}, game.Board}, [][]string{{"A", "LJ"}, {"B"}}
		}
		want, err := json.Marshal(gameReplyOf(game), json.Deterministic(true))
		if got := appendGame(nil, &game); err != nil || string(got) != string(want) {
			t.Fatalf("got  %s\nwant %s, %v", got, want, err)
		}
	}
}
