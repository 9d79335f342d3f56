package store

import (
	"bytes"
	"encoding/binary"
	"encoding/hex"
	"errors"
	"strconv"
	"strings"
	"time"

	"fivesix/internal/engine"
)

// A game's state is stored as text: these fields, with semicolons between them.
//
//	1;en;6;hard;dn;1;CRANE;CANDY CRANE;9f86d081884c7d65;2;61500;0
//
// A database saves a move only over the exact text of the state before it. So each state must
// keep the one text that it has, and a later format is only for states that this one cannot hold.
const (
	fieldFormat = iota
	fieldLanguage
	fieldMaxAttempts
	fieldDifficulty
	fieldFlags
	fieldSource
	fieldSecrets
	fieldGuesses
	fieldKeys // 16 hexadecimal digits for each guess, less any zeros at the end
	fieldHintTurns
	fieldTook      // in milliseconds
	fieldTimeLimit // in milliseconds
	fieldCount
)

const (
	stateFormat = "1"
	keyBytes    = 8
)

// The flags, in the order in which they are written.
const (
	flagDictionary = "d"
	flagResigned   = "r"
	flagOwnSecret  = "o"
	flagNoHints    = "n"
)

// ErrDamaged quotes nothing of the record, which may hold a secret.
var ErrDamaged = errors.New("a stored game or puzzle is damaged")

// EncodeState writes all of a game but its ids, its day, and when it began and expires.
func (g *Game) EncodeState() string {
	rules := g.State.Rules()
	text := append(make([]byte, 0, 256), stateFormat...)
	text = append(append(text, ';'), g.Language...)
	text = appendNumber(text, int64(rules.MaxAttempts))
	text = append(append(text, ';'), rules.Difficulty.String()...)
	text = appendFlag(append(text, ';'), flagDictionary, rules.Dictionary)
	text = appendFlag(text, flagResigned, g.State.Resigned())
	text = appendFlag(text, flagOwnSecret, g.OwnSecret)
	text = appendFlag(text, flagNoHints, g.NoHints)
	text = appendNumber(text, int64(g.Source))
	text = AppendWords(append(text, ';'), g.State.Secrets())
	text = AppendWords(append(text, ';'), g.State.Guesses())
	text = appendKeys(append(text, ';'), g.Keys[:g.State.Attempts()])
	text = appendNumber(text, int64(g.HintTurns))
	text = appendNumber(text, g.Took.Milliseconds())
	return string(appendNumber(text, g.TimeLimit.Milliseconds()))
}

func appendNumber(text []byte, number int64) []byte {
	return strconv.AppendInt(append(text, ';'), number, 10)
}

func appendFlag(text []byte, flag string, set bool) []byte {
	if set {
		return append(text, flag...)
	}
	return text
}

func appendKeys(text []byte, keys []KeyHash) []byte {
	var packed [keyBytes]byte
	for _, key := range keys {
		binary.BigEndian.PutUint64(packed[:], uint64(key))
		text = hex.AppendEncode(text, packed[:])
	}
	return bytes.TrimRight(text, "0")
}

// AppendWords adds words to text as they are stored, with spaces between them.
func AppendWords(text []byte, words []engine.Word) []byte {
	for i, word := range words {
		if i > 0 {
			text = append(text, ' ')
		}
		text = word.AppendStored(text)
	}
	return text
}

// ReadWords adds to words those that AppendWords wrote.
func ReadWords(words []engine.Word, text string) []engine.Word {
	for word := range strings.FieldsSeq(text) {
		words = append(words, engine.WordOf(word))
	}
	return words
}

// DecodeState sets the fields that EncodeState wrote.
func (g *Game) DecodeState(text string) error {
	if strings.Count(text, ";") != fieldCount-1 {
		return ErrDamaged
	}
	var fields [fieldCount]string
	for i := range fields {
		fields[i], text, _ = strings.Cut(text, ";")
	}
	sound := fields[fieldFormat] == stateFormat
	number := func(field, bits int) int64 {
		value, err := strconv.ParseUint(fields[field], 10, bits)
		sound = sound && err == nil
		return int64(value)
	}
	has := func(flag string) bool { return strings.Contains(fields[fieldFlags], flag) }

	g.Language, g.OwnSecret, g.NoHints = fields[fieldLanguage], has(flagOwnSecret), has(flagNoHints)
	g.Source, g.HintTurns = engine.Source(number(fieldSource, 2)), uint16(number(fieldHintTurns, engine.MostAttempts))
	g.Took = time.Duration(number(fieldTook, 43)) * time.Millisecond
	g.TimeLimit = time.Duration(number(fieldTimeLimit, 43)) * time.Millisecond

	secrets := ReadWords(make([]engine.Word, 0, engine.MostBoards), fields[fieldSecrets])
	guesses := ReadWords(make([]engine.Word, 0, engine.MostAttempts), fields[fieldGuesses])
	difficulty, known := engine.ParseDifficulty(fields[fieldDifficulty])
	rules := engine.Rules{MaxAttempts: int(number(fieldMaxAttempts, 8)), Difficulty: difficulty, Dictionary: has(flagDictionary)}
	if !sound || !known || len(secrets) == 0 {
		return ErrDamaged
	}
	rules.WordLength = secrets[0].Len()
	var err error
	if g.State, err = engine.Restore(rules, secrets, guesses, has(flagResigned)); err != nil {
		return ErrDamaged
	}
	return readKeys(g.Keys[:len(guesses)], fields[fieldKeys])
}

func readKeys(keys []KeyHash, text string) error {
	const digits = 2 * keyBytes
	if len(text) > digits*len(keys) {
		return ErrDamaged
	}
	for turn := 0; text != ""; turn++ {
		written := min(len(text), digits)
		key, err := strconv.ParseUint(text[:written], 16, 64)
		if err != nil {
			return ErrDamaged
		}
		keys[turn], text = KeyHash(key<<(4*(digits-written))), text[written:]
	}
	return nil
}
