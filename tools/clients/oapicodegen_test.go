package clients

import (
	"testing"

	"fivesix/tools/clients/generated/oapicodegen"
)

func TestAGameThroughOapiCodegen(t *testing.T) {
	client, err := oapicodegen.NewClientWithResponses(startServer(t))
	must(t, err)
	created, err := client.CreateGameWithResponse(t.Context(), nil, oapicodegen.NewGame{Secret: new("crane"), Difficulty: new("hard")})
	must(t, err)
	if created.JSON201 == nil {
		t.Fatalf("no game was created: %s", created.Body)
	}
	guess := func(word string) *oapicodegen.MakeGuessResponse {
		params := &oapicodegen.MakeGuessParams{IdempotencyKey: new("key for " + word)}
		reply, err := client.MakeGuessWithResponse(t.Context(), created.JSON201.Id, params, oapicodegen.Guess{Guess: word})
		must(t, err)
		return reply
	}

	if reply := guess("candy"); reply.JSON200 == nil || reply.JSON200.History[0].Feedback != "CPPAA" {
		t.Fatalf("CANDY got %s", reply.Body)
	}
	if reply := guess("slate"); reply.ApplicationproblemJSON422 == nil || reply.ApplicationproblemJSON422.Code != "ignores_clue" {
		t.Fatalf("SLATE got %s", reply.Body)
	}
	if reply := guess("crane"); reply.JSON200 == nil || reply.JSON200.Status != oapicodegen.Win {
		t.Fatalf("CRANE got %s", reply.Body)
	}
}
