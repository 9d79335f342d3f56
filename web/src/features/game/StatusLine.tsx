import type { ReactNode } from "react";
import type { Game } from "../../api/types";
import { spokenLetter } from "../../text/common";
import { boardId, isFilled } from "./board/board";
import { scoredCells } from "./board/cells";
import { describeInput, describeNotice } from "./play/notices";
import { rowsOfInput, type PlayState } from "./play/state";
import { text } from "./text";
import { TypingEcho } from "./TypingEcho";
import "./statusLine.css";

interface Props {
  state: PlayState;
  /** The game, once it is over and its tiles have turned. */
  finished: Game | null;
  /** What to call its end, in place of the usual words. */
  outcome?: string;
  children: ReactNode;
}

function describeLastRow({ history }: Game): string {
  const row = history.at(-1);
  if (!row) return "";
  const letters = scoredCells(row).map(({ letter, result }) => spokenLetter(letter, result));
  return text().board.scored(history.length, row.guess, letters);
}

const usualOutcome = ({ status, secret }: Game) => (status === "win" ? text().end.win : text().end.loss(secret ?? ""));

function verdict({ status, resigned, history, max_attempts }: Game): string {
  if (status === "win") return text().end.won(history.length, max_attempts);
  return resigned ? text().end.gaveUp : text().end.lost;
}

/** The line above the keyboard or the ending. Its live regions are always present, or screen readers would miss changes. */
export function StatusLine({ state, finished, outcome, children }: Props) {
  const { board, refusals } = state;
  const notice = describeNotice(state);
  const message = finished ? (outcome ?? usualOutcome(finished)) : notice;
  // Trouble with the network does not change how a game ended, so then it goes in the smaller line.
  const details = [finished && (notice || verdict(finished)), describeInput(state)].filter(Boolean).join(" · ");

  return (
    <div className="status">
      <TypingEcho key={isFilled(board) ? boardId(board) : null} input={rowsOfInput(state)} />
      <p className="spoken" aria-live="polite" aria-atomic="true">
        {board.kind === "game" && describeLastRow(board.game)}
      </p>
      <div role="status">
        <p data-message="" className={finished ? "outcome" : "notice"}>
          {/* Each refusal is a new element, so that a screen reader repeats it. */}
          {message && <span key={refusals}>{message}</span>}
        </p>
        {details && <p className="details">{details}</p>}
      </div>
      {children}
    </div>
  );
}
