package clients

import (
	"context"
	"reflect"
	"testing"

	"github.com/ogen-go/ogen/ogenerrors"

	"fivesix/tools/clients/generated/ogen"
)

// credentials gives the client the player's token.
type credentials struct{ token string }

func (c *credentials) PlayerToken(context.Context, ogen.OperationName) (ogen.PlayerToken, error) {
	return ogen.PlayerToken{Token: c.token}, nil
}

// The client asks for every kind of credential that a route takes, and a player skips the operator's.

func (*credentials) OperatorKey(context.Context, ogen.OperationName) (ogen.OperatorKey, error) {
	return ogen.OperatorKey{}, ogenerrors.ErrSkipClientSecurity
}

func (*credentials) ActingFor(context.Context, ogen.OperationName) (ogen.ActingFor, error) {
	return ogen.ActingFor{}, ogenerrors.ErrSkipClientSecurity
}

// as gives a reply the type that it should have. ogen has one for each status.
func as[Reply any](t *testing.T, reply any, err error) *Reply {
	t.Helper()
	must(t, err)
	typed, is := reply.(*Reply)
	if !is {
		t.Fatalf("the reply is %+v, not a %T", reply, typed)
	}
	return typed
}

func TestAChallengeThroughOgen(t *testing.T) {
	ctx, player := t.Context(), &credentials{}
	client, err := ogen.NewClient(startServer(t), player)
	must(t, err)

	signedUp, err := client.CreatePlayer(ctx, ogen.OptNewPlayer{}, ogen.CreatePlayerParams{})
	player.token = as[ogen.PlayerWithTokenHeaders](t, signedUp, err).Response.Token
	made, err := client.CreatePuzzle(ctx, ogen.NewOptNewPuzzle(ogen.NewPuzzle{Secret: ogen.NewOptNilString("crane")}), ogen.CreatePuzzleParams{})
	puzzle := as[ogen.PuzzleHeaders](t, made, err).Response

	options := ogen.NewOptNewGame(ogen.NewGame{PuzzleID: ogen.NewOptNilUUID(puzzle.ID)})
	begun, err := client.CreateGame(ctx, options, ogen.CreateGameParams{})
	game := as[ogen.CreateGameCreated](t, begun, err).Response
	again, err := client.CreateGame(ctx, options, ogen.CreateGameParams{})
	if location := as[ogen.CreateGameOK](t, again, err).Location; location != "/games/"+game.ID.String() {
		t.Errorf("the game is %s, but its Location is %s", game.ID, location)
	}

	refused, err := client.MakeGuess(ctx, &ogen.Guess{Guess: "oops"}, ogen.MakeGuessParams{ID: game.ID})
	if code := as[ogen.GuessRefusedHeaders](t, refused, err).Response.Code; code != "invalid_guess" {
		t.Errorf("OOPS got %s", code)
	}
	won, err := client.MakeGuess(ctx, &ogen.Guess{Guess: "crane"}, ogen.MakeGuessParams{ID: game.ID})
	if status := as[ogen.GameReplyHeaders](t, won, err).Response.Status; status != ogen.StatusWin {
		t.Errorf("after CRANE the status is %s", status)
	}

	listed, err := client.ListPuzzles(ctx, ogen.ListPuzzlesParams{})
	game = as[ogen.GameReplyHeaders](t, won, nil).Response
	if mine := as[ogen.PuzzlePageHeaders](t, listed, err).Response.Puzzles[0]; !puzzle.Game.Null || !reflect.DeepEqual(mine.Game.Value, game) {
		t.Errorf("the challenge's game was %+v, and is now %+v", puzzle.Game, mine.Game)
	}

	// The author of a chosen secret has no rank, so this reply has a null in it.
	results, err := client.GetResults(ctx, ogen.GetResultsParams{ID: puzzle.ID})
	if me := as[ogen.ResultsHeaders](t, results, err).Response.Me.Value; me.Attempts != 1 || !me.Rank.Null {
		t.Errorf("the player's result is %+v", me)
	}
}
