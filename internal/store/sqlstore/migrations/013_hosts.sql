-- chosen_from is 0 for a word that was drawn.
ALTER TABLE races ADD COLUMN chosen_from SMALLINT NOT NULL DEFAULT 0;
ALTER TABLE races ADD COLUMN dictionary_waived BOOLEAN NOT NULL DEFAULT FALSE;

-- A removed racer keeps their row, which is what bars them.
ALTER TABLE entrants ADD COLUMN removed BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE entrants ADD COLUMN away_from BIGINT NOT NULL DEFAULT 0;

ALTER TABLE groups ADD COLUMN created_at BIGINT NOT NULL DEFAULT 0;
CREATE INDEX groups_by_age ON groups (created_at, id);

-- How many have been in the group under its present invite code. If it has fewer members, someone
-- outside knows the code. That cannot be ruled out for the groups that exist.
ALTER TABLE groups ADD COLUMN code_holders BIGINT NOT NULL DEFAULT 0;
UPDATE groups SET code_holders = 1 + (SELECT count(*) FROM members WHERE group_id = groups.id);

-- The operator has made them the owner.
ALTER TABLE members ADD COLUMN appointed BOOLEAN NOT NULL DEFAULT FALSE;
CREATE INDEX succession ON members (group_id, appointed DESC, place);

CREATE INDEX lost_challenges ON results (puzzle, created_at, game) WHERE NOT won AND day = 0 AND puzzle IS NOT NULL;
