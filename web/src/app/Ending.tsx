import { useState } from "react";
import type { Direction, Game } from "../api/types";
import { Countdown } from "../features/daily/Countdown";
import { ShareButton } from "../features/game/ShareButton";
import { shareText } from "../features/game/shareText";
import { text } from "../features/game/text";
import { Meaning } from "../features/meaning/Meaning";
import { localDate } from "../lib/dates";
import { common } from "../text/common";
import { LazyDialog } from "./LazyDialog";
import "./ending.css";

interface Props {
  game: Game;
  direction: Direction;
  /** Whether the page chose this game. A past daily that a link opened has no countdown. */
  chosenByPage: boolean;
  highContrast: boolean;
  onPlayAgain: () => void;
  onNewWord: () => void;
}

/** The countdown, the word's meaning and the buttons that appear when a game is over. */
export function Ending({ game, direction, chosenByPage, highContrast, onPlayAgain, onNewWord }: Props) {
  const [dialog, setDialog] = useState<"results" | "review" | null>(null);
  const [today] = useState(localDate);
  const { share, puzzle_id, puzzle_date } = game;
  const close = () => setDialog(null);

  return (
    <>
      {puzzle_date && (chosenByPage || puzzle_date >= today) && (
        <Countdown date={puzzle_date}>
          <button className="button primary" onClick={onNewWord}>
            {text().end.newWord}
          </button>
        </Countdown>
      )}
      <div className="next">
        {share && <ShareButton message={shareText(share, direction, highContrast)} primary={Boolean(puzzle_id)} />}
        {puzzle_id && (
          <button className="button" onClick={() => setDialog("results")}>
            {common().titles.results}
          </button>
        )}
        {game.history.length > 0 && (
          <button className="button" onClick={() => setDialog("review")}>
            {common().titles.review}
          </button>
        )}
        <button className={puzzle_id ? "button" : "button primary"} onClick={onPlayAgain}>
          {puzzle_id ? text().end.practise : text().end.again}
        </button>
      </div>
      <Meaning gameId={game.id} />
      {dialog === "results" && puzzle_id && (
        <LazyDialog title={common().titles.results} onClose={close}>
          {(dialogs) => <dialogs.ResultsDialog puzzleId={puzzle_id} onClose={close} />}
        </LazyDialog>
      )}
      {dialog === "review" && (
        <LazyDialog title={common().titles.review} onClose={close}>
          {(dialogs) => <dialogs.ReviewDialog game={game} direction={direction} onClose={close} />}
        </LazyDialog>
      )}
    </>
  );
}
