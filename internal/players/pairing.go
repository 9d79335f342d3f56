package players

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"errors"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/width"

	"fivesix/internal/apperr"
	"fivesix/internal/auth"
	"fivesix/internal/expiry"
	"fivesix/internal/store"
)

const (
	codeBytes = 5 // which are eight characters
	codeTTL   = 10 * time.Minute
	// maxCodes is how many a player may have. Beyond it, the oldest stops working.
	maxCodes = 5
)

// errInvalidPairingCode does not say what was wrong, which would help someone who is guessing.
var errInvalidPairingCode = apperr.Unprocessable("invalid_pairing_code", "pairing_code", "the code is mistyped, used or expired; get a new one on a device that is signed in")

// crockford has no letter that can be mistaken for a digit.
var crockford = base32.NewEncoding("0123456789ABCDEFGHJKMNPQRSTVWXYZ")

// PairingCode is typed on a new device to sign it in.
type PairingCode struct {
	Text      string
	ExpiresAt time.Time
}

// NewPairingCode makes a code that works once, while the caller's device stays signed in.
func (s *Service) NewPairingCode(ctx context.Context, caller auth.Caller) (PairingCode, error) {
	for {
		random := make([]byte, codeBytes)
		_, _ = rand.Read(random) // never fails
		text := crockford.EncodeToString(random)
		code := store.PairingCode{Hash: hashCode(text), Player: caller.ID, CreatedBy: caller.Device, ExpiresAt: s.clock.Now().Add(codeTTL)}
		// A conflict means that another player has drawn the same code.
		if err := s.store.CreatePairingCode(ctx, code, maxCodes); !errors.Is(err, store.ErrConflict) {
			return PairingCode{Text: hyphenate(text), ExpiresAt: code.ExpiresAt}, expiry.UnauthorizedIfGone(err)
		}
	}
}

// PairingCredential is a pairing code as it was typed.
func (s *Service) PairingCredential(typed string) Credential {
	text := readCode(typed)
	return Credential{secret: text, refusal: errInvalidPairingCode, verify: func(ctx context.Context) (store.Proof, error) {
		code, err := s.store.PairingCode(ctx, hashCode(text))
		if err == nil && !code.ExpiresAt.After(s.clock.Now()) {
			err = store.ErrNotFound
		}
		return code, err
	}}
}

func hashCode(text string) store.CodeHash { return sha256.Sum256([]byte(text)) }

// NormaliseCode undoes what typing or pasting does to a code: its case, the width of its
// characters, and any spaces, dashes or invisible marks.
func NormaliseCode(typed string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.White_Space, unicode.Dash, unicode.Cf) {
			return -1
		}
		return r
	}, strings.ToUpper(width.Fold.String(typed)))
}

var lettersAsDigits = strings.NewReplacer("O", "0", "I", "1", "L", "1")

func readCode(typed string) string { return lettersAsDigits.Replace(NormaliseCode(typed)) }
