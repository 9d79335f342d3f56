-- +goose Up
-- The secret is among the answers (1), the other accepted guesses (2), or neither (3).
-- It is 0 for a daily, and for a row that an earlier release wrote.
ALTER TABLE games ADD COLUMN secret_from SMALLINT NOT NULL DEFAULT 0;
ALTER TABLE puzzles ADD COLUMN secret_from SMALLINT NOT NULL DEFAULT 0;
