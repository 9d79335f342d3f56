-- +goose Up
CREATE TABLE races (
    id           BYTEA   NOT NULL PRIMARY KEY,
    version      BIGINT  NOT NULL,
    language     TEXT    NOT NULL,
    max_attempts INTEGER NOT NULL,
    difficulty   TEXT    NOT NULL,
    dictionary   BOOLEAN NOT NULL,
    secret       TEXT    NOT NULL,
    any_length   BOOLEAN NOT NULL,
    no_repeats   BOOLEAN NOT NULL,
    time_limit   INTEGER NOT NULL, -- in milliseconds
    starts_at    BIGINT  NOT NULL DEFAULT 0,
    expires_at   BIGINT  NOT NULL,
    next_race    BYTEA,
    -- These two give the next winner their place and their time.
    wins         INTEGER NOT NULL DEFAULT 0,
    last_win     BIGINT  NOT NULL DEFAULT 0
);
CREATE INDEX races_by_expiry ON races (expires_at);

CREATE TABLE entrants (
    race_id   BYTEA   NOT NULL REFERENCES races (id) ON DELETE CASCADE,
    player    BYTEA   NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    seat      BIGINT  NOT NULL, -- the race's version when they joined
    spectator BOOLEAN NOT NULL,
    key_hash  BYTEA,
    body_hash BYTEA,
    game_id   BYTEA,
    place     INTEGER NOT NULL DEFAULT 0, -- this and won_after are 0 without a win
    won_after BIGINT  NOT NULL DEFAULT 0,
    PRIMARY KEY (race_id, player)
);
CREATE UNIQUE INDEX entrants_by_player ON entrants (player, key_hash);

-- Both are null in any other game, which thus grows by no more than two bytes. A game outlives its race.
ALTER TABLE games ADD COLUMN race BYTEA;
ALTER TABLE games ADD COLUMN time_limit INTEGER;
