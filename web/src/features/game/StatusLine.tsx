import type { ReactNode } from "react";
import type { Game } from "../../api/types";
import { spokenLetter } from "../../text/common";
import { scoredCells } from "./board/cells";
import { describeNotice } from "./play/notices";
import type { PlayState } from "./play/state";
import { text } from "./text";
import "./statusLine.css";

function describeLastRow({ history }: Game): string {
  const row = history.at(-1);
  if (!row) return "";
  const letters = scoredCells(row).map(({ letter, result }) => spokenLetter(letter, result));
  return text().board.scored(history.length, row.guess, letters);
}

function outcome({ status, secret }: Game): string {
  if (status === "incomplete") return "";
  return status === "win" ? text().end.win : text().end.loss(secret ?? "");
}

/** The line between board and keyboard. Its live regions are always present, or screen readers would miss changes. */
export function StatusLine({ state, children }: { state: PlayState; children: ReactNode }) {
  const { board } = state;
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
            {game.status === "win" ? text().end.won(game.history.length, game.max_attempts) : text().end.lost}
          </p>
        )}
        <p data-message="" className="message">
          {describeNotice(state) || (game && outcome(game))}
        </p>
      </div>
      {children}
    </div>
  );
}
