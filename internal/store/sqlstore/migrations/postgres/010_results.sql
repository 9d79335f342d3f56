-- A game's state becomes one column, its result a row of its own, and every token a device.
-- A replica of an earlier release can then neither check a token nor read or write a game.
LOCK TABLE games, players, devices, pairing_codes, puzzles, bands, scorecards, groups, members, races, entrants;

DROP TABLE heartbeat, bands, scorecards;
DROP VIEW scorecard_entries;
DROP FUNCTION add_to_scorecard, start_scorecards, sign_out_devices, count_in_band CASCADE;
ALTER TABLE groups DROP COLUMN joins;

-- Where a first device's time was not recorded, it is that of the player's oldest trace.
INSERT INTO devices (token_hash, player, signed_in_at)
SELECT token_hash, id, coalesce(nullif(signed_in_at, 0), least(
    (SELECT min(created_at) FROM games WHERE owner = players.id),
    (SELECT min(devices.signed_in_at) FROM devices WHERE player = players.id)), 0)
FROM players WHERE token_hash <> id ON CONFLICT DO NOTHING;
ALTER TABLE players DROP COLUMN token_hash, DROP COLUMN signed_in_at;
-- A code goes with the device that made it. The operator's codes have a maker of zeros.
DELETE FROM pairing_codes WHERE maker <> decode(repeat('00', 32), 'hex') AND NOT EXISTS
    (SELECT FROM devices WHERE token_hash = maker AND devices.player = pairing_codes.player);

-- Each token that a repeated request could derive again is listed for good, so that once it
-- is ended it stays ended. Nothing here leads to a player.
CREATE TABLE issued_tokens (token_hash BYTEA NOT NULL PRIMARY KEY);

-- A result is written in the commit that ends its game, and is deleted with the game.
CREATE TABLE results (
    created_at BIGINT   NOT NULL,
    took       BIGINT   NOT NULL,
    band       BIGINT   NOT NULL, -- where its band starts
    day        INTEGER  NOT NULL, -- 0 unless it is a daily's
    boards     SMALLINT NOT NULL,
    attempts   SMALLINT NOT NULL,
    hints      SMALLINT NOT NULL,
    won        BOOLEAN  NOT NULL,
    player     BYTEA    NOT NULL,
    game       BYTEA    NOT NULL,
    puzzle     BYTEA,
    language   TEXT     NOT NULL, -- in lower case
    difficulty TEXT     NOT NULL
);
-- Until now a score was the attempts of a win, 11 for a loss, or 0 for a game with no result.
INSERT INTO results
SELECT created_at, took, CASE WHEN score < 11 THEN band_start(took, id) ELSE 0 END, day, 1, length(key_hashes) / 8,
    length(replace(CAST(CAST(hint_turns AS BIT(10)) AS TEXT), '0', '')), score < 11, owner, id, puzzle, lower(language), difficulty
FROM games WHERE score > 0;
DROP FUNCTION band_start;
DROP INDEX rankings;
ALTER TABLE results ADD PRIMARY KEY (player, day, game);
CREATE INDEX rankings ON results (puzzle, (attempts + hints), hints, took, game) INCLUDE (attempts) WHERE won AND puzzle IS NOT NULL;

CREATE TABLE new_games (
    created_at BIGINT  NOT NULL,
    expires_at BIGINT, -- null for a game that lasts as long as its owner
    day        INTEGER NOT NULL,
    finished   BOOLEAN NOT NULL,
    id         BYTEA   NOT NULL,
    owner      BYTEA,
    puzzle     BYTEA, -- a game outlives its puzzle and its race
    race       BYTEA,
    state      BYTEA   NOT NULL -- as internal/store/encoding.go writes it
);
INSERT INTO new_games
SELECT created_at, nullif(expires_at, 253370764800000), day,
    resigned OR length(key_hashes) / 8 = max_attempts OR right(' ' || guesses, length(secret) + 1) = ' ' || secret,
    id, owner, puzzle, race,
    convert_to(concat_ws(';', 1, language, max_attempts, difficulty,
        concat(CASE WHEN dictionary THEN 'd' END, CASE WHEN resigned THEN 'r' END, CASE WHEN own_secret THEN 'o' END, CASE WHEN no_hints THEN 'n' END),
        secret_from, secret, guesses, hint_turns, took, coalesce(time_limit, 0), ''), 'UTF8') || key_hashes
FROM games;
DROP TABLE games;
ALTER TABLE new_games RENAME TO games;
ALTER TABLE games ADD PRIMARY KEY (id), ADD FOREIGN KEY (owner) REFERENCES players (id) ON DELETE CASCADE;
CREATE INDEX games_by_expiry ON games (expires_at) WHERE expires_at IS NOT NULL;
CREATE INDEX games_by_owner ON games (owner, created_at, id) WHERE owner IS NOT NULL;
CREATE INDEX dailies_in_play ON games (puzzle) WHERE NOT finished AND day > 0;

