// Package idempotency makes a request that creates a record safe to retry. The record stores the
// request's fingerprint, by which a retry finds it.
package idempotency

import (
	"crypto/sha256"
	"errors"
	"fmt"

	"fivesix/internal/apperr"
	"fivesix/internal/store"
)

// ErrKeyReused means that a key came again with another body.
var ErrKeyReused = apperr.KeyReused("this Idempotency-Key was used with other options")

// MinSecretKeyLen is the least length of a key that gives access to something, and so must be hard to guess.
const MinSecretKeyLen = 16

// maxTries allows for a concurrent request's record being deleted before it can be read.
const maxTries = 3

// FingerprintOf hashes a request's key and body, which must be in canonical form. With no key, the result is zero.
func FingerprintOf(key string, body []byte) store.Fingerprint {
	if key == "" {
		return store.Fingerprint{}
	}
	return store.Fingerprint{Key: digestOf([]byte(key)), Body: digestOf(body)}
}

func digestOf(text []byte) store.Digest {
	sum := sha256.Sum256(text)
	return store.Digest(sum[:])
}

// Once returns the record that an earlier request with the same key created, or else creates it.
//
// find returns the caller's record that has the same key, with that record's own fingerprint, or store.ErrNotFound.
// create stores a record with the fingerprint, or returns store.ErrConflict if a concurrent request has taken the key.
func Once[T any](fingerprint store.Fingerprint, find func() (T, store.Fingerprint, error), create func() (T, error)) (none T, _ error) {
	if fingerprint == (store.Fingerprint{}) {
		return create()
	}
	for range maxTries {
		first, itsReceipt, err := find()
		if err == nil && itsReceipt != fingerprint {
			return none, ErrKeyReused
		}
		if !errors.Is(err, store.ErrNotFound) {
			return first, err
		}
		if created, err := create(); !errors.Is(err, store.ErrConflict) {
			return created, err
		}
	}
	return none, fmt.Errorf("%w: its writes keep finding a record that its reads do not", store.ErrUnavailable)
}
