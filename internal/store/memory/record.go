package memory

import (
	"encoding/binary"
	"math/bits"
	"slices"
	"time"

	"github.com/google/uuid"

	"fivesix/internal/calendar"
	"fivesix/internal/engine"
	"fivesix/internal/store"
)

// record is a game packed as bytes. It starts with the fixed fields below. Then
// come its language, its secret, its guesses and their idempotency keys. Last, in
// a player's game only, come its kind, owner, puzzle, day and time taken, and in a
// race's game its race and time limit.
type record []byte

// Where each fixed field starts.
const (
	atPosition    = 0 // in its gameQueue
	atExpires     = atPosition + 4
	atID          = atExpires + 8
	atCreated     = atID + 16
	atHintTurns   = atCreated + 8
	atKeyTurns    = atHintTurns + 2 // bit n is set if guess n has a key
	atFlags       = atKeyTurns + 2
	atVersion     = atFlags + 1
	atWordLength  = atVersion + 1
	atMaxAttempts = atWordLength + 1
	atDifficulty  = atMaxAttempts + 1 // in the low four bits, with the secret's source above it
	atAttempts    = atDifficulty + 1
	fixedSize     = atAttempts + 1
)

const (
	flagDictionary = 1 << iota
	flagResigned
	flagOwnSecret
	flagWide   // a letter takes two bytes
	flagPlayer // it has a player's fields
	flagEvictable
	flagNoHints
)

var little = binary.LittleEndian

func (r record) position() int { return int(little.Uint32(r[atPosition:])) }

func (r record) setPosition(position int) { little.PutUint32(r[atPosition:], uint32(position)) }

func (r record) expires() int64 { return int64(little.Uint64(r[atExpires:])) }

func (r record) id() uuid.UUID { return uuid.UUID(r[atID:]) }

func (r record) version() int { return int(r[atVersion]) }

func (r record) has(flag byte) bool { return r[atFlags]&flag != 0 }

func (r record) mark(flag byte, set bool) {
	if set {
		r[atFlags] |= flag
	}
}

// packer turns games into records and back.
type packer struct {
	languages []string // a record holds an index into this short list, in place of its language's code
	scratch   record
}

// pack returns a record that is valid only until the next call, which reuses its bytes.
func (p *packer) pack(game *store.Game) record {
	rules, secret, guesses := game.State.Rules(), game.State.Secret(), game.State.Guesses()
	r := append(p.scratch[:0], make(record, fixedSize)...)
	little.PutUint64(r[atExpires:], uint64(game.ExpiresAt.UnixMilli()))
	copy(r[atID:], game.ID[:])
	little.PutUint64(r[atCreated:], uint64(game.CreatedAt.UnixMilli()))
	little.PutUint16(r[atHintTurns:], game.HintTurns)
	r[atVersion], r[atAttempts] = byte(game.Version()), byte(len(guesses))
	r[atWordLength], r[atMaxAttempts] = byte(rules.WordLength), byte(rules.MaxAttempts)
	r[atDifficulty] = byte(game.Source)<<4 | byte(rules.Difficulty)
	r.mark(flagDictionary, rules.Dictionary)
	r.mark(flagResigned, game.State.Resigned())
	r.mark(flagOwnSecret, game.OwnSecret)
	r.mark(flagNoHints, game.NoHints)
	r.mark(flagWide, isWide(secret) || slices.ContainsFunc(guesses, isWide))
	r.mark(flagPlayer, game.Kind != store.Practice || game.Owner != uuid.Nil || game.Puzzle != uuid.Nil || game.Day != 0 || game.Took != 0)
	r.mark(flagEvictable, game.Owner == uuid.Nil && game.State.Status() != engine.Incomplete)

	r = binary.AppendUvarint(r, uint64(p.indexOf(game.Language)))
	r = appendLetters(r, secret[:rules.WordLength], r.has(flagWide))
	for turn := range guesses {
		r = appendLetters(r, guesses[turn][:rules.WordLength], r.has(flagWide))
	}
	var keyTurns uint16
	for turn, key := range &game.Keys {
		if key != 0 {
			keyTurns |= 1 << turn
			r = little.AppendUint64(r, uint64(key))
		}
	}
	little.PutUint16(r[atKeyTurns:], keyTurns)
	if r.has(flagPlayer) {
		r = append(r, byte(game.Kind))
		r = append(append(r, game.Owner[:]...), game.Puzzle[:]...)
		r = binary.AppendVarint(binary.AppendVarint(r, int64(game.Day)), int64(game.Took))
	}
	if game.Kind == store.RaceGame {
		r = binary.AppendVarint(append(r, game.Race[:]...), int64(game.TimeLimit))
	}
	p.scratch = r
	return r
}

