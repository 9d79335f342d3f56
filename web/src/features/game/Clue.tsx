import { isLoaded, type Board } from "@fivesix/client";
import { common } from "../../text/common";
import "./clue.css";

export function Clue({ board }: { board: Board }) {
  const clue = isLoaded(board) && (board.kind === "game" ? board.game : board.puzzle).clue;
  if (!clue) return null;
  return (
    <p className="clue">
      <b>{common().clue}</b> <bdi>{clue}</bdi>
    </p>
  );
}
