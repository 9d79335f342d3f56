import { expect, test, vi } from "vitest";
import { beginPlaying, dateIn, daysAgo, inDays, like, NEW_PLAYER, visit } from "../../../testing/page";

// Only the page's clock can be moved, so whether the server has tomorrow's word yet depends on the hour of the run.
const TOMORROWS_DAILY = new RegExp(`/puzzles/daily\\?.*date=${inDays(1)}`);

// These are 25 hours apart, so at any moment one of them differs from UTC's date.
test.each(["Pacific/Kiritimati", "Pacific/Pago_Pago"])("in %s, the daily and the statistics are those of the local date", async (zone) => {
  vi.stubEnv("TZ", zone);
  const before = dateIn(zone);
  const page = await beginPlaying();
  expect([before, dateIn(zone)]).toContain(page.puzzle.date);
  expect(page.button("Daily")).toBePressed();
  expect(page.dialog).toBeNull();
  await page.click("Statistics");
  expect(page.network.sent(/\/stats/)[0].line).toContain(`time_zone=${encodeURIComponent(zone)}`);
});

test("nothing is created until the first guess, which fixes the difficulty", async () => {
  const page = await visit();
  await page.type("jum");
  await page.choose("Ultra");
  expect(page.board).toEqual(["JUM"]);
  expect(page.network.sent(/^POST \/(games|players)/)).toEqual([]);
  await page.play("PS");
  await page.choose("Normal");
  expect(page.played).toEqual(["JUMPS"]);
  expect(await page.player.games()).toMatchObject([{ puzzle_id: page.puzzle.id, difficulty: "ultra", history: [{ guess: "JUMPS" }] }]);
});

test("a refused word does not fix the difficulty", async () => {
  const page = await visit();
  await page.submit("JUMPZ");
  expect(page.message).toBe("Not valid word");
  await page.choose("Hard");
  await page.type("{Backspace}s{Enter}");
  expect(await page.player.games()).toMatchObject([{ difficulty: "hard", history: [{ guess: "JUMPS" }] }]);
});

test("a daily is played once, whatever the tab", async () => {
  const page = await visit();
  await page.win("JUMPS");
  const later = await page.newTab();
  expect(later.played[0]).toBe("JUMPS");
  expect(later.message).toBe("You win!");
});

test("tabs that were opened before the first guess share one player and one game, at a guess or on return", async () => {
  const page = await visit();
  const [typing, returning] = [await page.newTab(), await page.newTab()];
  await page.play("JUMPS");
  await typing.submit("ZESTS");
  expect(typing.played[0]).toBe("JUMPS");
  await returning.setVisibility("visible");
  expect(returning.played[0]).toBe("JUMPS");
  expect(new Set(page.network.sent(NEW_PLAYER).map(({ reply }) => reply.id)).size).toBe(1);
  expect(await page.player.games()).toHaveLength(1);
});

test("another language has its own daily", async () => {
  const page = await visit();
  await page.click("Settings");
  await page.select("Language", "es");
  expect(page.puzzle).toMatchObject({ language: "es", date: daysAgo(0) });
  expect(page.key("Ñ")).toBeVisible();
});

test("a tab left on an unstarted daily overnight asks for the new one", async () => {
  const page = await visit();
  expect(page.network.sent(TOMORROWS_DAILY)).toEqual([]);
  await page.wait(24 * 3_600_000);
  await page.setVisibility("visible");
  expect(page.network.sent(TOMORROWS_DAILY)).toHaveLength(1);
});

test("the countdown runs to local midnight, then offers the new word", async () => {
  const page = await visit();
  await page.win();
  await page.wait(new Date().setHours(24, 0, 0, 0) - page.clock.now - 3_723_000);
  expect(page.textsOf("timer")).toEqual(like("01:02:03"));
  await page.click("Statistics");
  expect(page.textsOf("timer")).toEqual(like("01:02:03"));
  await page.click("Close");

  await page.wait(3_723_000);
  expect(page.network.sent(TOMORROWS_DAILY)).toEqual([]);
  await page.click("Play the new word");
  expect(page.network.sent(TOMORROWS_DAILY)).toHaveLength(1);
});
