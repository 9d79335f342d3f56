import type { Game } from "@fivesix/client";
import { useStatistics } from "../../ui/playerQueries";
import { text } from "messages:game/ending";

/** The player's run of dailies in one language and number of boards. A dash stands for each figure that the server has not given. */
export function Streak({ game }: { game: Game }) {
  const { value } = useStatistics(game);
  // A browser that has no player is given empty statistics without the server being asked.
  const daily = value?.daily.played ? value.daily : null;
  return (
    <>
      <p className="figure">
        <span>{text().streak}</span> <b>{daily?.current_streak ?? "–"}</b>
      </p>
      <p className="figure">
        <span>{text().bestStreak}</span> <b>{daily?.max_streak ?? "–"}</b>
      </p>
    </>
  );
}
