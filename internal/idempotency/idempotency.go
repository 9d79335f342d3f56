// Package idempotency makes a request that creates a record safe to repeat. The record
// keeps a receipt of the request, and its id stays random.
package idempotency

import (
	"crypto/sha256"
	"errors"
	"fmt"

	"fivesix/internal/store"
)

// ErrKeyReused means that a key came again with another body.
var ErrKeyReused = errors.New("this Idempotency-Key was used with other options")

// mostTries allows for a rival's record that is deleted again before it can be read.
const mostTries = 3

// ReceiptOf identifies a request. The body must be in a form that is the same whenever
// its meaning is. With no key, the receipt is zero.
func ReceiptOf(key string, body []byte) store.Receipt {
	if key == "" {
		return store.Receipt{}
	}
	return store.Receipt{Key: digestOf([]byte(key)), Body: digestOf(body)}
}

func digestOf(text []byte) store.Digest {
	sum := sha256.Sum256(text)
	return store.Digest(sum[:])
}

// Once returns the record that an earlier request with the same key created, or else creates it.
//
// find returns the caller's record that has the receipt's key, with that record's own
// receipt, or store.ErrNotFound. create stores a record with the receipt, or returns
// store.ErrConflict if a simultaneous request has taken the key.
func Once[T any](receipt store.Receipt, find func() (T, store.Receipt, error), create func() (T, error)) (none T, _ error) {
	if receipt == (store.Receipt{}) {
		return create()
	}
	for range mostTries {
		first, itsReceipt, err := find()
		if err == nil && itsReceipt != receipt {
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
