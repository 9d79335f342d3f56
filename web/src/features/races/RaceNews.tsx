import { nameOf } from "../../text/names";
import { describeResult } from "./standings";
import { text } from "./text";
import type { RaceView } from "./useRace";

/** In a class, the later finishes would drown a racer's own rows. */
const PLACES_ANNOUNCED = 5;

function newsOf({ race, stage, me }: RaceView): string[] {
  const words = text();
  switch (stage) {
    case "lobby":
      return [];
    case "countdown":
      return [words.news.countdown];
    case "racing": {
      const finishes = race.racers.flatMap((racer) =>
        racer !== me && racer.rank && racer.rank <= PLACES_ANNOUNCED ? `${nameOf(racer)}, ${words.place(racer.rank)}.` : [],
      );
      return [words.news.start, ...finishes];
    }
    case "timeUp":
      return [words.timeUp];
    case "finished": {
      const end = `${words.over}. ${words.wordWas} ${race.secret}. ${describeResult(race.racers, me)}`;
      return race.next_race_id ? [end, words.news.rematch] : [end];
    }
  }
}

/** Tells a screen reader of the start, the first finishes and the end. A log says only the lines that are added to it. */
export function RaceNews({ view }: { view: RaceView | undefined }) {
  return (
    <div className="spoken race-news" role="log">
      {view && newsOf(view).map((line) => <p key={line}>{line}</p>)}
    </div>
  );
}
