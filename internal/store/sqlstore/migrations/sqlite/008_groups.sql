-- +goose Up
-- The same step for PostgreSQL explains these tables and triggers.
CREATE TABLE groups (
    id          BYTEA  NOT NULL PRIMARY KEY,
    name        TEXT   NOT NULL,
    language    TEXT   NOT NULL,
    invite_code TEXT   NOT NULL UNIQUE,
    joins       BIGINT NOT NULL -- rises with each, and gives a new member their place
);

CREATE TABLE members (
    group_id  BYTEA   NOT NULL REFERENCES groups (id) ON DELETE CASCADE,
    player    BYTEA   NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    place     BIGINT  NOT NULL,
    spectator BOOLEAN NOT NULL,
    key_hash  BYTEA,
    body_hash BYTEA,
    PRIMARY KEY (group_id, player)
);
CREATE UNIQUE INDEX members_by_player ON members (player, key_hash);

CREATE TABLE scorecards (
    player   BYTEA   NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    language TEXT    NOT NULL,
    stretch  INTEGER NOT NULL,
    entries  TEXT    NOT NULL,
    PRIMARY KEY (player, language, stretch)
);

CREATE VIEW scorecard_entries (id, player, language, stretch, entry) AS
SELECT id, owner, lower(language), day / 128, CAST((day % 128 * 1024 + hint_turns) * 16 + score AS TEXT) FROM games
WHERE score > 0 AND day > 0 AND created_at < 1735732800000 + CAST(day AS BIGINT) * 86400000;

-- +goose StatementBegin
CREATE TRIGGER start_scorecards AFTER INSERT ON members
WHEN NOT EXISTS (SELECT 1 FROM scorecards WHERE player = NEW.player) BEGIN
    INSERT INTO scorecards VALUES (NEW.player, '', 0, '');
    INSERT INTO scorecards SELECT player, language, stretch, string_agg(entry, ' ') FROM scorecard_entries
    WHERE player = NEW.player GROUP BY player, language, stretch;
END;

CREATE TRIGGER delete_empty_group AFTER DELETE ON members BEGIN
    DELETE FROM groups WHERE id = OLD.group_id AND NOT EXISTS (SELECT 1 FROM members WHERE group_id = OLD.group_id);
END;

CREATE TRIGGER score_new_daily AFTER INSERT ON games
WHEN NEW.score > 0 AND NEW.day > 0 AND EXISTS (SELECT 1 FROM scorecards WHERE player = NEW.owner) BEGIN
    INSERT INTO scorecards SELECT player, language, stretch, entry FROM scorecard_entries WHERE id = NEW.id
    ON CONFLICT (player, language, stretch) DO UPDATE SET entries = scorecards.entries || ' ' || excluded.entries;
END;

CREATE TRIGGER score_finished_daily AFTER UPDATE OF score ON games
WHEN OLD.score = 0 AND NEW.score > 0 AND NEW.day > 0 AND EXISTS (SELECT 1 FROM scorecards WHERE player = NEW.owner) BEGIN
    INSERT INTO scorecards SELECT player, language, stretch, entry FROM scorecard_entries WHERE id = NEW.id
    ON CONFLICT (player, language, stretch) DO UPDATE SET entries = scorecards.entries || ' ' || excluded.entries;
END;
-- +goose StatementEnd
