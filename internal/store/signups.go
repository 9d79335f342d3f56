package store

import (
	"context"
	"time"
)

// SignUp records a request that made a player, so that a retry can derive the same token.
type SignUp struct {
	Fingerprint Fingerprint
	Salt        [16]byte // random; the token is derived from it and the idempotency key
	ExpiresAt   time.Time
}

// SignUps keeps sign-ups. Each is deleted when it expires, or with its player.
type SignUps interface {
	// CreateSignUp is CreatePlayer, and adds the sign-up in the same step. It also returns
	// ErrConflict if the key is taken.
	CreateSignUp(ctx context.Context, player Player, signUp SignUp) error

	// SignUpByKey returns a sign-up, or ErrNotFound.
	SignUpByKey(ctx context.Context, key Digest) (SignUp, error)

	// DeleteSignUp frees a sign-up's key, unless one with another salt now has it. The player stays.
	DeleteSignUp(ctx context.Context, signUp SignUp) error
}
