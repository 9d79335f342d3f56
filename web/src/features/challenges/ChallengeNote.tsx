import { readPuzzle } from "../../api/puzzles";
import type { Offer } from "../../api/types";
import { useRead } from "../../ui/useServer";
import { boardId, contentsOf, isFilled, type Board, type FilledBoard } from "../game/board/board";
import { describeTerms } from "./terms";
import { text } from "./text";
import "./challengeNote.css";

/** Tells someone who is playing a challenge whose it is, and on what terms. Any other board has no note. */
export function ChallengeNote({ board, offer }: { board: Board; offer: Offer | null }) {
  if (!isFilled(board)) return null;
  const { puzzle_id, puzzle_date } = contentsOf(board);
  return puzzle_id && !puzzle_date ? <Note key={puzzle_id} board={board} offer={offer} /> : null;
}

function Note({ board, offer }: { board: FilledBoard; offer: Offer | null }) {
  // A game knows its terms but not its author, who goes unnamed if the challenge has since been deleted.
  const read = useRead(async (call) => (board.kind === "unbegun" ? { value: board.puzzle } : readPuzzle(boardId(board), call)));
  const author = (board.kind === "unbegun" ? board.puzzle : read.value)?.author_name;
  const terms = board.kind === "unbegun" ? { ...board.puzzle, difficulty: board.difficulty } : board.game;

  return (
    <ul className="challenge-note">
      {author && (
        <li className="author">
          {text().from} <bdi>{author}</bdi>
        </li>
      )}
      {author === "" && <li>{text().anonymous}</li>}
      {describeTerms(terms, offer).map((term, index) => (
        <li key={index}>{term}</li>
      ))}
    </ul>
  );
}
