import { localDate, type Direction, type Game } from "@fivesix/client";
import { useState, type CSSProperties, type MouseEvent } from "react";
import { Countdown } from "../features/daily/Countdown";
import { Note } from "../features/ending/Note";
import { ResultsSummary } from "../features/ending/ResultsSummary";
import { Streak } from "../features/ending/Streak";
import { ShareButton } from "../features/game/ShareButton";
import { shareText } from "../features/game/shareText";
import { GroupsToday } from "../features/groups/GroupsToday";
import { ReviewDialog } from "../features/hints/ReviewDialog";
import { Meaning } from "../features/meaning/Meaning";
import { NamePrompt } from "../features/player/NamePrompt";
import { ResultsDialog } from "../features/results/ResultsDialog";
import { forgetsPlayer } from "../lib/keeping";
import { isPlayerList } from "../lib/playerLists";
import { common } from "../text/common";
import { EphemeralNote } from "../ui/EphemeralNote";
import { OwnTabLink } from "../ui/OwnTabLink";
import { useResults } from "../ui/playerQueries";
import { shownGroup } from "./shownGroup";
import { text } from "messages:game/ending";
import { text as listText } from "messages:game/listPlay";
import "./ending.css";

interface Props {
  game: Game;
  /** The ending mounts hidden while the tiles flip, so that its queries have time to load. */
  hidden: boolean;
  direction: Direction;
  /** False if a link named the game. A past daily that a link opened has no countdown. */
  autoSelected: boolean;
  highContrast: boolean;
  onPlayAgain: () => void;
  onNewWord: () => void;
}

/** The second half of a double click on the Enter key may land on whichever button has just taken its place. */
function ignoreSecondClick(event: MouseEvent) {
  if (event.detail > 1) event.stopPropagation();
}

/** What takes the keyboard's place when a game is over. */
export function Ending({ game, hidden, direction, autoSelected, highContrast, onPlayAgain, onNewWord }: Props) {
  const [dialog, setDialog] = useState<"results" | "review" | null>(null);
  const [today] = useState(localDate);
  const { puzzle_id, puzzle_date, board_count: boardCount = 1 } = game;
  const isDaily = Boolean(puzzle_date);
  const results = useResults(puzzle_id);
  const isDeleted = results.problem?.code === "puzzle_not_found";
  const close = () => setDialog(null);

  return (
    <>
      <div className="ending" data-kind={puzzle_date ? "daily" : puzzle_id ? "challenge" : "practice"} style={{ "--letters": game.word_length } as CSSProperties} hidden={hidden}>
        <div className="summary">
          <Meaning game={game} />
          <Note game={game} />
          {puzzle_id && (
            <ResultsSummary
              results={isDeleted ? undefined : results.value}
              failure={isDeleted ? "deleted" : results.errorMessage ? "notLoaded" : undefined}
              isDaily={isDaily}
              maxAttempts={game.max_attempts}
              onOpen={() => setDialog("results")}
            />
          )}
          {puzzle_date && (
            <GroupsToday date={puzzle_date} language={game.language} boardCount={boardCount} onOpen={(groupId) => shownGroup.set({ groupId, date: puzzle_date, boardCount })} />
          )}
          {puzzle_date && (
            <div className="days">
              {forgetsPlayer ? <OwnTabLink /> : <Streak game={game} />}
              {(autoSelected || puzzle_date >= today) && (
                <Countdown date={puzzle_date}>
                  <button className="button primary" onClick={onNewWord}>
                    {text().newWord}
                  </button>
                </Countdown>
              )}
            </div>
          )}
        </div>
        {isDaily && <EphemeralNote />}
        {!isDaily && results.value?.me?.rank && <NamePrompt shownIn="results" />}
        <div className="next" onClickCapture={ignoreSecondClick}>
          {game.history.length > 0 && (
            <button className="button" onClick={() => setDialog("review")}>
              {common().titles.review}
            </button>
          )}
          {game.share && <ShareButton message={shareText(game, direction, highContrast)} primary={Boolean(puzzle_id)} />}
          <button className={puzzle_id ? "button" : "button primary"} aria-keyshortcuts="Enter" onClick={onPlayAgain}>
            {puzzle_id ? text().practise : isPlayerList(game.language) ? listText().next : text().again}
          </button>
        </div>
      </div>
      {dialog === "results" && puzzle_id && (
        <ResultsDialog puzzleId={puzzle_id} boardCount={boardCount} isDaily={isDaily} onClose={close}>
          <NamePrompt shownIn="results" />
        </ResultsDialog>
      )}
      {dialog === "review" && <ReviewDialog game={game} direction={direction} onClose={close} />}
    </>
  );
}
