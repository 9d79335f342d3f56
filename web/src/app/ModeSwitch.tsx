import { contentsOf, findLanguage, isLoaded, type PlayState } from "@fivesix/client";
import { clickWithoutFocus } from "@fivesix/react";
import { timesMark } from "../lib/boards";
import { practisedList } from "../lib/playerLists";
import { common } from "../text/common";
import { shortDate } from "../text/formats";
import { useIsPainted } from "../ui/useIsPainted";

interface Props {
  state: PlayState;
  inRace: boolean;
  onDaily: () => void;
  onPractice: () => void;
}

/** The switch between the daily and practice, with labels for what is on the board. */
export function ModeSwitch({ state: { board, opened, catalog }, inRace, onDaily, onPractice }: Props) {
  const contents = isLoaded(board) ? contentsOf(board) : null;
  // The player can type while the board loads, so show which mode is loading.
  const expected = board.kind === "blank" ? opened?.source : null;
  const practice = contents ? !contents.puzzle_id && !inRace && !practisedList(board) : expected?.kind === "new";
  const challenge = contents?.puzzle_id && !contents.puzzle_date;
  // ChallengeNote already shows a challenge's language.
  const list = challenge ? undefined : findLanguage(contents?.language, catalog);
  // The first date that a page formats takes a tenth of a second on a slow phone.
  const isPainted = useIsPainted();
  return (
    <div className="modes">
      <div className="toggle" onMouseDown={clickWithoutFocus}>
        <button aria-pressed={Boolean(contents?.puzzle_date) || expected?.kind === "daily"} onClick={onDaily}>
          {common().kinds.daily}
        </button>
        <button aria-pressed={practice} onClick={practice ? undefined : onPractice}>
          {common().kinds.practice}
        </button>
      </div>
      <div className="labels caption">
        {list && list.code !== catalog?.default_language && <bdi title={list.name}>{list.name}</bdi>}
        {inRace && <span>{common().kinds.race}</span>}
        {contents?.puzzle_id && isPainted && <span>{contents.puzzle_date ? shortDate(contents.puzzle_date) : common().kinds.challenge}</span>}
      </div>
      {contents && contents.difficulty !== "normal" && <span className="badge">{common().difficulties[contents.difficulty]}</span>}
      {contents && timesMark(contents.board_count) && (
        <span className="badge" role="img" aria-label={`${common().boards}: ${contents.board_count}`}>
          {timesMark(contents.board_count)}
        </span>
      )}
    </div>
  );
}
