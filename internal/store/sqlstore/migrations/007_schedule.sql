-- +goose Up
-- A daily that the operator has set has round 0, which keeps it out of daily_words, so that
-- it may repeat a word. This index finds it, and every other daily of its language.
CREATE INDEX dailies ON puzzles (lower(language)) WHERE day > 0;

-- Bands count a daily's finished games, and this counts the rest. A game leaves it as it ends.
CREATE INDEX dailies_in_play ON games (puzzle) WHERE score = 0 AND day > 0;
