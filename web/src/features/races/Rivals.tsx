import type { Direction } from "@fivesix/client";
import type { RaceView } from "@fivesix/react";
import { ErrorMessage } from "../../ui/forms";
import { RacerCard } from "./RacerCard";
import { leadersFirst } from "./standings";
import { TimeLeft } from "./TimeLeft";
import { text } from "messages:game/races";
import "./rivals.css";

/** As many boards as fit beside the time on the smallest phone. */
const MAX_SHOWN = 5;

/** The strip above a racer's board, with the time left and the others' boards. In a crowd, it has the leaders and a count. */
export function Rivals({ view, direction, errorMessage }: { view: RaceView; direction: Direction; errorMessage: string }) {
  const others = view.race.racers.filter((racer) => racer !== view.me);
  const shown = others.length > MAX_SHOWN ? leadersFirst(others).slice(0, MAX_SHOWN - 1) : others;
  const unshown = others.length - shown.length;

  return (
    <div className="rivals">
      <TimeLeft view={view} />
      <ul aria-label={text().others}>
        {shown.map((racer) => (
          <RacerCard key={racer.player_id} racer={racer} view={view} direction={direction} />
        ))}
        {unshown > 0 && (
          <li className="unshown">
            <span aria-hidden="true">+{unshown}</span>
            <span className="spoken">{text().more(unshown)}</span>
          </li>
        )}
      </ul>
      <ErrorMessage>{errorMessage}</ErrorMessage>
    </div>
  );
}
