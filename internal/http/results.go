package http

import (
	"bytes"
	"errors"
	"fmt"
	"net/http"

	"github.com/go-json-experiment/json"
	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/labstack/echo/v4"

	"fivesix/internal/auth"
	"fivesix/internal/puzzles"
)

func bindResults(r *router, service *puzzles.Service) {
	encoded, _ := lru.New[*puzzles.Standing, []byte](mostRankings) // fails only on a size under 1
	h := resultsHandlers{puzzles: service, encoded: encoded}
	r.GET("/puzzles/:id/results", r.allowsToken(h.get))
}

type resultsHandlers struct {
	puzzles *puzzles.Service
	// The readers of a crowded puzzle are all given the same slice as its ranking.
	// Encoding that for each of them would take a tenth of the server's time, so its
	// JSON is kept, under the address of its first element.
	encoded *lru.Cache[*puzzles.Standing, []byte]
}

const mostRankings = 64

type (
	standingReply struct {
		Rank       int    `json:"rank"`
		Name       string `json:"name"`
		Attempts   int    `json:"attempts"`
		DurationMS int64  `json:"duration_ms"`
		Difficulty string `json:"difficulty"`
		HintsUsed  int    `json:"hints_used"`
	}
	myResultReply struct {
		Rank       *int   `json:"rank"`
		Status     string `json:"status"`
		Attempts   int    `json:"attempts"`
		DurationMS int64  `json:"duration_ms"`
		HintsUsed  int    `json:"hints_used"`
	}
)

func (h resultsHandlers) get(c echo.Context, caller auth.Caller) error {
	if _, err := readQuery(c); err != nil {
		return err
	}
	results, err := h.puzzles.Results(c.Request().Context(), caller, pathID(c))
	if err != nil {
		return err
	}
	var me *myResultReply
	if mine := results.Mine; mine != nil {
		me = &myResultReply{nullIfZero(mine.Rank), mine.Status().String(), mine.Score.Attempts, mine.Took.Milliseconds(), mine.Score.Hints}
	}
	tallyJSON, tallyErr := json.Marshal(tallyReply(results.Tally))
	rankingJSON, rankingErr := h.encode(results.Ranking)
	meJSON, meErr := json.Marshal(me)
	if err := errors.Join(tallyErr, rankingErr, meErr); err != nil {
		return err
	}

	// The parts are joined by hand, as the library would parse the ranking's JSON again.
	body := takeBuffer()
	defer buffers.Put(body)
	fmt.Fprintf(body, `%s,"ranking":`, bytes.TrimSuffix(tallyJSON, []byte("}")))
	body.Write(rankingJSON)
	fmt.Fprintf(body, `,"me":%s}`+"\n", meJSON)
	return sendEncoded(c, http.StatusOK, echo.MIMEApplicationJSON, body.Bytes())
}

func (h resultsHandlers) encode(ranking []puzzles.Standing) ([]byte, error) {
	if len(ranking) == 0 {
		return []byte("[]"), nil
	}
	if known, found := h.encoded.Get(&ranking[0]); found {
		return known, nil
	}
	replies := make([]standingReply, len(ranking))
	for i, each := range ranking {
		replies[i] = standingReply{each.Rank, each.Name, each.Score.Attempts, each.Took.Milliseconds(), each.Difficulty.String(), each.Score.Hints}
	}
	encoded, err := json.Marshal(replies)
	if err == nil {
		h.encoded.Add(&ranking[0], encoded)
	}
	return encoded, err
}
