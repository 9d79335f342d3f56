// Command chatbot plays Fivesix in a chat, for which standard input and output stand.
package main

//go:generate go tool oapi-codegen -generate types,client -package fivesix -o fivesix/client.go ../../api/openapi.yaml
import (
	"bufio"
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"net/http"
	"os"
	"slices"
	"strings"
	"time"

	"chatbot/fivesix"
)

// message is what a person says to the bot. If a chat delivers it twice, its id is the same.
type message struct {
	id, from, text string
	sent           time.Time
}

func tell(person, text string) { fmt.Printf("[to %s] %s\n", person, text) }
func post(text string)         { fmt.Printf("[room] %s\n", text) }

func main() {
	ctx := context.Background()
	b, err := newBot(ctx, cmp.Or(os.Getenv("FIVESIX_SERVER"), "http://localhost:8080"), os.Getenv("FIVESIX_OPERATOR_KEY"))
	if err != nil {
		log.Fatalf("check FIVESIX_SERVER and FIVESIX_OPERATOR_KEY: %v", err)
	}
	for lines := bufio.NewScanner(os.Stdin); lines.Scan(); {
		from, text, _ := strings.Cut(lines.Text(), ":") // as in "ann: /daily crane"
		if err := b.hear(ctx, message{rand.Text(), from, text, time.Now().UTC()}); err != nil {
			tell(from, err.Error()) // in private, as a refusal may give a clue away
		}
	}
}

type bot struct {
	api         *fivesix.ClientWithResponses
	server, key string
	group       *fivesix.Group
	race        fivesix.RaceId // the room's latest
}

// newBot makes the room's group. After a restart, the same idempotency key gives the same group.
func newBot(ctx context.Context, server, key string) (b *bot, err error) {
	b = &bot{server: server, key: key}
	if b.api, err = fivesix.NewClientWithResponses(server, fivesix.WithHTTPClient(b)); err != nil {
		return nil, err
	}
	params := &fivesix.CreateGroupParams{IdempotencyKey: new("the room's group")}
	made, err := b.api.CreateGroupWithResponse(ctx, params, fivesix.NewGroup{Name: "The room", Spectator: new(true)})
	if err == nil {
		b.group = made.JSON201
	}
	return b, err
}

// Do sends a request with the operator's key, by default as the bot, and makes an error of a refusal.
func (b *bot) Do(request *http.Request) (*http.Response, error) {
	request.Header.Set("Authorization", "Bearer "+b.key)
	request.Header.Set("Fivesix-Player", cmp.Or(request.Header.Get("Fivesix-Player"), "bot"))
	response, err := (&http.Client{Timeout: 10 * time.Second}).Do(request)
	if err != nil || response.StatusCode < http.StatusBadRequest {
		return response, err
	}
	defer response.Body.Close()
	problem := fivesix.Problem{Detail: response.Status}
	_ = json.NewDecoder(response.Body).Decode(&problem) // a proxy's error has only its status
	return nil, errors.New(problem.Detail)
}

// asSender acts for a message's sender, whose player is made at first use.
func (m message) asSender(_ context.Context, request *http.Request) error {
	request.Header.Set("Fivesix-Player", "person:"+m.from)
	return nil
}

// hear signs the sender up every time. That does no harm, so the bot keeps no list of people.
func (b *bot) hear(ctx context.Context, m message) error {
	_, _ = b.api.RenamePlayerWithResponse(ctx, fivesix.PlayerChange{Name: m.from}, m.asSender) // a refused name bars nobody
	if _, err := b.api.JoinGroupWithResponse(ctx, fivesix.Invitation{InviteCode: b.group.InviteCode}, m.asSender); err != nil {
		return err
	}
	switch command, word, _ := strings.Cut(strings.TrimSpace(m.text), " "); command {
	case "/daily":
		return b.guessDaily(ctx, m, word)
	case "/table":
		return b.postTable(ctx, m.sent)
	case "/race":
		return b.joinRace(ctx, m)
	case "/start":
		_, err := b.api.StartRaceWithResponse(ctx, b.race)
		return err
	case "/guess":
		return b.guessInRace(ctx, m, word)
	}
	return errors.New("say /daily WORD, /table, or /race and then /start and /guess WORD")
}

