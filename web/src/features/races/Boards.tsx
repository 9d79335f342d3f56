import type { Direction } from "@fivesix/client";
import type { RaceView } from "@fivesix/react";
import type { CSSProperties } from "react";
import { ErrorMessage } from "../../ui/forms";
import { EndRace, RemoveRacer } from "./HostControls";
import { RaceOverlay } from "./RaceOverlay";
import { RacerCard } from "./RacerCard";
import { countPlaying } from "./standings";
import { TimeLeft } from "./TimeLeft";
import { text } from "messages:game/races";
import "./boards.css";

/** A wide screen has room for about this many boards across for each one down. */
const ACROSS_PER_DOWN = 3.2;

interface Props {
  view: RaceView;
  direction: Direction;
  errorMessage: string;
  /** Returns a racer to their own board. */
  onBack?: () => void;
}

/** Every racer's board, for someone who is watching. The boards keep their places, so that each racer can find their own. */
export function Boards({ view, direction, errorMessage, onBack }: Props) {
  const { racers } = view.race;
  const down = Math.max(1, Math.round(Math.sqrt(racers.length / ACROSS_PER_DOWN)));
  const across = Math.ceil(racers.length / down);
  const acrossUpright = Math.ceil(Math.sqrt(racers.length));
  const isInPlay = view.stage !== "countdown" && view.stage !== "timeUp";
  const t = text();

  return (
    <div className="watching">
      <div className="watching-title">
        <TimeLeft view={view} />
        <div>
          {!view.me && <span className="caption">{view.hasJoined ? t.watching : t.tooLate}</span>}
          <h2>{isInPlay ? t.stillPlaying(countPlaying(racers)) : t.lobby.racers(racers.length)}</h2>
        </div>
        {onBack && (
          <button className="button" onClick={onBack}>
            {t.backToBoard}
          </button>
        )}
      </div>
      <ErrorMessage>{errorMessage}</ErrorMessage>
      <div className="wall" style={{ "--across": across, "--down": down, "--across-upright": acrossUpright } as CSSProperties}>
        <ul className="boards" aria-label={t.boards} tabIndex={0}>
          {racers.map((racer) => (
            <RacerCard key={racer.player_id} racer={racer} view={view} direction={direction} />
          ))}
        </ul>
        <RaceOverlay view={view} />
      </div>
      {view.isHost && (
        <div className="host-controls">
          <RemoveRacer view={view} />
          <EndRace view={view} />
        </div>
      )}
    </div>
  );
}
