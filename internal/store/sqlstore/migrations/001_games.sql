-- One schema serves SQLite and PostgreSQL. Times are Unix milliseconds.

-- +goose Up
CREATE TABLE games (
    id           BYTEA   NOT NULL PRIMARY KEY,
    version      INTEGER NOT NULL,
    language     TEXT    NOT NULL,
    max_attempts INTEGER NOT NULL,
    difficulty   TEXT    NOT NULL,
    dictionary   BOOLEAN NOT NULL,
    secret       TEXT    NOT NULL,
    guesses      TEXT    NOT NULL, -- separated by spaces
    key_hashes   BYTEA   NOT NULL, -- eight bytes for each guess, big-endian
    resigned     BOOLEAN NOT NULL,
    created_at   BIGINT  NOT NULL,
    expires_at   BIGINT  NOT NULL
);
CREATE INDEX games_by_expiry ON games (expires_at);

-- One row, which the readiness check writes to.
CREATE TABLE heartbeat (beats BIGINT NOT NULL);
INSERT INTO heartbeat VALUES (0);
