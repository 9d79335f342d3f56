-- +goose Up
-- A daily that the operator has set has round 0, which keeps it out of daily_words, so that
-- it may repeat a word. This index finds it, and every other daily of its language.
CREATE INDEX dailies ON puzzles (lower(language)) WHERE day > 0;

-- Bands count a daily's finished games, and this counts the rest. A game leaves it as it ends.
CREATE INDEX dailies_in_play ON games (puzzle) WHERE score = 0 AND day > 0;

-- These come last, so that tokens can still be read while the index of games is built.
-- A guest has no external_id. The issuer is empty until the player signs in with an ID token.
ALTER TABLE players ADD COLUMN external_id TEXT;
ALTER TABLE players ADD COLUMN issuer TEXT NOT NULL DEFAULT '';
ALTER TABLE players ADD COLUMN banned BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE players ADD COLUMN name_locked BOOLEAN NOT NULL DEFAULT FALSE;
CREATE UNIQUE INDEX players_by_external_id ON players (external_id) WHERE external_id IS NOT NULL;
