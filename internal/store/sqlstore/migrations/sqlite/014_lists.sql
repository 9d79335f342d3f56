-- The same step for PostgreSQL explains these changes.
ALTER TABLE puzzles ADD COLUMN clue TEXT NOT NULL DEFAULT '';
ALTER TABLE puzzles ADD COLUMN note TEXT NOT NULL DEFAULT '';
ALTER TABLE puzzles ADD COLUMN link TEXT NOT NULL DEFAULT '';

CREATE TABLE lists (
    code       TEXT    NOT NULL PRIMARY KEY,
    author     BYTEA   REFERENCES players (id) ON DELETE CASCADE,
    name       TEXT    NOT NULL,
    extends    TEXT    NOT NULL,
    no_hints   BOOLEAN NOT NULL,
    word_count INTEGER NOT NULL,
    created_at BIGINT  NOT NULL,
    updated_at BIGINT  NOT NULL,
    key_hash   BYTEA,
    body_hash  BYTEA,
    settings   TEXT    NOT NULL,
    words      TEXT    NOT NULL
);
CREATE INDEX lists_by_author ON lists (author, created_at);

CREATE TABLE list_plays (
    game       BYTEA  NOT NULL PRIMARY KEY,
    list       TEXT   NOT NULL,
    player     BYTEA  NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    created_at BIGINT NOT NULL,
    refused    TEXT   NOT NULL
);
CREATE INDEX list_plays_by_list ON list_plays (list, created_at, game);
CREATE INDEX list_plays_by_player ON list_plays (player, list, created_at);

CREATE TABLE edits (revision BIGINT NOT NULL);
INSERT INTO edits VALUES (0);

CREATE TABLE corrections (
    language TEXT NOT NULL,
    word     TEXT NOT NULL,
    status   TEXT NOT NULL,
    PRIMARY KEY (language, word)
);

CREATE TABLE void_days (
    language TEXT    NOT NULL,
    day      INTEGER NOT NULL,
    PRIMARY KEY (language, day)
);

CREATE TABLE replaced_words (
    language TEXT    NOT NULL,
    day      INTEGER NOT NULL,
    secret   TEXT    NOT NULL,
    begun    BIGINT  NOT NULL,
    PRIMARY KEY (language, day, secret)
);

CREATE TABLE word_reports (
    language      TEXT    NOT NULL,
    word          TEXT    NOT NULL,
    missing       BIGINT  NOT NULL,
    unfit         BIGINT  NOT NULL,
    wrong_meaning BIGINT  NOT NULL,
    refusals      BIGINT  NOT NULL,
    seen_at       BIGINT  NOT NULL,
    dismissed     BOOLEAN NOT NULL,
    PRIMARY KEY (language, word)
);

CREATE TRIGGER delete_list_records AFTER DELETE ON lists WHEN OLD.author IS NOT NULL BEGIN
    DELETE FROM puzzles WHERE lower(language) = +OLD.code AND day > 0;
    DELETE FROM list_plays WHERE list = OLD.code;
END;