// guess answers in private. The room gets only a finished game's share text, which has no letters.
func (b *bot) guess(ctx context.Context, m message, game fivesix.GameId, word string) error {
	params := &fivesix.MakeGuessParams{IdempotencyKey: &m.id} // a message that comes twice costs one attempt
	reply, err := b.api.MakeGuessWithResponse(ctx, game, params, fivesix.Guess{Guess: word}, m.asSender)
	if err != nil {
		return err
	}
	played, tiles := reply.JSON200, strings.NewReplacer("C", "🟩", "P", "🟨", "A", "⬛")
	tell(m.from, tiles.Replace(played.History[len(played.History)-1].Feedback)+" "+played.Message)
	if played.Share != nil {
		post(m.from + ": " + *played.Share)
	}
	return nil
}

func (b *bot) guessDaily(ctx context.Context, m message, word string) error {
	daily, err := b.api.GetDailyWithResponse(ctx, &fivesix.GetDailyParams{Date: &fivesix.FromDate{Time: m.sent}})
	if err != nil {
		return err
	}
	game, err := b.api.CreateGameWithResponse(ctx, nil, fivesix.NewGame{PuzzleId: &daily.JSON200.Id}, m.asSender)
	if err != nil {
		return err
	}
	return b.guess(ctx, m, cmp.Or(game.JSON201, game.JSON200).Id, word) // 200 is the game already begun
}

func (b *bot) postTable(ctx context.Context, today time.Time) error {
	monday := today.AddDate(0, 0, -int((today.Weekday()+6)%7))
	week := &fivesix.GetLeaderboardParams{From: fivesix.FromDate{Time: monday}, To: fivesix.ToDate{Time: today}}
	table, err := b.api.GetLeaderboardWithResponse(ctx, b.group.Id, week)
	if err != nil {
		return err
	}
	text := "This week's points:"
	for _, member := range table.JSON200.Standings {
		text += fmt.Sprintf("\n%d. %s %d", member.Rank, member.Name, member.Points)
	}
	post(text)
	return nil
}

// joinRace first opens a race if none is on. The bot hosts it as a spectator.
func (b *bot) joinRace(ctx context.Context, m message) error {
	if last, err := b.api.GetRaceWithResponse(ctx, b.race, nil); err != nil || last.JSON200.Status == fivesix.Finished {
		made, err := b.api.CreateRaceWithResponse(ctx, &fivesix.CreateRaceParams{IdempotencyKey: &m.id}, fivesix.NewRace{Spectator: new(true)})
		if err != nil {
			return err
		}
		b.race = made.JSON201.Id
		post(fmt.Sprintf("A race! Say /race to join, or open %s/?race=%s", b.server, b.race))
		go b.commentate(ctx, b.race)
	}
	_, err := b.api.JoinRaceWithResponse(ctx, b.race, m.asSender)
	return err
}

func (b *bot) guessInRace(ctx context.Context, m message, word string) error {
	race, err := b.api.GetRaceWithResponse(ctx, b.race, nil, m.asSender)
	if err != nil || race.JSON200.GameId == nil {
		return cmp.Or(err, errors.New("you are in no race that has started"))
	}
	return b.guess(ctx, m, *race.JSON200.GameId, word)
}

// commentate polls a race to its end. The server shows nobody the word until then.
func (b *bot) commentate(ctx context.Context, id fivesix.RaceId) {
	for announced, failures := false, 0; failures < 60; time.Sleep(time.Second) {
		switch reply, err := b.api.GetRaceWithResponse(ctx, id, nil); {
		case err != nil:
			failures++
		case reply.JSON200.Status == fivesix.Finished:
			post(podium(reply.JSON200))
			return
		case reply.JSON200.Status == fivesix.Running && !announced:
			post("The race starts at " + reply.JSON200.StartsAt.Format("15:04:05 MST") + ". Say /guess WORD.")
			announced = true
		}
	}
}

func podium(race *fivesix.Race) string {
	var winners []string
	for _, racer := range race.Racers {
		if racer.Rank != nil {
			winners = append(winners, fmt.Sprintf("\n%2d. %s in %d", *racer.Rank, racer.Name, len(racer.Feedback)))
		}
	}
	slices.Sort(winners)
	return "The race is over. The word was " + *race.Secret + "." + strings.Join(winners, "")
}
