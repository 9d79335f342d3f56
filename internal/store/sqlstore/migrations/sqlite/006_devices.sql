-- +goose Up
-- The same step for PostgreSQL explains these tables and the trigger.
ALTER TABLE puzzles ADD COLUMN no_hints BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE puzzles ADD COLUMN created_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE puzzles ADD COLUMN key_hash BYTEA;
ALTER TABLE puzzles ADD COLUMN body_hash BYTEA;
CREATE UNIQUE INDEX puzzles_by_key ON puzzles (author, key_hash) WHERE key_hash IS NOT NULL;
DROP INDEX puzzles_by_author;
CREATE INDEX puzzles_by_author ON puzzles (author, created_at, id) WHERE author IS NOT NULL;

ALTER TABLE games ADD COLUMN no_hints BOOLEAN NOT NULL DEFAULT FALSE;

ALTER TABLE players ADD COLUMN signed_in_at BIGINT NOT NULL DEFAULT 0;

CREATE TABLE devices (
    token_hash   BYTEA  NOT NULL PRIMARY KEY,
    player       BYTEA  NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    signed_in_at BIGINT NOT NULL
);
CREATE INDEX devices_by_player ON devices (player, signed_in_at);

CREATE TABLE pairing_codes (
    hash       BYTEA  NOT NULL PRIMARY KEY,
    player     BYTEA  NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    maker      BYTEA  NOT NULL, -- the token hash of the device that asked for it
    expires_at BIGINT NOT NULL
);
CREATE INDEX pairing_codes_by_player ON pairing_codes (player);
CREATE INDEX pairing_codes_by_expiry ON pairing_codes (expires_at);

-- +goose StatementBegin
CREATE TRIGGER sign_out_devices AFTER UPDATE OF token_hash ON players
WHEN NEW.token_hash <> OLD.token_hash AND NEW.token_hash <> NEW.id BEGIN
    DELETE FROM devices WHERE player = NEW.id;
END;
-- +goose StatementEnd
