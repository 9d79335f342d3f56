import { boardId, contentsOf, isLoaded, type Board, type Catalog, type LoadedBoard } from "@fivesix/client";
import { useState } from "react";
import { client } from "../../api/client";
import { useQuery } from "../../ui/serverState";
import { describeRules } from "./describeRules";
import { text } from "messages:game/challengeRules";
import "./challengeNote.css";

/** Shows a challenge's author and rules. Renders nothing for any other board. */
export function ChallengeNote({ board, catalog }: { board: Board; catalog: Catalog | null }) {
  if (!isLoaded(board)) return null;
  const { puzzle_id, puzzle_date } = contentsOf(board);
  return puzzle_id && !puzzle_date ? <Note key={puzzle_id} board={board} catalog={catalog} /> : null;
}

function Note({ board, catalog }: { board: LoadedBoard; catalog: Catalog | null }) {
  const id = boardId(board);
  const [puzzle] = useState(board.kind === "unbegun" ? board.puzzle : undefined);
  // A game has its rules but not its author, so fetch the puzzle. That fails if the challenge was deleted.
  const query = useQuery(["puzzle", id], (call) => client.getPuzzle({ id }, call), { enabled: !puzzle });
  const author = (board.kind === "unbegun" ? board.puzzle : (puzzle ?? query.value))?.author_name;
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
