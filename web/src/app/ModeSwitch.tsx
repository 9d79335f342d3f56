import { contentsOf, isLoaded } from "../features/game/board/board";
import { expectedSource, type PlayState } from "../features/game/play/state";
import { findLanguage } from "../features/game/rules";
import { common } from "../text/common";
import { shortDate } from "../text/formats";
import { clickWithoutFocus } from "../ui/focus";

interface Props {
  state: PlayState;
  onDaily: () => void;
  onPractice: () => void;
}

/** The switch between the daily and practice, with labels for what is on the board. */
export function ModeSwitch({ state: { board, opened, catalog }, onDaily, onPractice }: Props) {
  const contents = isLoaded(board) ? contentsOf(board) : null;
  // The player can type while the board loads, so show which mode is loading.
  const expected = board.kind === "blank" && opened ? expectedSource(opened) : null;
  const race = opened?.source.kind === "race";
  const practice = contents ? !contents.puzzle_id && !race : expected?.kind === "practice";
  const challenge = contents?.puzzle_id && !contents.puzzle_date;
  // ChallengeNote already shows a challenge's language.
  const list = challenge ? undefined : findLanguage(contents?.language, catalog);
  return (
    <div className="modes">
      <div className="toggle" onMouseDown={clickWithoutFocus}>
        <button aria-pressed={Boolean(contents?.puzzle_date) || expected?.kind === "date"} onClick={onDaily}>
          {common().kinds.daily}
        </button>
        <button aria-pressed={practice} onClick={practice ? undefined : onPractice}>
          {common().kinds.practice}
        </button>
      </div>
      <div className="labels caption">
        {list && list.code !== catalog?.default_language && <bdi title={list.name}>{list.name}</bdi>}
        {race && <span>{common().kinds.race}</span>}
        {contents?.puzzle_id && <span>{contents.puzzle_date ? shortDate(contents.puzzle_date) : common().kinds.challenge}</span>}
      </div>
      {contents && contents.difficulty !== "normal" && <span className="badge">{common().difficulties[contents.difficulty]}</span>}
    </div>
  );
}
