-- +goose Up
-- The same step for PostgreSQL explains these tables and triggers. SQLite has one
-- writer at a time, and so needs only one lane.
CREATE TABLE bands (
    puzzle BYTEA   NOT NULL,
    score  INTEGER NOT NULL,
    start  BIGINT  NOT NULL,
    games  BIGINT  NOT NULL,
    PRIMARY KEY (puzzle, score, start)
) WITHOUT ROWID;

CREATE VIEW banded_games (id, puzzle, score, start) AS
SELECT id, puzzle, score, position >> cut << cut
FROM (SELECT *, max(0, CAST(log2(max(position, 1)) AS INTEGER) - 8) AS cut
      FROM (SELECT id, puzzle, score, took * 16 + instr('123456789ABCDEF', substr(hex(id), 1, 1)) AS position
            FROM games WHERE score > 0 AND puzzle IS NOT NULL))
WHERE EXISTS (SELECT 1 FROM puzzles WHERE puzzles.id = puzzle);

INSERT INTO bands SELECT puzzle, score, start, count(*) FROM banded_games GROUP BY puzzle, score, start;

-- +goose StatementBegin
CREATE TRIGGER count_new_game AFTER INSERT ON games WHEN NEW.score > 0 BEGIN
    INSERT INTO bands SELECT puzzle, score, start, 1 FROM banded_games WHERE id = NEW.id
    ON CONFLICT DO UPDATE SET games = games + 1;
END;

CREATE TRIGGER count_finished_game AFTER UPDATE OF score ON games WHEN OLD.score = 0 AND NEW.score > 0 BEGIN
    INSERT INTO bands SELECT puzzle, score, start, 1 FROM banded_games WHERE id = NEW.id
    ON CONFLICT DO UPDATE SET games = games + 1;
END;

CREATE TRIGGER uncount_game BEFORE DELETE ON games WHEN OLD.score > 0 BEGIN
    UPDATE bands SET games = games - 1
    WHERE (puzzle, score, start) = (SELECT puzzle, score, start FROM banded_games WHERE id = OLD.id);
END;

CREATE TRIGGER delete_bands AFTER DELETE ON puzzles BEGIN
    DELETE FROM bands WHERE puzzle = OLD.id;
END;

CREATE TRIGGER delete_challenges BEFORE DELETE ON players WHEN OLD.expires_at = 0 BEGIN
    DELETE FROM puzzles WHERE author = OLD.id;
END;
-- +goose StatementEnd
