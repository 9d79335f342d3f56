-- The same step for PostgreSQL explains these changes.
CREATE TABLE sign_ups (
    key_hash   BYTEA  NOT NULL PRIMARY KEY,
    body_hash  BYTEA  NOT NULL,
    salt       BYTEA  NOT NULL,
    player     BYTEA  NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    expires_at BIGINT NOT NULL
) WITHOUT ROWID;
CREATE INDEX sign_ups_by_player ON sign_ups (player);
CREATE INDEX sign_ups_by_expiry ON sign_ups (expires_at);

ALTER TABLE players ADD COLUMN anonymous BOOLEAN NOT NULL DEFAULT FALSE;
