import { fetchPuzzle } from "../../api/puzzles";
import type { Catalog } from "../../api/types";
import { useQuery } from "../../ui/requestHooks";
import { boardId, contentsOf, isLoaded, type Board, type LoadedBoard } from "../game/board/board";
import { describeRules } from "./describeRules";
import { text } from "./text";
import "./challengeNote.css";

/** Shows a challenge's author and rules. Renders nothing for any other board. */
export function ChallengeNote({ board, catalog }: { board: Board; catalog: Catalog | null }) {
  if (!isLoaded(board)) return null;
  const { puzzle_id, puzzle_date } = contentsOf(board);
  return puzzle_id && !puzzle_date ? <Note key={puzzle_id} board={board} catalog={catalog} /> : null;
}

function Note({ board, catalog }: { board: LoadedBoard; catalog: Catalog | null }) {
  // A game has its rules but not its author, so fetch the puzzle. That fails if the challenge was deleted.
  const query = useQuery(async (call) => (board.kind === "unbegun" ? { value: board.puzzle } : fetchPuzzle(boardId(board), call)));
  const author = (board.kind === "unbegun" ? board.puzzle : query.value)?.author_name;
  const terms = board.kind === "unbegun" ? { ...board.puzzle, difficulty: board.difficulty } : board.game;

  return (
    <ul className="challenge-note">
      {author && (
        <li className="author">
          {text().from} <bdi>{author}</bdi>
        </li>
      )}
      {author === "" && <li>{text().anonymous}</li>}
      {describeRules(terms, catalog).map((term, index) => (
        <li key={index}>{term}</li>
      ))}
    </ul>
  );
}
