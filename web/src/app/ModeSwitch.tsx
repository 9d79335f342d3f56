import type { Offer } from "../api/types";
import type { BoardContents } from "../features/game/board/board";
import { languageNamed } from "../features/game/rules";
import { common } from "../text/common";
import { shortDate } from "../text/formats";
import { clickWithoutFocus } from "../ui/focus";

interface Props {
  contents: BoardContents | null;
  offer: Offer | null;
  onDaily: () => void;
  onPractice: () => void;
}

/** The switch between the daily and practice, with labels for what is on the board. */
export function ModeSwitch({ contents, offer, onDaily, onPractice }: Props) {
  const practice = contents !== null && !contents.puzzle_id;
  const challenge = contents?.puzzle_id && !contents.puzzle_date;
  // A challenge's own note names its list.
  const list = challenge ? undefined : languageNamed(contents?.language, offer);
  return (
    <div className="modes">
      <div className="toggle" onMouseDown={clickWithoutFocus}>
        <button aria-pressed={Boolean(contents?.puzzle_date)} onClick={onDaily}>
          {common().kinds.daily}
        </button>
        <button aria-pressed={practice} onClick={practice ? undefined : onPractice}>
          {common().kinds.practice}
        </button>
      </div>
      <div className="labels caption">
        {list && list.code !== offer?.default_language && <bdi title={list.name}>{list.name}</bdi>}
        {contents?.puzzle_id && <span>{contents.puzzle_date ? shortDate(contents.puzzle_date) : common().kinds.challenge}</span>}
      </div>
      {contents && contents.difficulty !== "normal" && <span className="badge">{common().difficulties[contents.difficulty]}</span>}
    </div>
  );
}
