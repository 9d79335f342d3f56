package store

// Digest is 128 bits of a hash. Unlike a KeyHash, it is long enough to tell apart
// all the requests that a player ever makes.
type Digest [16]byte

// Receipt identifies the request that created a record, so that a retry can be given
// the same record. It is kept in that record, and is zero if the request had no
// idempotency key.
type Receipt struct{ Key, Body Digest }
