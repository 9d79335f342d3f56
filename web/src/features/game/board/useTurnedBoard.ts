import { useLayoutEffect, useState, type RefObject } from "react";
import { boardId, isFilled, type Board } from "./board";

/**
 * Returns the board as far as its tiles have turned, so that nothing else on the page gives a row's colours away early.
 * It follows the animations themselves, so there is no wait when there are none.
 */
export function useTurnedBoard(board: Board, page: RefObject<HTMLElement | null>): Board {
  const [turned, setTurned] = useState(board);

  useLayoutEffect(() => {
    let outdated = false;
    const tiles = [...(page.current?.querySelectorAll(".revealing .tile") ?? [])];
    const turning = tiles.flatMap((tile) => tile.getAnimations()).map(({ finished }) => finished);
    void Promise.allSettled(turning).then(() => outdated || setTurned(board));
    return () => {
      outdated = true;
    };
  }, [board, page]);

  const sameGame = isFilled(turned) && isFilled(board) && boardId(turned) === boardId(board);
  return sameGame ? turned : board;
}
