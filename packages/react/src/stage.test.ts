import { expect, test } from "vitest";
import { stageOf } from "./stage.ts";

test("a race takes words from its start until just before its end", () => {
  const race = { status: "running", starts_at: "2026-01-01T00:00:04Z", ends_at: "2026-01-01T00:00:09Z" };
  const at = (seconds) => stageOf(race, Date.UTC(2026, 0, 1, 0, 0, seconds));
  expect([3, 4, 8, 9].map(at)).toEqual(["countdown", "racing", "racing", "timeUp"]);
});
