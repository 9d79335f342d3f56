import type { RaceView } from "@fivesix/react";
import { countPlaying } from "./standings";
import { text } from "messages:game/races";
import "./waiting.css";

/** What takes the keyboard's place for a racer whose game is over before the race is. */
export function Waiting({ view: { race, me, isHost }, hidden, onWatch }: { view: RaceView; hidden: boolean; onWatch: () => void }) {
  const playing = countPlaying(race.racers.filter((racer) => racer !== me));
  const t = text();
  return (
    <div className="ending race-waiting" data-kind="race" hidden={hidden}>
      <div className="summary">
        <p>
          <b>{playing > 0 ? t.stillPlaying(playing) : t.over}</b> {playing > 0 && <span className="hint">{t.wordComesLater}</span>}
        </p>
      </div>
      {playing > 0 && (
        <button className="button" onClick={onWatch}>
          {isHost ? t.watchOrEnd : t.watch}
        </button>
      )}
    </div>
  );
}
