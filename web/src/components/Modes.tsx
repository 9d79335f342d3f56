import type { Game } from "../api/types";
import { text } from "../text";
import { shortDate } from "./labels";
import { clickWithoutFocus } from "./usePhysicalKeys";

interface Props {
  game: Game | null;
  onDaily: () => void;
  onPractice: () => void;
}

/** The switch between the daily and practice, and what is on the board. */
export function Modes({ game, onDaily, onPractice }: Props) {
  const practice = game !== null && !game.puzzle_id;
  return (
    <div className="modes">
      <div className="toggle" onMouseDown={clickWithoutFocus}>
        <button aria-pressed={Boolean(game?.puzzle_date)} onClick={onDaily}>
          {text.modes.daily}
        </button>
        <button aria-pressed={practice} onClick={practice ? undefined : onPractice}>
          {text.modes.practice}
        </button>
      </div>
      {game?.puzzle_id && <span className="caption">{game.puzzle_date ? shortDate(game.puzzle_date) : text.modes.challenge}</span>}
      {game && game.difficulty !== "normal" && <span className="badge">{text.settings.difficulties[game.difficulty]}</span>}
    </div>
  );
}
