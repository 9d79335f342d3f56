// The editor's page. Each test has a server of its own, because they would all share one calendar otherwise.

import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { Client, widestName } from "../testing/client";
import { inDays } from "../testing/dates";
import { operatorKey } from "../testing/server";
import { button, click, dayOf, enterKey, openEditor, openTab } from "./support/editor";
import { expect } from "./support/fixtures";
import { forwardTo, test as base } from "./support/gateway";
import { atSizes, checkScreen, DESKTOP, UPRIGHT } from "./support/layout";

const name = "<b>News</b> & Co";

const test = base.extend<{ operator: Client }>({
  operator: async ({ startServer }, provide) => provide(new Client((await startServer({ flags: ["--operator-key", operatorKey, "--name", name] })).url, operatorKey)),
});

/** Nothing is wider than the screen, or than its dialog. */
function expectNothingTooWide(page: Page) {
  const tooWide = () => page.locator("html, dialog, .day-cell, .scrolls").evaluateAll((all) => all.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.outerHTML.slice(0, 200)));
  return atSizes(page, [DESKTOP, UPRIGHT], async () => expect(await tooWide()).toEqual([]));
}

test("the screens of the dailies are accessible, and fit a phone and a desktop", async ({ page, operator }) => {
  const check = (text: string) => checkScreen(page.getByText(text).first(), expectNothingTooWide);
  const api = new Client(operator.url);
  await operator.schedule(inDays(0), "mummy");
  await (await api.newPlayer(widestName)).playPuzzle(await api.daily(), "mummy");
  await (await api.newPlayer()).playPuzzle(await api.daily(inDays(-1)), "slate");

  await page.setViewportSize(UPRIGHT);
  await page.goto(`${api.url}/admin`);
  await enterKey(page, "wrong");
  await check("That is not the key");
  await enterKey(page);
  await click(page, "Show words");
  await page.getByText("The same as a table").click();
  await check("MUMMY");
  await dayOf(page, inDays(0)).click();
  await check("Scheduled word");
  await click(page, /^Clue, note/);
  await check("Shown from the start");
  await click(page, "Close", "Ranking");
  await check("solved in 1");
  await click(page, /^WWW/);
  await page.getByLabel("Ban", { exact: true }).click();
  await check("The player is banned.");
  await click(page, "Close", "Close");
  await page.getByRole("textbox").fill("mnago");
  await page.keyboard.press("Enter");
  await check("Use MNAGO?");
  await click(page, "Cancel", "Close", "Paste words");

  // Plurals are never drawn, so these cannot repeat yesterday's word.
  await page.getByLabel("Words", { exact: true }).fill(`Word\tLink\ncrane\thttps://${"w".repeat(80)}\nbirds\n\tnone\nmnago\ntrees\n${"w".repeat(40)}`);
  await page.getByLabel("First day", { exact: true }).fill(inDays(0));
  await check("First day");
  await click(page, "Preview");
  await check("Check 5 days");
  await page.route(`**/admin/dailies/en/${inDays(4)}`, (route) => route.abort());
  await click(page, "Set 2 words");
  await check("Not every word was set");
});

test("the other screens are accessible and fit too, and the audience downloads", async ({ page, operator }) => {
  const check = (text: string) => checkScreen(page.getByText(text).first(), expectNothingTooWide);
  const api = new Client(operator.url);
  const { group } = await api.newGroup();
  const player = await api.newMember(group, widestName);
  await operator.schedule(inDays(0), "mummy");
  await player.playPuzzle(await api.daily(), "mummy");
  for (const word of ["w".repeat(15), "rizzy"]) await player.post("/word-reports", { word, reason: "missing" });
  await page.setViewportSize(UPRIGHT);
  await openEditor(page, `${api.url}/admin`);

  await openTab(page, "Words");
  await click(page, "Accept: RIZZY");
  await check("Put back");

  await openTab(page, "Lists");
  await click(page, "New list");
  await page.getByLabel("Name").fill(widestName);
  await page.getByLabel("Words", { exact: true }).fill(`${"w".repeat(15)} - a clue\n${"w".repeat(60)}`);
  await click(page, "Preview");
  await check("1 word will be played");
  await click(page, "Save list", /^WWW/);
  await check("a clue");
  await click(page, "Close");

  await openTab(page, "People");
  await check("2 players");
  await page.getByLabel("Groups").click();
  await click(page, /^Family/);
  await check("Make owner");
  await click(page, "Close");

  await openTab(page, "Audience");
  await check("New in all");
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, "Download as CSV")]);
  expect(await readFile(await download.path(), "utf8")).toContain(`${inDays(0)},1,1,0`);
});

test("a dropped file is read, and a double click on Preview sets nothing", async ({ page, operator }) => {
  await page.clock.install();
  await openEditor(page, `${operator.url}/admin`);
  await click(page, "Paste words");
  const box = page.getByLabel("Words", { exact: true });
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "week.csv"));
    return transfer;
  }, `Date,Word\n${inDays(3)},crane`);
  await box.dispatchEvent("drop", { dataTransfer });
  await expect(box).toHaveValue(/crane/);

  // With the clock stopped, the second click comes at once, however slow the machine is. It lands on the worst place.
  await page.clock.pauseAt(Date.now() + 60_000);
  await click(page, "Preview");
  await expect.poll(() => page.clock.runFor(1).then(() => button(page, "Set 1 word").count())).toBe(1);
  await button(page, "Set 1 word").click({ force: true });
  await page.clock.resume();
  await click(page, "Back");
  expect(await operator.scheduled(inDays(3))).toEqual([null]);
});

test("a day is set, replaced and cleared by keyboard alone, under a path and with the site's name as text", async ({ page, operator, gateway }) => {
  const date = inDays(7);
  const dialog = page.getByRole("dialog").last();
  async function press(...keys: string[]) {
    for (const key of keys) await page.keyboard.press(key);
  }
  gateway.answer = forwardTo(operator.url, "/puzzle");
  await openEditor(page, `${gateway.url}/puzzle/admin`);
  await page.goto(`${gateway.url}/puzzle/admin/`);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(`${name} Editor`);
  await expect(page).toHaveTitle(`Editor · ${name}`);
  await expect(dayOf(page, inDays(0))).toContainText("Empty");

  await button(page, "Next month").focus();
  await press("Tab", "ArrowDown", "Enter");
  const opening = Date.parse(date) - 14 * 3_600_000;
  const hour = await page.evaluate((at) => new Date(at).toLocaleTimeString("en", { timeStyle: "short" }), opening);
  await expect(dialog).toContainText(new RegExp(`It opens on .*${hour.replace(/\s/, "\\s")} your time`));
  await press("Tab", ..."cran", "Enter");
  await expect(dialog.getByRole("alert")).toContainText("5");
  await press("e", "Enter");
  await expect(dialog).toContainText("The word is set.");
  expect(await operator.scheduled(date)).toEqual(["CRANE"]);

  await press(..."mnago", "Enter");
  await expect(dialog).toContainText(/not in the word list.*would be replaced/);
  await press("Tab", "Tab", "Enter");
  await expect.poll(() => operator.scheduled(date)).toEqual(["MNAGO"]);
  await expect(dialog).toContainText("The word is set.");

  await press("Tab", "Tab", "Enter", "Tab", "Tab", "Enter");
  await expect(dialog).toContainText(/no word yet.*is cleared/);
  expect(await operator.scheduled(date)).toEqual([null]);
  await press("Escape");
  await expect(dayOf(page, date)).toBeFocused();
  await expect(dayOf(page, date)).toContainText("Empty");
});
