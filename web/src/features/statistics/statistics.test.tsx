import { within } from "@testing-library/dom";
import { expect, test } from "vitest";
import { api, daysAgo, textOf, visit } from "../../../testing/page";

/** Played, won, streak and best streak. */
const figures = (page, name) => within(page.screen.getByRole("region", { name })).getAllByRole("definition").map(textOf);
const chosenLanguage = (page) => page.all(".record-languages :checked")[0];

async function winDaily(player, date, language = "en") {
  const puzzle = await api.daily(date, language);
  await player.playPuzzle(puzzle, await api.secretOf(puzzle));
  return player;
}

test("no games gives zeros, and makes no player", async () => {
  const page = await visit();
  await page.click("Statistics");
  for (const name of ["Daily", "Practice"]) expect(figures(page, name)).toEqual(["0", "0%", "0", "0"]);
  expect(page.dialog).toHaveTextContent("Language: English");
  expect(page.token).toBeUndefined();
});

test("dailies and practice are counted apart", async () => {
  const page = await visit();
  await page.win("JUMPS");
  for (const days of [5, 6]) await winDaily(page.player, daysAgo(days));
  await page.click("Practice");
  await page.giveUp();
  await page.click("Statistics");
  expect(figures(page, "Daily")).toEqual(["3", "100%", "1", "1"]);
  expect([...page.screen.getByRole("region", { name: "Daily" }).querySelectorAll("li b")].map(textOf)).toEqual(["2", "1", "0", "0", "0", "0"]);
  expect(figures(page, "Practice")).toEqual(["1", "0%", "0", "0"]);
});

test("a new device that plays English opens on the Spanish streak", async () => {
  const page = await visit("/", { player: await winDaily(await api.newPlayer(), daysAgo(0), "es") });
  await page.click("Statistics");
  expect(chosenLanguage(page)).toHaveAccessibleName("Español Streak of 1");
  expect(figures(page, "Daily")).toEqual(["1", "100%", "1", "1"]);
  await page.pick("English No games");
  expect(figures(page, "Daily")).toEqual(["0", "0%", "0", "0"]);
});

test("the language in play comes first once it has games, and the other's streak stays in view", async () => {
  const player = await winDaily(await api.newPlayer(), daysAgo(0), "es");
  await player.resign(await player.play({}, "JUMPS"));
  const page = await visit("/", { player });
  await page.click("Statistics");
  expect(chosenLanguage(page)).toHaveAccessibleName("English 1 game");
  expect(page.dialog).toHaveTextContent("Streak of 1");
  expect(page.all(".record-languages input")).toHaveLength(2);
});
