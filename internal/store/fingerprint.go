package store

// Digest is 128 bits of a hash. Unlike a KeyHash, it is long enough to tell apart
// all the requests that a player ever makes.
type Digest [16]byte

// Fingerprint is the hashed idempotency key and body of the request that created a record, so that a
// retry gets the same record. It is stored in that record, and is zero if the request had no key.
type Fingerprint struct{ Key, Body Digest }
