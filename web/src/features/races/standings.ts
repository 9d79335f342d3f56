// Who is ahead in a race, and the words for how each racer stands.

import type { Game, Racer } from "@fivesix/client";
import type { RaceView } from "@fivesix/react";
import { formatDuration } from "../../lib/dates";
import { bidiIsolate, displayName, numberNamesakes } from "../../text/names";
import { text } from "messages:game/races";

const mostInARow = ({ feedback }: Racer, mark: string) => Math.max(0, ...feedback.map((row) => [...row].filter((letter) => letter === mark).length));

const LAST = Number.MAX_SAFE_INTEGER;

/** The winners in order, then those who are closest to the word, and then those who are out. */
export const leadersFirst = (racers: Racer[]) =>
  [...racers].sort(
    (a, b) =>
      (a.rank ?? LAST) - (b.rank ?? LAST) ||
      Number(a.status === "game_over") - Number(b.status === "game_over") ||
      mostInARow(b, "C") - mostInARow(a, "C") ||
      mostInARow(b, "P") - mostInARow(a, "P"),
  );

export function withDistinctNames(view: RaceView): RaceView {
  const racers = numberNamesakes(view.race.racers);
  return { ...view, race: { ...view.race, racers }, me: racers.find(({ player_id }) => player_id === view.me?.player_id) };
}

export const countPlaying = (racers: Racer[]) => racers.filter(({ status }) => status === "incomplete").length;

/** A winner's time, in whole seconds as a stopwatch shows them. */
export const timeOf = ({ duration_ms }: Racer) => (duration_ms === null ? "" : formatDuration(Math.floor(duration_ms / 1000) * 1000));

/** A racer's board as a screen reader says it. */
export function describeBoard(racer: Racer): string {
  const t = text();
  const result = racer.rank ? t.place(racer.rank) : racer.status === "game_over" && t.unsolved;
  return [result, racer.guesses?.join(", ") || t.progress({ rows: racer.feedback.length, placed: mostInARow(racer, "C") })].filter(Boolean).join(". ");
}

/** Replaces the usual message: a solver may not be first, and the secret stays hidden while others play. */
export function describeOutcome({ status }: Game, { rank }: Racer): string {
  if (status !== "win") return text().lost;
  return rank ? text().place(rank) : text().solved;
}

export function describeResult(racers: Racer[], me: Racer | undefined): string {
  const winner = racers.find(({ rank }) => rank === 1);
  if (winner) return winner === me ? text().youWon : text().wins(bidiIsolate(displayName(winner)));
  // The winner may have deleted their player since, so neither sentence says that there was none.
  return racers.some(({ rank }) => rank) ? text().over : text().nobodyWon;
}
