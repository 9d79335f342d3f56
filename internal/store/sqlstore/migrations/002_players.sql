-- +goose Up
CREATE TABLE players (
    id         BYTEA  NOT NULL PRIMARY KEY,
    token_hash BYTEA  NOT NULL UNIQUE,
    name       TEXT   NOT NULL,
    expires_at BIGINT NOT NULL
);
CREATE INDEX players_by_expiry ON players (expires_at);

CREATE TABLE puzzles (
    id           BYTEA   NOT NULL PRIMARY KEY,
    language     TEXT    NOT NULL,
    max_attempts INTEGER NOT NULL,
    difficulty   TEXT    NOT NULL,
    dictionary   BOOLEAN NOT NULL,
    secret       TEXT    NOT NULL,
    day          INTEGER NOT NULL, -- this and round are 0 for a challenge
    round        INTEGER NOT NULL,
    author       BYTEA   REFERENCES players (id) ON DELETE SET NULL,
    chosen       BOOLEAN NOT NULL,
    expires_at   BIGINT  NOT NULL
);
CREATE UNIQUE INDEX daily_words ON puzzles (language, round, secret) WHERE round > 0;
CREATE INDEX puzzles_by_author ON puzzles (author) WHERE author IS NOT NULL;
CREATE INDEX puzzles_by_expiry ON puzzles (expires_at);

-- A game has its own copy of its puzzle's secret and rules, and outlives it.
ALTER TABLE games ADD COLUMN owner BYTEA REFERENCES players (id) ON DELETE CASCADE;
ALTER TABLE games ADD COLUMN puzzle BYTEA;
ALTER TABLE games ADD COLUMN day INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN own_secret BOOLEAN NOT NULL DEFAULT FALSE;
-- The last move writes these two. A game that does not count keeps a score of 0.
ALTER TABLE games ADD COLUMN score INTEGER NOT NULL DEFAULT 0;
ALTER TABLE games ADD COLUMN took BIGINT NOT NULL DEFAULT 0;

-- Games with no owner are in none of these, and the last two answer their
-- queries without a visit to the table.
CREATE INDEX games_by_owner ON games (owner, created_at, id) WHERE owner IS NOT NULL;
CREATE INDEX outcomes ON games (owner, language, score, day, created_at, took) WHERE score > 0;
CREATE INDEX rankings ON games (puzzle, score, took, id) WHERE score > 0 AND puzzle IS NOT NULL;
