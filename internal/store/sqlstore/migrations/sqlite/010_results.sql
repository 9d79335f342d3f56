-- The same step for PostgreSQL explains these tables and triggers. Foreign keys are off while
-- it runs. SQLite has one writer at a time, and so needs no lanes.
DROP VIEW scorecard_entries;
DROP TRIGGER start_scorecards;
DROP TRIGGER delete_bands;
DROP TABLE heartbeat;
DROP TABLE bands;
DROP TABLE scorecards;

CREATE TABLE new_devices (
    token_hash   BYTEA  NOT NULL PRIMARY KEY,
    player       BYTEA  NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    signed_in_at BIGINT NOT NULL
) WITHOUT ROWID;
INSERT INTO new_devices SELECT token_hash, player, signed_in_at FROM devices;
INSERT OR IGNORE INTO new_devices
SELECT token_hash, id, coalesce(nullif(signed_in_at, 0), (SELECT min(moment) FROM (
    SELECT min(created_at) AS moment FROM games WHERE owner = players.id
    UNION ALL SELECT min(devices.signed_in_at) FROM devices WHERE player = players.id)), 0)
FROM players WHERE token_hash <> id ORDER BY token_hash;
DELETE FROM pairing_codes WHERE maker <> zeroblob(32) AND NOT EXISTS
    (SELECT 1 FROM new_devices WHERE token_hash = maker AND new_devices.player = pairing_codes.player);

CREATE TABLE issued_tokens (token_hash BYTEA NOT NULL PRIMARY KEY) WITHOUT ROWID;

CREATE TABLE results (
    player     BYTEA    NOT NULL,
    day        INTEGER  NOT NULL,
    game       BYTEA    NOT NULL,
    puzzle     BYTEA,
    language   TEXT     NOT NULL,
    boards     SMALLINT NOT NULL,
    difficulty TEXT     NOT NULL,
    won        BOOLEAN  NOT NULL,
    attempts   SMALLINT NOT NULL,
    hints      SMALLINT NOT NULL,
    created_at BIGINT   NOT NULL,
    took       BIGINT   NOT NULL,
    band       BIGINT   NOT NULL,
    PRIMARY KEY (player, day, game)
) WITHOUT ROWID;
INSERT INTO results
SELECT owner, day, id, puzzle, lower(language), 1, difficulty, score < 11, length(key_hashes) / 8,
    (h & 1) + (h >> 1 & 1) + (h >> 2 & 1) + (h >> 3 & 1) + (h >> 4 & 1) + (h >> 5 & 1) + (h >> 6 & 1) + (h >> 7 & 1) + (h >> 8 & 1) + (h >> 9 & 1),
    created_at, took, iif(score < 11, position >> cut << cut, 0)
FROM (SELECT *, max(0, CAST(log2(max(position, 1)) AS INTEGER) - 8) AS cut
      FROM (SELECT *, hint_turns AS h, took * 16 + instr('123456789ABCDEF', substr(hex(id), 1, 1)) AS position FROM games WHERE score > 0));

CREATE TABLE new_games (
    id         BYTEA   NOT NULL,
    owner      BYTEA   REFERENCES players (id) ON DELETE CASCADE,
    puzzle     BYTEA,
    day        INTEGER NOT NULL,
    race       BYTEA,
    finished   BOOLEAN NOT NULL,
    created_at BIGINT  NOT NULL,
    expires_at BIGINT,
    state      BLOB    NOT NULL
);
INSERT INTO new_games
SELECT id, owner, puzzle, day, race,
    resigned OR length(key_hashes) / 8 = max_attempts OR substr(' ' || guesses, -length(secret) - 1) = ' ' || secret,
    created_at, nullif(expires_at, 253370764800000),
    CAST('1;' || language || ';' || max_attempts || ';' || difficulty || ';'
        || iif(dictionary, 'd', '') || iif(resigned, 'r', '') || iif(own_secret, 'o', '') || iif(no_hints, 'n', '') || ';'
        || secret_from || ';' || secret || ';' || guesses || ';'
        || hint_turns || ';' || took || ';' || coalesce(time_limit, 0) || ';' || key_hashes AS BLOB)
FROM games;
DROP VIEW banded_games;
DROP TABLE games;

