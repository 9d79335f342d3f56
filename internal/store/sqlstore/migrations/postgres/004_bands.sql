-- +goose Up
-- Bands count each puzzle's games, so that a reader of its results need not. Triggers
-- keep the counts in the transaction that changes a game. They are therefore exact
-- after a crash, after a cascade, and while a replica of an earlier release still runs.
--
-- A game's position is its time in milliseconds, times 16, plus the first hexadecimal
-- digit of its id. That rises with its rank among the games that have its score. Its
-- band starts at that number rounded down to nine significant bits, so a band is at
-- most a 256th as wide as its start.
--
-- Each transaction writes to a lane of its own, and a band's count is the sum of its
-- lanes. No replica ever waits for another's row, and so none can deadlock on one.
CREATE TABLE bands (
    puzzle BYTEA   NOT NULL,
    score  INTEGER NOT NULL,
    start  BIGINT  NOT NULL,
    lane   INTEGER NOT NULL,
    games  BIGINT  NOT NULL,
    PRIMARY KEY (puzzle, score, start, lane)
) WITH (fillfactor = 70);

-- +goose StatementBegin
CREATE FUNCTION band_start(took BIGINT, id BYTEA) RETURNS BIGINT LANGUAGE plpgsql IMMUTABLE AS $$
DECLARE
    position BIGINT := took * 16 + get_byte(id, 0) / 16;
    cut INTEGER := greatest(0, length(ltrim(position::bit(64)::text, '0')) - 9);
BEGIN
    RETURN position >> cut << cut;
END $$;

-- This leaves the rows that another transaction is writing, as waiting for them could
-- deadlock. They go when the next game of the deleted puzzle ends or is deleted.
CREATE FUNCTION delete_bands_of(gone BYTEA) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM bands WHERE puzzle = gone AND (score, start, lane) IN
        (SELECT score, start, lane FROM bands WHERE puzzle = gone FOR UPDATE SKIP LOCKED);
END $$;

CREATE FUNCTION count_in_band() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    game RECORD := coalesce(NEW, OLD);
    my_lane INTEGER := 0;
BEGIN
    -- The lock lasts until the transaction ends. The number is "lane" in ASCII.
    WHILE NOT pg_try_advisory_xact_lock(1818324581, my_lane) LOOP
        my_lane := my_lane + 1;
    END LOOP;
    INSERT INTO bands
    SELECT game.puzzle, game.score, band_start(game.took, game.id), my_lane, CASE TG_OP WHEN 'DELETE' THEN -1 ELSE 1 END
    WHERE EXISTS (SELECT FROM puzzles WHERE id = game.puzzle)
    ON CONFLICT (puzzle, score, start, lane) DO UPDATE SET games = bands.games + excluded.games;
    IF NOT FOUND THEN
        PERFORM delete_bands_of(game.puzzle);
    END IF;
    RETURN NULL;
END $$;

CREATE FUNCTION delete_bands() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM delete_bands_of(OLD.id);
    RETURN NULL;
END $$;

-- A player who asked to be deleted has an expiry of 0, and their challenges go with
-- them. By now the player's row is locked, so no new challenge can slip in behind this.
CREATE FUNCTION delete_challenges() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    DELETE FROM puzzles WHERE author = OLD.id;
    RETURN OLD;
END $$;
-- +goose StatementEnd

-- Creating the first trigger blocks writes to games until this step is committed, so
-- the count below misses none.
CREATE TRIGGER count_new_game AFTER INSERT ON games FOR EACH ROW
    WHEN (NEW.score > 0 AND NEW.puzzle IS NOT NULL) EXECUTE FUNCTION count_in_band();
CREATE TRIGGER count_finished_game AFTER UPDATE OF score ON games FOR EACH ROW
    WHEN (OLD.score = 0 AND NEW.score > 0 AND NEW.puzzle IS NOT NULL) EXECUTE FUNCTION count_in_band();
CREATE TRIGGER uncount_game AFTER DELETE ON games FOR EACH ROW
    WHEN (OLD.score > 0 AND OLD.puzzle IS NOT NULL) EXECUTE FUNCTION count_in_band();
CREATE TRIGGER delete_bands AFTER DELETE ON puzzles FOR EACH ROW EXECUTE FUNCTION delete_bands();
CREATE TRIGGER delete_challenges BEFORE DELETE ON players FOR EACH ROW
    WHEN (OLD.expires_at = 0) EXECUTE FUNCTION delete_challenges();

INSERT INTO bands
SELECT puzzle, score, band_start(took, id), 0, count(*) FROM games
WHERE score > 0 AND puzzle IN (SELECT id FROM puzzles) GROUP BY 1, 2, 3;
