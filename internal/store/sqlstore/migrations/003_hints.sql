-- +goose Up
-- Bit n is set if a hint was taken after n guesses.
ALTER TABLE games ADD COLUMN hint_turns INTEGER NOT NULL DEFAULT 0;
