import type { ReactNode } from "react";
import type { Game } from "../../api/types";
import { spokenLetter } from "../../text/common";
import { boardId, isLoaded } from "./board/board";
import { scoredCells } from "./board/cells";
import { describeInput, describeNotice } from "./play/notices";
import { rowsOfInput, type PlayState } from "./play/state";
import { text } from "./text";
import { TypingEcho } from "./TypingEcho";
import "./statusLine.css";

interface Props {
  state: PlayState;
  /** The game, once it is over and its tiles have flipped. */
  finished: Game | null;
  /** Replaces the default win or loss message. */
  outcome?: string;
  children: ReactNode;
}

function describeLastRow({ history }: Game): string {
  const row = history.at(-1);
  if (!row) return "";
  const letters = scoredCells(row).map(({ letter, result }) => spokenLetter(letter, result));
  return text().board.scored(history.length, row.guess, letters);
}

const defaultOutcome = ({ status, secret }: Game) => (status === "win" ? text().end.win : text().end.loss(secret ?? ""));

function verdict({ status, resigned, history, max_attempts }: Game): string {
  if (status === "win") return text().end.won(history.length, max_attempts);
  return resigned ? text().end.gaveUp : text().end.lost;
}

/** The line above the keyboard or the ending. Its live regions are always present, or screen readers would miss changes. */
export function StatusLine({ state, finished, outcome, children }: Props) {
  const { board, errorCount } = state;
  const notice = describeNotice(state);
  const message = finished ? (outcome ?? defaultOutcome(finished)) : notice;
  // Once the game is over, its outcome is the main message, and a notice moves to the details line.
  const details = [finished && (notice || verdict(finished)), describeInput(state)].filter(Boolean).join(" · ");

  return (
    <div className="status">
      <TypingEcho key={isLoaded(board) ? boardId(board) : null} input={rowsOfInput(state)} />
      <p className="spoken" aria-live="polite" aria-atomic="true">
        {board.kind === "game" && describeLastRow(board.game)}
      </p>
      <div role="status">
        <p data-message="" className={finished ? "outcome" : "notice"}>
          {/* The key remounts this for each error, so that a screen reader repeats it. */}
          {message && <span key={errorCount}>{message}</span>}
        </p>
        {details && <p className="details">{details}</p>}
      </div>
      {children}
    </div>
  );
}