func (p *packer) unpack(r record) (game store.Game) {
	game.ID, game.HintTurns, game.OwnSecret = r.id(), little.Uint16(r[atHintTurns:]), r.has(flagOwnSecret)
	game.CreatedAt = time.UnixMilli(int64(little.Uint64(r[atCreated:]))).UTC()
	game.ExpiresAt = time.UnixMilli(r.expires()).UTC()
	game.NoHints = r.has(flagNoHints)
	game.Source = engine.Source(r[atDifficulty] >> 4)
	rules := engine.Rules{
		WordLength: int(r[atWordLength]), MaxAttempts: int(r[atMaxAttempts]),
		Difficulty: engine.Difficulty(r[atDifficulty] & 0xf), Dictionary: r.has(flagDictionary),
	}

	language, size := binary.Uvarint(r[fixedSize:])
	game.Language = p.languages[language]
	rest := r[fixedSize+size:]
	var room [1 + engine.MostAttempts]engine.Word
	words := room[:1+r[atAttempts]]
	for i := range words {
		rest = readLetters(rest, words[i][:rules.WordLength], r.has(flagWide))
	}
	var err error
	if game.State, err = engine.Restore(rules, words[:1], words[1:], r.has(flagResigned)); err != nil {
		panic("memory: a stored game was not made by the engine: " + err.Error())
	}
	for turns := little.Uint16(r[atKeyTurns:]); turns != 0; turns &= turns - 1 {
		game.Keys[bits.TrailingZeros16(turns)], rest = store.KeyHash(little.Uint64(rest)), rest[8:]
	}
	if r.has(flagPlayer) {
		game.Kind, rest = store.Kind(rest[0]), rest[1:]
		game.Owner, game.Puzzle, rest = uuid.UUID(rest), uuid.UUID(rest[16:]), rest[32:]
		day, size := binary.Varint(rest)
		took, more := binary.Varint(rest[size:])
		game.Day, game.Took, rest = calendar.Day(day), time.Duration(took), rest[size+more:]
	}
	if game.Kind == store.RaceGame {
		limit, _ := binary.Varint(rest[16:])
		game.Race, game.TimeLimit = uuid.UUID(rest), time.Duration(limit)
	}
	return game
}

func (p *packer) indexOf(language string) int {
	if index := slices.Index(p.languages, language); index >= 0 {
		return index
	}
	p.languages = append(p.languages, language)
	return len(p.languages) - 1
}

func isWide(word engine.Word) bool {
	var all engine.Letter
	for _, letter := range &word {
		all |= letter
	}
	return all > 0xff
}

func appendLetters(r record, letters []engine.Letter, wide bool) record {
	for _, letter := range letters {
		r = append(r, byte(letter))
		if wide {
			r = append(r, byte(letter>>8))
		}
	}
	return r
}

// readLetters fills letters, and returns what follows them.
func readLetters(from []byte, letters []engine.Letter, wide bool) []byte {
	if wide {
		for i := range letters {
			letters[i] = engine.Letter(little.Uint16(from[2*i:]))
		}
		return from[2*len(letters):]
	}
	for i := range letters {
		letters[i] = engine.Letter(from[i])
	}
	return from[len(letters):]
}
