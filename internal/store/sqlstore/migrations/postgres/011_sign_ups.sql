-- A sign-up lets a retry of POST /players derive its token again. From this schema on, a game's state may have format 2.
CREATE TABLE sign_ups (
    key_hash   BYTEA  NOT NULL PRIMARY KEY,
    body_hash  BYTEA  NOT NULL,
    salt       BYTEA  NOT NULL,
    player     BYTEA  NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    expires_at BIGINT NOT NULL
);
CREATE INDEX sign_ups_by_player ON sign_ups (player);
CREATE INDEX sign_ups_by_expiry ON sign_ups (expires_at);

-- An anonymous identity, such as Firebase gives, yields to the next one that the player signs in with.
ALTER TABLE players ADD COLUMN anonymous BOOLEAN NOT NULL DEFAULT FALSE;
