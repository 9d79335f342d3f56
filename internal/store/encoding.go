package store

import (
	"encoding/binary"
	"errors"
	"strconv"
	"strings"
	"time"

	"fivesix/internal/engine"
)

// A game's state is stored as these fields of text, each ended by a semicolon, and then the
// idempotency key of each guess as eight bytes, big-endian.
//
//	1;en;6;hard;dn;1;CRANE;CANDY CRANE;2;61500;0;
//
// Format 2 is for a game that has a Request, whose 16 bytes come before the keys. A game that has a clue
// has the flag c, and after its fields the clue and a line break. Its spellings, with the flag w, follow in the same way.
//
// A database saves a move only over the exact bytes of the state before it. So each state must
// keep the one encoding that it has, and a later format is only for states that this one cannot hold.
// Decoding consults no word list, so a stored game survives any change to its list.
const (
	fieldFormat = iota
	fieldLanguage
	fieldMaxAttempts
	fieldDifficulty
	fieldFlags
	fieldSource
	fieldSecrets
	fieldGuesses
	fieldHintTurns
	fieldTook      // in milliseconds
	fieldTimeLimit // in milliseconds
	fieldCount
)

const (
	formatPlain       = "1"
	formatWithRequest = "2"
	keyBytes          = 8
)

// The flags, in the order in which they are written.
const (
	flagDictionary = "d"
	flagResigned   = "r"
	flagOwnSecret  = "o"
	flagNoHints    = "n"
	flagClue       = "c"
	flagStopped    = "s"
	flagSpellings  = "w"
)

// ErrDamaged quotes nothing of the record, which may hold a secret.
var ErrDamaged = errors.New("a stored game or puzzle is damaged")

// AppendState encodes all of a game but its ids, its day, and when it began and expires.
func (g *Game) AppendState(text []byte) []byte {
	rules := g.State.Rules()
	format, request := formatPlain, []byte(nil)
	if g.Request != (Digest{}) {
		format, request = formatWithRequest, g.Request[:]
	}
	text = append(text, format...)
	text = append(append(text, ';'), g.Language...)
	text = appendNumber(text, int64(rules.MaxAttempts))
	text = append(append(text, ';'), rules.Difficulty.String()...)
	text = appendFlag(append(text, ';'), flagDictionary, rules.Dictionary)
	text = appendFlag(text, flagResigned, g.State.Resigned())
	text = appendFlag(text, flagOwnSecret, g.OwnSecret)
	text = appendFlag(text, flagNoHints, g.NoHints)
	text = appendFlag(text, flagClue, g.Clue != "")
	text = appendFlag(text, flagStopped, g.Stopped)
	text = appendFlag(text, flagSpellings, g.Spellings != "")
	text = appendNumber(text, int64(g.Source))
	text = AppendWords(append(text, ';'), g.State.Secrets())
	text = AppendWords(append(text, ';'), g.State.Guesses())
	text = appendNumber(text, int64(g.HintTurns))
	text = appendNumber(text, g.Took.Milliseconds())
	text = append(appendNumber(text, g.TimeLimit.Milliseconds()), ';')
	for _, line := range [...]string{g.Clue, g.Spellings} {
		if line != "" {
			text = append(append(text, line...), '\n')
		}
	}
	text = append(text, request...)
	for _, key := range g.Keys[:g.State.Attempts()] {
		text = binary.BigEndian.AppendUint64(text, uint64(key))
	}
	return text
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

// AppendWords adds words to text as they are stored, with spaces between them.
func AppendWords(text []byte, words []engine.Word) []byte {
	for i, word := range words {
		if i > 0 {
			text = append(text, ' ')
		}
		text = word.AppendEncoded(text)
	}
	return text
}

// ReadWords adds to words those that AppendWords wrote.
func ReadWords(words []engine.Word, text string) []engine.Word {
	for word := range strings.FieldsSeq(text) {
		words = append(words, engine.DecodeWord(word))
	}
	return words
}

// DecodeState sets the fields that AppendState wrote.
func (g *Game) DecodeState(text string) error {
	var fields [fieldCount]string
	var whole bool
	for i := range fields {
		fields[i], text, whole = strings.Cut(text, ";")
	}
	has := func(flag string) bool { return strings.Contains(fields[fieldFlags], flag) }
	if g.Clue = ""; whole && has(flagClue) {
		g.Clue, text, whole = strings.Cut(text, "\n")
	}
	if g.Spellings = ""; whole && has(flagSpellings) {
		g.Spellings, text, whole = strings.Cut(text, "\n")
	}
	keys, sound := text, whole && fields[fieldFormat] == formatPlain
	if fields[fieldFormat] == formatWithRequest && len(text) >= len(g.Request) {
		keys = text[copy(g.Request[:], text):]
		sound = g.Request != Digest{}
	}
	number := func(field, bits int) int64 {
		value, err := strconv.ParseUint(fields[field], 10, bits)
		sound = sound && err == nil
		return int64(value)
	}

	g.Language, g.OwnSecret, g.NoHints = fields[fieldLanguage], has(flagOwnSecret), has(flagNoHints)
	g.Stopped = has(flagStopped)
	g.Source, g.HintTurns = engine.Source(number(fieldSource, 2)), uint16(number(fieldHintTurns, engine.MaxAttempts))
	g.Took = time.Duration(number(fieldTook, 43)) * time.Millisecond
	g.TimeLimit = time.Duration(number(fieldTimeLimit, 43)) * time.Millisecond

	secrets := ReadWords(make([]engine.Word, 0, engine.MaxBoards), fields[fieldSecrets])
	guesses := ReadWords(make([]engine.Word, 0, engine.MaxAttempts), fields[fieldGuesses])
	difficulty, known := engine.ParseDifficulty(fields[fieldDifficulty])
	rules := engine.Rules{MaxAttempts: int(number(fieldMaxAttempts, 8)), Difficulty: difficulty, Dictionary: has(flagDictionary)}
	if !sound || !known || len(secrets) == 0 || len(keys) != keyBytes*len(guesses) {
		return ErrDamaged
	}
	rules.WordLength = secrets[0].Len()
	var err error
	if g.State, err = engine.Restore(rules, secrets, guesses, has(flagResigned)); err != nil {
		return ErrDamaged
	}
	for turn := range guesses {
		g.Keys[turn] = KeyHash(binary.BigEndian.Uint64([]byte(keys[turn*keyBytes:][:keyBytes])))
	}
	return nil
}
