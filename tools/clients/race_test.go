package clients

import (
	"context"
	"encoding/json"
	"io"
	"net/http"
	"os"
	"testing"
	"testing/fstest"
	"time"

	"github.com/tmaxmax/go-sse"

	"fivesix/tools/clients/generated/oapicodegen"
	"fivesix/tools/clients/generated/ogen"
)

// testTimeout only ends a test that is stuck. It does not measure speed.
const testTimeout = time.Minute

// onlyCrane is a --words folder from which every race's word is CRANE.
func onlyCrane(t *testing.T) string {
	folder := t.TempDir()
	must(t, os.CopyFS(folder, fstest.MapFS{"en/answers.txt": {Data: []byte("crane")}, "en/allowed.txt": {Data: []byte("candy, moist")}}))
	return folder
}

// awaitRace reads a stream up to the first state that is wanted.
func awaitRace[Race any](t *testing.T, stream io.Reader, isWanted func(Race) bool) (race Race) {
	t.Helper()
	for event, err := range sse.Read(stream, nil) {
		must(t, err)
		must(t, json.Unmarshal([]byte(event.Data), &race))
		if isWanted(race) {
			return race
		}
	}
	t.Fatalf("the stream ended at %+v", race)
	return race
}

func TestARaceThroughOapiCodegen(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithTimeout(t.Context(), testTimeout)
	defer cancel()
	client, err := oapicodegen.NewClientWithResponses(startServer(t, "--words", onlyCrane(t)))
	must(t, err)
	player, err := client.CreatePlayerWithResponse(ctx, nil, oapicodegen.NewPlayer{})
	must(t, err)
	signIn := func(_ context.Context, request *http.Request) error {
		request.Header.Set("Authorization", "Bearer "+player.JSON201.Token)
		return nil
	}

	made, err := client.CreateRaceWithResponse(ctx, nil, oapicodegen.NewRace{}, signIn)
	must(t, err)
	stream, err := client.WatchRace(ctx, made.JSON201.Id)
	must(t, err)
	defer stream.Body.Close()
	started, err := client.StartRaceWithResponse(ctx, made.JSON201.Id, signIn)
	must(t, err)
	time.Sleep(time.Until(*started.JSON200.StartsAt))
	_, err = client.MakeGuessWithResponse(ctx, *started.JSON200.GameId, nil, oapicodegen.Guess{Guess: "crane"}, signIn)
	must(t, err)

	race := awaitRace(t, stream.Body, func(race oapicodegen.Race) bool { return race.Status == oapicodegen.Finished })
	if *race.Secret != "CRANE" || *race.Racers[0].Rank != 1 {
		t.Errorf("the race ended as %+v", race)
	}
}

func TestARaceThroughOgen(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithTimeout(t.Context(), testTimeout)
	defer cancel()
	player := &credentials{}
	client, err := ogen.NewClient(startServer(t, "--words", onlyCrane(t)), player)
	must(t, err)
	signedUp, err := client.CreatePlayer(ctx, ogen.OptNewPlayer{}, ogen.CreatePlayerParams{})
	player.token = as[ogen.PlayerWithTokenHeaders](t, signedUp, err).Response.Token

	made, err := client.CreateRace(ctx, ogen.OptNewRace{}, ogen.CreateRaceParams{})
	id := as[ogen.RaceHeaders](t, made, err).Response.ID
	watched, err := client.WatchRace(ctx, ogen.WatchRaceParams{ID: id})
	stream := as[ogen.WatchRaceOKRawTextEventStream](t, watched, err).Response
	defer stream.Body.Close()
	begun, err := client.StartRace(ctx, ogen.StartRaceParams{ID: id})
	started := as[ogen.RaceReplyHeaders](t, begun, err).Response
	time.Sleep(time.Until(started.StartsAt.Value))
	won, err := client.MakeGuess(ctx, &ogen.Guess{Guess: "crane"}, ogen.MakeGuessParams{ID: started.GameID.Value})
	as[ogen.GameReplyHeaders](t, won, err)

	race := awaitRace(t, stream.Body, func(race ogen.Race) bool { return race.Status == ogen.RaceStatusFinished })
	if race.Secret.Value != "CRANE" || race.Racers[0].Rank.Value != 1 {
		t.Errorf("the race ended as %+v", race)
	}
}
