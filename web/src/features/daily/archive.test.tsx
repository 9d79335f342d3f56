import { within } from "@testing-library/dom";
import { expect, test, vi } from "vitest";
import { api, beginPlaying, daysAgo, spelledOut, visit } from "../../../testing/page";

const monthOf = (date) => new Date(date).toLocaleDateString("en", { month: "long", year: "numeric", timeZone: "UTC" });
const openDays = (page) => within(page.screen.getByRole("grid")).getAllByRole("button").filter((day) => !day.matches(":disabled, [aria-disabled=true]"));
const dayButton = (page, date) => page.button(new RegExp(spelledOut(date)));

async function openArchive(options?) {
  const page = await visit("/", options);
  await page.menu("Archive");
  return page;
}

/** Steps back to a date's month, and returns its button. */
async function turnTo(page, date) {
  for (let steps = 0; steps < 3 && page.textsOf("heading", { level: 3 })[0] !== monthOf(date); steps++) await page.click("Previous month");
  return dayButton(page, date);
}

test("the calendar marks days won, lost, in play and unplayed, in words and shapes", async () => {
  const page = await visit();
  await page.win("JUMPS");
  const { player } = page;
  await player.resign(await player.playPuzzle(await api.daily(daysAgo(3)), "JUMPS"));
  await player.playPuzzle(await api.daily(daysAgo(4)), "JUMPS");

  await page.menu("Archive");
  expect(dayButton(page, daysAgo(0))).toHaveAttribute("aria-current", "date");
  const shapes = new Set();
  for (const [days, standing] of [[0, "Won in 2, counts for your streak"], [3, "Lost"], [4, "In play"], [5, "Not played"]]) {
    const day = await turnTo(page, daysAgo(days));
    expect(day).toHaveAccessibleName(`${spelledOut(daysAgo(days))} ${standing}`);
    shapes.add(day.querySelector("path")?.getAttribute("d"));
  }
  expect(shapes.size).toBe(4);
});

test("the days that count for the streak are those that the server names", async () => {
  vi.stubEnv("TZ", "Pacific/Kiritimati");
  const page = await openArchive();
  const recent = page.network.sent(/\/dailies\?/)[0].reply.dailies.slice(-4).reverse();
  // Yesterday is still today at the other end of the world, and three days ago is not.
  expect(recent).toMatchObject([{ counts_for_streak: true }, { counts_for_streak: true }, {}, { counts_for_streak: false }]);
  for (const { date, counts_for_streak } of recent) {
    const day = await turnTo(page, date);
    expect(day).toHaveAccessibleName(counts_for_streak ? /Not played, counts for your streak$/ : /Not played$/);
    expect(day.querySelectorAll(".streak-dot")).toHaveLength(Number(counts_for_streak));
  }
});

test("no day after the player's own can be picked, though it is open elsewhere", async () => {
  vi.stubEnv("TZ", "Pacific/Pago_Pago");
  const page = await openArchive();
  expect(openDays(page).at(-1)).toHaveAttribute("aria-current", "date");
  expect(page.button("Next month").matches(":disabled, [aria-disabled=true]")).toBe(true);
  expect(page.token).toBeUndefined();
});

test("a day opens its word, which a reload keeps", async () => {
  const page = await openArchive();
  await page.click(await turnTo(page, daysAgo(40)));
  expect(page.puzzle.date).toBe(daysAgo(40));
  expect(page.dialog).toBeNull();
  await page.play("JUMPS");
  await page.reload();
  expect(page.played).toEqual(["JUMPS"]);
  await page.win();
  expect(page.message).toBe("You win!");
  await page.click("Daily");
  expect(page.board).toEqual([]);
});

test("Back from a day goes straight to the board before it, and Forward returns", async () => {
  const page = await beginPlaying("ZESTS");
  await page.menu("Archive");
  await page.click(await turnTo(page, daysAgo(3)));
  await page.play("JUMPS");
  await page.go(-1);
  expect(page.played).toEqual(["ZESTS"]);
  expect(page.dialog).toBeNull();
  await page.go(1);
  expect(page.played).toEqual(["JUMPS"]);
});

test("the keyboard moves through the days and months, and stops at both ends", async () => {
  const page = await openArchive();
  page.button("Next month").focus();
  for (const [key, days] of [["Tab", 0], ["ArrowRight", 0], ["ArrowLeft", 1], ["ArrowUp", 8], ["ArrowRight", 7], ["PageDown", 0]]) {
    await page.type(`{${key}}`);
    expect(dayButton(page, daysAgo(days)), key).toHaveFocus();
  }
  for (let month = 0; month < 14; month++) await page.type("{PageUp}");
  expect(page.button("Previous month").matches(":disabled, [aria-disabled=true]")).toBe(true);
  expect(openDays(page)[0]).toHaveFocus();
  await page.type("{Enter}");
  const { dailies } = await api.get(`/puzzles/dailies?from=${daysAgo(399)}&to=${daysAgo(0)}`);
  expect(page.puzzle.date).toBe(dailies[0].date);
});

test("the calendar names its language, and each language has its own", async () => {
  const page = await visit();
  await page.win();
  await page.menu("Archive");
  expect(page.field("Language")).toHaveValue("en");
  await page.select("Language", "Español");
  expect(dayButton(page, daysAgo(0))).toHaveAccessibleName(/Not played/);
  await page.click(dayButton(page, daysAgo(0)));
  expect(page.puzzle).toMatchObject({ language: "es", date: daysAgo(0) });
});

test.each([
  ["en-US", "Sunday"],
  ["en-GB", "Monday"],
])("in %s, the week starts on %s", async (locale, firstDay) => {
  const { screen } = await openArchive({ locale });
  expect(screen.getAllByRole("columnheader")[0]).toHaveAccessibleName(firstDay);
  expect(within(screen.getAllByRole("row")[2]).getAllByRole("button")[0]).toHaveAccessibleName(new RegExp(`^${firstDay}`));
});
