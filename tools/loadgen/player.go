package main

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"strconv"
)

const guessesPerGame = 4

// words are all in the service's English list.
var words = []string{
	"crane", "moist", "bulky", "fight", "dwarf", "plumb", "shove", "candy",
	"light", "round", "spike", "vague", "whale", "joker", "brick", "month",
}

// player plays games, one after another, on one connection. It writes and
// reads HTTP by hand and allocates nothing: it shares its cores with the
// server, so every cycle spent here would pull the ratio towards 1.
type player struct {
	host    string
	conn    io.Writer
	replies *bufio.Reader
	request []byte
	gameID  []byte // empty between games
	guesses int    // made in this game
}

func newPlayer(conn io.ReadWriter, host string) *player {
	return &player{host: host, conn: conn, replies: bufio.NewReader(conn)}
}

// step sends the next request of the game and reads its reply.
func (p *player) step() error {
	if len(p.gameID) == 0 {
		return p.create()
	}
	return p.guess()
}

func (p *player) create() error {
	b := append(p.request[:0], "POST /games HTTP/1.1\r\nHost: "...)
	b = append(b, p.host...)
	p.request = append(b, "\r\nContent-Length: 0\r\n\r\n"...)

	game, err := p.send(http.StatusCreated)
	if err != nil {
		return fmt.Errorf("creating a game: %w", err)
	}
	p.gameID, p.guesses = append(p.gameID, stringAfter(game, `"id":"`)...), 0
	if len(p.gameID) == 0 {
		return fmt.Errorf("a new game has no id: %s", game)
	}
	return nil
}

func (p *player) guess() error {
	word := words[rand.IntN(len(words))]
	var key [16]byte
	binary.LittleEndian.PutUint64(key[:8], rand.Uint64())
	binary.LittleEndian.PutUint64(key[8:], rand.Uint64())

	b := append(p.request[:0], "POST /games/"...)
	b = append(b, p.gameID...)
	b = append(b, "/guesses HTTP/1.1\r\nHost: "...)
	b = append(b, p.host...)
	b = append(b, "\r\nIdempotency-Key: "...)
	b = hex.AppendEncode(b, key[:])
	b = append(b, "\r\nContent-Type: application/json\r\nContent-Length: "...)
	b = strconv.AppendInt(b, int64(len(`{"guess":""}`)+len(word)), 10)
	b = append(b, "\r\n\r\n"+`{"guess":"`...)
	b = append(b, word...)
	p.request = append(b, `"}`...)

	game, err := p.send(http.StatusOK)
	if err != nil {
		return fmt.Errorf("guessing %s: %w", word, err)
	}
	p.guesses++
	won := string(stringAfter(game, `"status":"`)) == "win"
	if won || p.guesses == guessesPerGame {
		p.gameID = p.gameID[:0]
	}
	return nil
}

// send writes p.request and returns the reply's body, which is valid until the next call.
func (p *player) send(want int) ([]byte, error) {
	if _, err := p.conn.Write(p.request); err != nil {
		return nil, err
	}
	status, body, err := readReply(p.replies)
	if err != nil {
		return nil, err
	}
	if status != want {
		return nil, fmt.Errorf("got status %d, want %d: %s", status, want, bytes.TrimSpace(body))
	}
	return body, nil
}

// stringAfter returns what stands between prefix and the next double quote.
func stringAfter(body []byte, prefix string) []byte {
	_, rest, _ := bytes.Cut(body, []byte(prefix))
	value, _, _ := bytes.Cut(rest, []byte(`"`))
	return value
}
