import { expect, test } from "vitest";
import { isOlder } from "./order.ts";

const racer = (player_id, rows, status = "incomplete") => ({ player_id, status, feedback: Array(rows).fill("AAAAA") });
const race = (status, racers = [], next_race_id = null) => ({ status, racers, next_race_id });

test("no state of a race replaces a later one", () => {
  const states = [
    race("waiting", [racer("a", 0)]),
    race("running", [racer("a", 0), racer("b", 0)]),
    race("running", [racer("a", 1), racer("b", 0)]),
    race("running", [racer("a", 1), racer("b", 0, "game_over")]),
    race("finished", [racer("a", 2, "win"), racer("b", 0, "game_over")]),
    race("finished", [racer("a", 2, "win"), racer("b", 0, "game_over")], "next"),
  ];
  for (const [early, arrived] of states.entries()) {
    for (const [late, shown] of states.entries()) expect(isOlder(arrived, shown), `${early} after ${late}`).toBe(early < late);
  }
});

test("a race that has lost a deleted racer's rows is not taken for an older one", () => {
  expect(isOlder(race("running", [racer("a", 1)]), race("running", [racer("a", 1), racer("b", 3)]))).toBe(false);
});
