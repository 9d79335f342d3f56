import { attemptsFor, BOARD_COUNTS } from "../../lib/boards";
import { common } from "../../text/common";
import { Dialog } from "../../ui/Dialog";
import { text } from "messages:game/settings";
import "./settings.css";

/** Explains the game of several boards, and offers each number of them. */
export function BoardsDialog({ current, onChoose, onClose }: { current: number; onChoose: (boardCount: number) => void; onClose: () => void }) {
  return (
    <Dialog title={common().titles.boards} onClose={onClose}>
      <p>{text().aboutBoards}</p>
      <div className="board-counts">
        {BOARD_COUNTS.map((count) => (
          <button key={count} className="button" aria-pressed={count === current} onClick={() => onChoose(count)}>
            <span data-count={count} aria-hidden="true">
              {Array.from({ length: count }, (_, index) => (
                <i key={index} />
              ))}
            </span>
            {common().boardCount(count)} <small>{common().attempts(attemptsFor(count))}</small>
          </button>
        ))}
      </div>
      <p className="hint">{text().pickingBoards}</p>
    </Dialog>
  );
}
