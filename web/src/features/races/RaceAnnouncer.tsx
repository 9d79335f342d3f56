import type { RaceView } from "@fivesix/react";
import { displayName } from "../../text/names";
import { describeResult } from "./standings";
import { text } from "messages:game/races";

/** In a large race, announcing every finish would drown out the player's own rows. */
const PLACES_ANNOUNCED = 5;

function announcements({ race, stage, me }: RaceView): string[] {
  const t = text();
  switch (stage) {
    case "lobby":
      return [];
    case "countdown":
      return [t.news.countdown];
    case "racing": {
      const finishes = race.racers.flatMap((racer) =>
        racer !== me && racer.rank && racer.rank <= PLACES_ANNOUNCED ? `${displayName(racer)}, ${t.place(racer.rank)}.` : [],
      );
      return [t.news.start, ...finishes];
    }
    case "timeUp":
      return [t.timeUp];
    case "finished": {
      const end = `${t.over}. ${t.wordWas} ${race.secret}. ${describeResult(race.racers, me)}`;
      return race.next_race_id ? [end, t.news.rematch] : [end];
    }
  }
}

/** Tells a screen reader of the start, the first finishes and the end. A log says only the lines that are added to it. */
export function RaceAnnouncer({ view }: { view: RaceView | undefined }) {
  return (
    <div className="spoken race-news" role="log">
      {view && announcements(view).map((line) => <p key={line}>{line}</p>)}
    </div>
  );
}
