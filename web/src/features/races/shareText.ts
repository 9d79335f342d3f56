import type { Direction, Game } from "@fivesix/client";
import type { RaceView } from "@fivesix/react";
import { PRODUCT_NAME } from "../../text/common";
import { sharedRows } from "../game/shareText";
import { linkToRace } from "./link";
import { timeOf } from "./standings";
import { text } from "messages:game/races";

/** A racer's result and rows, with a link to the podium. */
export function raceShareText({ race, me }: RaceView, game: Game, direction: Direction, highContrast: boolean): string {
  const score = `${game.status === "win" ? game.history.length : "X"}/${game.max_attempts}`;
  const result = me?.rank ? [text().place(me.rank), timeOf(me)] : [];
  const title = [`${text().shareTitle(PRODUCT_NAME)} ${score}`, ...result].join(" · ");
  return [title, ...sharedRows(game, direction, highContrast), "", linkToRace(race.id)].join("\n");
}
