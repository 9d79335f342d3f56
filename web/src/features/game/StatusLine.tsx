import type { ReactNode } from "react";
import type { Game } from "../../api/types";
import { text } from "../../text";
import { scoredCells } from "./board/cells";
import type { Notice, PlayState } from "./play/state";
import "./statusLine.css";

function describeLastRow({ history }: Game): string {
  const row = history.at(-1);
  if (!row) return "";
  const letters = scoredCells(row).map(({ letter, result }) => text.board.letter(letter, result));
  return text.board.scored(history.length, row.guess, letters);
}

function outcome({ status, secret }: Game): string {
  if (status === "incomplete") return "";
  return status === "win" ? text.end.win : text.end.loss(secret ?? "");
}

function explain(notice: Notice): string {
  if (notice === "tooShort") return text.notices.tooShort;
  const { code, clue } = notice;
  if (clue) return text.clues[clue.demand](clue.letter, clue.place ?? clue.count ?? 0);
  return code === "not_valid_word" ? text.notices.notAWord : text.notices.refused(notice);
}

/** The line between board and keyboard. Its live regions are always present, or screen readers would miss changes. */
export function StatusLine({ state, children }: { state: PlayState; children: ReactNode }) {
  const { board, trouble, notice } = state;
  const game = board.kind === "game" ? board.game : null;
  const ended = game !== null && game.status !== "incomplete";

  return (
    <div className={ended ? "status ended" : "status"}>
      <p className="spoken" aria-live="polite" aria-atomic="true">
        {game && describeLastRow(game)}
      </p>
      <div role="status">
        {ended && (
          <p className="verdict">
            {game.status === "win" ? text.end.won(game.history.length, game.max_attempts) : text.end.lost}
          </p>
        )}
        <p data-message="" className="message">
          {trouble ? text.notices[trouble] : notice ? explain(notice) : game && outcome(game)}
        </p>
      </div>
      {children}
    </div>
  );
}
