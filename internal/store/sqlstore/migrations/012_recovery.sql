ALTER TABLE devices ADD COLUMN label TEXT NOT NULL DEFAULT '';

-- The one row holds the key with which every replica seals cookies and passkey challenges.
CREATE TABLE site_key (
    id    SMALLINT NOT NULL PRIMARY KEY,
    value BYTEA    NOT NULL
);

CREATE TABLE recovery_codes (
    player     BYTEA  NOT NULL PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    hash       BYTEA  NOT NULL UNIQUE,
    created_at BIGINT NOT NULL
);

CREATE TABLE passkeys (
    player          BYTEA   NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    id              BYTEA   NOT NULL,
    credential_id   BYTEA   NOT NULL,
    public_key      BYTEA   NOT NULL,
    backup_eligible BOOLEAN NOT NULL,
    origin          TEXT    NOT NULL,
    label           TEXT    NOT NULL,
    created_at      BIGINT  NOT NULL,
    challenged_at   BIGINT  NOT NULL,
    PRIMARY KEY (player, id)
);
