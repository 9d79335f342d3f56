import { text as hostText } from "messages:game/raceHost";
import { text } from "messages:game/races";

/** Takes the place of a race that no longer exists, or from which the player was removed. */
export function RaceGone({ isRemoved, onNewRace }: { isRemoved?: boolean; onNewRace: () => void }) {
  const { title, body } = isRemoved ? hostText().removed : text().gone;
  return (
    <div className="missing">
      <div role="alert">
        <h2>{title}</h2>
        <p>{body}</p>
      </div>
      <button className="button primary" onClick={onNewRace}>
        {text().gone.action}
      </button>
    </div>
  );
}