-- Bands count each puzzle's results, so that a reader need not. Triggers keep the counts, which
-- are therefore exact after a cascade too. Each transaction writes to a lane of its own, and a
-- band's count is the sum of its lanes, so no replica ever waits for another's row.
CREATE TABLE bands (
    puzzle   BYTEA    NOT NULL,
    won      BOOLEAN  NOT NULL,
    attempts SMALLINT NOT NULL,
    hints    SMALLINT NOT NULL,
    start    BIGINT   NOT NULL,
    lane     INTEGER  NOT NULL,
    games    BIGINT   NOT NULL,
    PRIMARY KEY (puzzle, won, attempts, hints, start, lane)
) WITH (fillfactor = 70);
INSERT INTO bands
SELECT puzzle, won, attempts, hints, band, 0, count(*) FROM results WHERE puzzle IN (SELECT id FROM puzzles) GROUP BY 1, 2, 3, 4, 5;

-- scorecards.go has the format. A daily is left off if it was begun after its date had ended
-- everywhere, which for day 0 was at noon UTC on 2025-01-01.
CREATE TABLE scorecards (
    player   BYTEA    NOT NULL,
    language TEXT     NOT NULL,
    boards   SMALLINT NOT NULL,
    stretch  INTEGER  NOT NULL,
    entries  TEXT     NOT NULL
);
INSERT INTO scorecards
SELECT player, language, 1, day / 64, string_agg(chr(48 + day % 64) || CAST(won AS INTEGER) || chr(48 + attempts) || chr(48 + hints), '')
FROM results WHERE day > 0 AND created_at < 1735732800000 + CAST(day AS BIGINT) * 86400000 GROUP BY player, language, day / 64;
ALTER TABLE scorecards ADD PRIMARY KEY (player, language, boards, stretch), ADD FOREIGN KEY (player) REFERENCES players (id) ON DELETE CASCADE;

DELETE FROM races WHERE NOT EXISTS (SELECT FROM entrants WHERE race_id = id);

-- This leaves the rows that another transaction is writing. They go when the next result of
-- the deleted puzzle is written or deleted.
CREATE OR REPLACE FUNCTION delete_bands_of(gone BYTEA) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM bands WHERE puzzle = gone AND (won, attempts, hints, start, lane) IN
        (SELECT won, attempts, hints, start, lane FROM bands WHERE puzzle = gone FOR UPDATE SKIP LOCKED);
END $$;

CREATE FUNCTION count_in_band() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    result RECORD := coalesce(NEW, OLD);
    my_lane INTEGER := 0;
BEGIN
    -- The lock lasts until the transaction ends. The number is "lane" in ASCII.
    WHILE NOT pg_try_advisory_xact_lock(1818324581, my_lane) LOOP
        my_lane := my_lane + 1;
    END LOOP;
    INSERT INTO bands
    SELECT result.puzzle, result.won, result.attempts, result.hints, result.band, my_lane, CASE TG_OP WHEN 'DELETE' THEN -1 ELSE 1 END
    WHERE EXISTS (SELECT FROM puzzles WHERE id = result.puzzle)
    ON CONFLICT (puzzle, won, attempts, hints, start, lane) DO UPDATE SET games = bands.games + excluded.games;
    IF NOT FOUND THEN
        PERFORM delete_bands_of(result.puzzle);
    END IF;
    RETURN NULL;
END $$;

CREATE FUNCTION delete_result() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM results WHERE player = OLD.owner AND day = OLD.day AND game = OLD.id;
    RETURN NULL;
END $$;

-- Without the lock, the last two entrants could go at once, and each still see the other.
CREATE FUNCTION delete_empty_race() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM 1 FROM races WHERE id = OLD.race_id FOR NO KEY UPDATE;
    DELETE FROM races WHERE id = OLD.race_id AND NOT EXISTS (SELECT 1 FROM entrants WHERE race_id = OLD.race_id);
    RETURN NULL;
END $$;

CREATE TRIGGER count_result AFTER INSERT ON results FOR EACH ROW WHEN (NEW.puzzle IS NOT NULL) EXECUTE FUNCTION count_in_band();
CREATE TRIGGER uncount_result AFTER DELETE ON results FOR EACH ROW WHEN (OLD.puzzle IS NOT NULL) EXECUTE FUNCTION count_in_band();
CREATE TRIGGER delete_result AFTER DELETE ON games FOR EACH ROW WHEN (OLD.finished AND OLD.owner IS NOT NULL) EXECUTE FUNCTION delete_result();
CREATE TRIGGER delete_empty_race AFTER DELETE ON entrants FOR EACH ROW EXECUTE FUNCTION delete_empty_race();
