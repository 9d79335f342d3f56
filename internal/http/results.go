package http

import (
	"bytes"
	"errors"
	"net/http"

	"github.com/go-json-experiment/json"
	lru "github.com/hashicorp/golang-lru/v2"
	"github.com/labstack/echo/v4"

	"fivesix/api"
	"fivesix/internal/auth"
	"fivesix/internal/puzzles"
)

func bindResults(r *router, service *puzzles.Service) {
	encoded, _ := lru.New[*puzzles.Standing, []byte](maxCachedRankings) // fails only on a size under 1
	h := resultsHandlers{puzzles: service, encoded: encoded}
	r.GET("/puzzles/:id/results", r.allowsToken(h.get))
}

type resultsHandlers struct {
	puzzles *puzzles.Service
	// All readers of a cached summary get the same ranking slice. Encoding it for each would take a tenth
	// of the server's time, so its JSON is cached, keyed by the address of its first element.
	encoded *lru.Cache[*puzzles.Standing, []byte]
}

const maxCachedRankings = 64

func (h resultsHandlers) get(c echo.Context, caller auth.Caller) error {
	if _, err := readQuery(c); err != nil {
		return err
	}
	results, err := h.puzzles.Results(c.Request().Context(), caller, pathID(c))
	if err != nil {
		return err
	}
	reply := api.Results{Played: results.Played, Won: results.Won, Distribution: results.Distribution}
	if mine := results.Mine; mine != nil {
		reply.Me = &api.MyResult{
			Rank: nullIfZero(mine.Rank), Status: mine.Status().String(),
			Attempts: mine.Score.Attempts, DurationMS: milliseconds(mine.Took), HintsUsed: mine.Score.Hints,
		}
	}
	if results.Lost != nil {
		lost := make([]api.Loser, len(results.Lost))
		for i, name := range results.Lost {
			lost[i].Name = name
		}
		reply.Lost = &lost
	}
	// A reply to a backend that acts for a user may be passed on to them.
	if isOperator(c) && caller.Anonymous() {
		reply.Ranking = rankingReplyOf(results.Ranking)
		for i := range reply.Ranking {
			reply.Ranking[i].PlayerID = &results.Ranking[i].Player
		}
		return sendJSON(c, http.StatusOK, reply)
	}
	withoutRanking, replyErr := json.Marshal(reply)
	ranking, rankingErr := h.encode(results.Ranking)
	if err := errors.Join(replyErr, rankingErr); err != nil {
		return err
	}

	// The ranking is spliced in, as the library would parse its JSON again.
	before, after, _ := bytes.Cut(withoutRanking, []byte(`"ranking":[]`))
	body := takeBuffer()
	defer buffers.Put(body)
	body.Write(before)
	body.WriteString(`"ranking":`)
	body.Write(ranking)
	body.Write(after)
	body.WriteByte('\n')
	return sendEncoded(c, http.StatusOK, echo.MIMEApplicationJSON, body.Bytes())
}

func (h resultsHandlers) encode(ranking []puzzles.Standing) ([]byte, error) {
	if len(ranking) == 0 {
		return []byte("[]"), nil
	}
	if known, found := h.encoded.Get(&ranking[0]); found {
		return known, nil
	}
	encoded, err := json.Marshal(rankingReplyOf(ranking))
	if err == nil {
		h.encoded.Add(&ranking[0], encoded)
	}
	return encoded, err
}

func rankingReplyOf(ranking []puzzles.Standing) []api.Standing {
	replies := make([]api.Standing, len(ranking))
	for i, each := range ranking {
		replies[i] = api.Standing{
			Rank: each.Rank, Name: each.Name, Difficulty: each.Difficulty.String(),
			Attempts: each.Score.Attempts, DurationMS: milliseconds(each.Took), HintsUsed: each.Score.Hints,
		}
	}
	return replies
}
