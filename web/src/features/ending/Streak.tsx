import { useStatistics } from "../../ui/playerQueries";
import { text } from "messages:game/ending";

/** The player's run of dailies in one language. A dash stands for each figure that the server has not given. */
export function Streak({ language }: { language: string }) {
  const { value } = useStatistics(language);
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
