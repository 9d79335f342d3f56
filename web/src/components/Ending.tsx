import { useState } from "react";
import type { Game } from "../api/types";
import { localDate } from "../game/dates";
import { text } from "../text";
import { Countdown } from "./Countdown";
import { ResultsDialog } from "./ResultsDialog";
import { ReviewDialog } from "./ReviewDialog";
import { ShareButton } from "./ShareButton";

interface Props {
  game: Game;
  drawn: boolean;
  highContrast: boolean;
  onPlayAgain: () => void;
  onNewWord: () => void;
}

/** What a finished game offers. */
export function Ending({ game, drawn, highContrast, onPlayAgain, onNewWord }: Props) {
  const [showResults, setShowResults] = useState(false);
  const [showReview, setShowReview] = useState(false);
  const [today] = useState(localDate);
  const { share, puzzle_id, puzzle_date } = game;

  return (
    <>
      {puzzle_date && (drawn || puzzle_date >= today) && (
        <Countdown date={puzzle_date}>
          <button className="button primary" onClick={onNewWord}>
            {text.end.newWord}
          </button>
        </Countdown>
      )}
      <div className="next">
        {share && <ShareButton share={share} highContrast={highContrast} primary={Boolean(puzzle_id)} />}
        {puzzle_id && (
          <button className="button" onClick={() => setShowResults(true)}>
            {text.results.label}
          </button>
        )}
        {game.history.length > 0 && (
          <button className="button" onClick={() => setShowReview(true)}>
            {text.review.label}
          </button>
        )}
        <button className={puzzle_id ? "button" : "button primary"} onClick={onPlayAgain}>
          {puzzle_id ? text.end.practise : text.end.again}
        </button>
      </div>
      {showResults && puzzle_id && <ResultsDialog puzzleId={puzzle_id} onClose={() => setShowResults(false)} />}
      {showReview && <ReviewDialog game={game} onClose={() => setShowReview(false)} />}
    </>
  );
}
