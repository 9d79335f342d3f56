import type { Game, PlayState } from "@fivesix/client";
import type { ReactNode } from "react";
import { describeInput, describeNotice } from "./notices";
import { text } from "messages:game/board";
import "./statusLine.css";

interface Props {
  state: PlayState;
  /** The game, once it is over and its tiles have flipped. */
  finished: Game | null;
  /** Replaces the default win or loss message. */
  outcome?: string;
  /** What can be done about the message. */
  action: ReactNode;
  children: ReactNode;
}

const defaultOutcome = ({ status, secret }: Game) => (status === "win" ? text().end.win : text().end.loss(secret ?? ""));

function verdict({ status, resigned, history, max_attempts }: Game): string {
  if (status === "win") return text().end.won({ used: history.length, most: max_attempts });
  return resigned ? text().end.gaveUp : text().end.lost;
}

/** The line above the keyboard or the ending. Its live region is always present, or screen readers would miss changes. */
export function StatusLine({ state, finished, outcome, action, children }: Props) {
  const { errorCount } = state;
  const notice = describeNotice(state);
  const message = finished ? (outcome ?? defaultOutcome(finished)) : notice;
  // Once the game is over, its outcome is the main message, and a notice moves to the details line.
  const details = [finished && (notice || verdict(finished)), describeInput(state)].filter(Boolean).join(" · ");

  return (
    <div className="status">
      <div className="status-message">
        <div role="status">
          <p data-message="" className={finished ? "outcome" : "notice"}>
            {/* The key remounts this for each error, so that a screen reader repeats it. */}
            {message && <span key={errorCount} translate={finished?.status === "game_over" ? "no" : undefined}>{message}</span>}
          </p>
          {details && <p className="details" translate={state.notPlayed.length > 0 ? "no" : undefined}>{details}</p>}
        </div>
        {action}
      </div>
      {children}
    </div>
  );
}
