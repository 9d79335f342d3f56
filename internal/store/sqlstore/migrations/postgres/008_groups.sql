-- +goose Up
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

-- A year's table for a full group has 365,000 games, which are too many rows to read. So a
-- player's finished dailies are also listed on scorecards: one for each language and stretch
-- of 128 days, with a space between entries. Only those who have ever been in a group have
-- cards, and the first of them, with no language, says so.
CREATE TABLE scorecards (
    player   BYTEA   NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    language TEXT    NOT NULL,
    stretch  INTEGER NOT NULL,
    entries  TEXT    NOT NULL,
    PRIMARY KEY (player, language, stretch)
);

-- An entry is a number whose bits are, from the top: the day within its stretch, ten of
-- hint_turns, and four of the score. A game has none if it was begun after its date had
-- ended everywhere, which for day 0 was at noon UTC on 2025-01-01.
CREATE VIEW scorecard_entries (id, player, language, stretch, entry) AS
SELECT id, owner, lower(language), day / 128, CAST((day % 128 * 1024 + hint_turns) * 16 + score AS TEXT) FROM games
WHERE score > 0 AND day > 0 AND created_at < 1735732800000 + CAST(day AS BIGINT) * 86400000;

-- A game may end on one replica while its player first joins a group on another. The lock
-- makes one of the two wait for the other, and so see it.
-- +goose StatementBegin
CREATE FUNCTION add_to_scorecard() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM pg_advisory_xact_lock_shared(8, hashtext(encode(NEW.owner, 'hex')));
    IF EXISTS (SELECT 1 FROM scorecards WHERE player = NEW.owner) THEN
        INSERT INTO scorecards SELECT player, language, stretch, entry FROM scorecard_entries WHERE id = NEW.id
        ON CONFLICT (player, language, stretch) DO UPDATE SET entries = scorecards.entries || ' ' || excluded.entries;
    END IF;
    RETURN NULL;
END $$;

CREATE FUNCTION start_scorecards() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF NOT EXISTS (SELECT 1 FROM scorecards WHERE player = NEW.player) THEN
        PERFORM pg_advisory_xact_lock(8, hashtext(encode(NEW.player, 'hex')));
        INSERT INTO scorecards VALUES (NEW.player, '', 0, '');
        INSERT INTO scorecards SELECT player, language, stretch, string_agg(entry, ' ') FROM scorecard_entries
        WHERE player = NEW.player GROUP BY player, language, stretch;
    END IF;
    RETURN NULL;
END $$;

-- Without the lock, the last two members could go at once, and each still see the other.
CREATE FUNCTION delete_empty_group() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM 1 FROM groups WHERE id = OLD.group_id FOR NO KEY UPDATE;
    DELETE FROM groups WHERE id = OLD.group_id AND NOT EXISTS (SELECT 1 FROM members WHERE group_id = OLD.group_id);
    RETURN NULL;
END $$;
-- +goose StatementEnd

CREATE TRIGGER start_scorecards AFTER INSERT ON members FOR EACH ROW EXECUTE FUNCTION start_scorecards();
CREATE TRIGGER delete_empty_group AFTER DELETE ON members FOR EACH ROW EXECUTE FUNCTION delete_empty_group();
CREATE TRIGGER score_new_daily AFTER INSERT ON games FOR EACH ROW
    WHEN (NEW.score > 0 AND NEW.day > 0) EXECUTE FUNCTION add_to_scorecard();
CREATE TRIGGER score_finished_daily AFTER UPDATE OF score ON games FOR EACH ROW
    WHEN (OLD.score = 0 AND NEW.score > 0 AND NEW.day > 0) EXECUTE FUNCTION add_to_scorecard();