CREATE TABLE new_players (
    id          BYTEA   NOT NULL PRIMARY KEY,
    name        TEXT    NOT NULL,
    expires_at  BIGINT  NOT NULL,
    external_id TEXT,
    issuer      TEXT    NOT NULL,
    banned      BOOLEAN NOT NULL,
    name_locked BOOLEAN NOT NULL
) WITHOUT ROWID;
INSERT INTO new_players SELECT id, name, expires_at, external_id, issuer, banned, name_locked FROM players;
DROP TABLE players;
DROP TABLE devices;
ALTER TABLE new_devices RENAME TO devices;
ALTER TABLE new_players RENAME TO players;
ALTER TABLE new_games RENAME TO games;
ALTER TABLE groups DROP COLUMN joins;

CREATE INDEX devices_by_player ON devices (player);
CREATE INDEX players_by_expiry ON players (expires_at);
CREATE UNIQUE INDEX players_by_external_id ON players (external_id) WHERE external_id IS NOT NULL;
CREATE UNIQUE INDEX games_by_id ON games (id);
CREATE INDEX games_by_expiry ON games (expires_at) WHERE expires_at IS NOT NULL;
CREATE INDEX games_by_owner ON games (owner, created_at, id) WHERE owner IS NOT NULL;
CREATE INDEX dailies_in_play ON games (puzzle) WHERE NOT finished AND day > 0;
CREATE INDEX rankings ON results (puzzle, (attempts + hints), hints, took, game, attempts, won) WHERE won AND puzzle IS NOT NULL;

CREATE TABLE bands (
    puzzle   BYTEA    NOT NULL,
    won      BOOLEAN  NOT NULL,
    attempts SMALLINT NOT NULL,
    hints    SMALLINT NOT NULL,
    start    BIGINT   NOT NULL,
    games    BIGINT   NOT NULL,
    PRIMARY KEY (puzzle, won, attempts, hints, start)
) WITHOUT ROWID;
INSERT INTO bands
SELECT puzzle, won, attempts, hints, band, count(*) FROM results NOT INDEXED WHERE puzzle IN (SELECT id FROM puzzles) GROUP BY 1, 2, 3, 4, 5;

CREATE TABLE scorecards (
    player   BYTEA    NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    language TEXT     NOT NULL,
    boards   SMALLINT NOT NULL,
    stretch  INTEGER  NOT NULL,
    entries  TEXT     NOT NULL,
    PRIMARY KEY (player, language, boards, stretch)
) WITHOUT ROWID;
INSERT INTO scorecards
SELECT player, language, 1, day / 64, string_agg(char(48 + day % 64, 48 + won, 48 + attempts, 48 + hints), '')
FROM results WHERE day > 0 AND created_at < 1735732800000 + day * 86400000 GROUP BY player, language, day / 64;

DELETE FROM races WHERE NOT EXISTS (SELECT 1 FROM entrants WHERE race_id = id);

CREATE TRIGGER count_result AFTER INSERT ON results WHEN EXISTS (SELECT 1 FROM puzzles WHERE id = NEW.puzzle) BEGIN
    INSERT INTO bands VALUES (NEW.puzzle, NEW.won, NEW.attempts, NEW.hints, NEW.band, 1) ON CONFLICT DO UPDATE SET games = games + 1;
END;

CREATE TRIGGER uncount_result AFTER DELETE ON results BEGIN
    UPDATE bands SET games = games - 1
    WHERE puzzle = OLD.puzzle AND won = OLD.won AND attempts = OLD.attempts AND hints = OLD.hints AND start = OLD.band;
END;

CREATE TRIGGER delete_result AFTER DELETE ON games WHEN OLD.finished BEGIN
    DELETE FROM results WHERE player = OLD.owner AND day = OLD.day AND game = OLD.id;
END;

CREATE TRIGGER delete_bands AFTER DELETE ON puzzles BEGIN
    DELETE FROM bands WHERE puzzle = OLD.id;
END;

CREATE TRIGGER delete_challenges BEFORE DELETE ON players WHEN OLD.expires_at = 0 BEGIN
    DELETE FROM puzzles WHERE author = OLD.id;
END;

CREATE TRIGGER delete_empty_race AFTER DELETE ON entrants BEGIN
    DELETE FROM races WHERE id = OLD.race_id AND NOT EXISTS (SELECT 1 FROM entrants WHERE race_id = OLD.race_id);
END;
