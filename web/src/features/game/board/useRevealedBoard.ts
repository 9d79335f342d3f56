import { boardId, isLoaded, type Board } from "@fivesix/client";
import { useLayoutEffect, useState, type RefObject } from "react";

/**
 * Returns the previous board until the flip animations end, so that nothing else gives a row's colours away early. With
 * no animations, there is no delay.
 */
export function useRevealedBoard(board: Board, page: RefObject<HTMLElement | null>): Board {
  const [revealed, setRevealed] = useState(board);

  useLayoutEffect(() => {
    let outdated = false;
    const tiles = [...(page.current?.querySelectorAll("[data-revealing] [data-tile]") ?? [])];
    const turning = tiles.flatMap((tile) => tile.getAnimations()).map(({ finished }) => finished);
    void Promise.allSettled(turning).then(() => outdated || setRevealed(board));
    return () => {
      outdated = true;
    };
  }, [board, page]);

  const sameGame = isLoaded(revealed) && isLoaded(board) && boardId(revealed) === boardId(board);
  return sameGame ? revealed : board;
}
