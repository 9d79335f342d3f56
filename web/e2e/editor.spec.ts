// The editor's page. Each test has a server of its own, because they would all share one calendar otherwise.

import type { Page } from "@playwright/test";
import { Client, widestName } from "../testing/client";
import { inDays } from "../testing/dates";
import { operatorKey } from "../testing/server";
import { dayOf, enterKey, openEditor } from "./support/editor";
import { expect } from "./support/fixtures";
import { forwardTo, test as base } from "./support/gateway";
import { atSizes, checkScreen, DESKTOP, UPRIGHT } from "./support/layout";

const name = "<b>News</b> & Co";

const test = base.extend<{ operator: Client }>({
  operator: async ({ startServer }, provide) => provide(new Client((await startServer({ flags: ["--operator-key", operatorKey, "--name", name] })).url, operatorKey)),
});

const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });

/** Nothing is wider than the screen, or than its dialog. */
function expectNothingTooWide(page: Page) {
  const tooWide = () => page.locator("html, dialog, .day-cell").evaluateAll((all) => all.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.outerHTML.slice(0, 200)));
  return atSizes(page, [DESKTOP, UPRIGHT], async () => expect(await tooWide()).toEqual([]));
}

test("every screen is accessible, and fits a phone and a desktop", async ({ page, operator }) => {
  const check = (text: string) => checkScreen(page.getByText(text).first(), expectNothingTooWide);
  async function click(...names: (string | RegExp)[]) {
    for (const name of names) await button(page, name).click();
  }
  const api = new Client(operator.url);
  await operator.schedule(inDays(0), "mummy");
  await (await api.newPlayer()).playPuzzle(await api.daily(), "mummy");
  await (await api.newPlayer(widestName)).playPuzzle(await api.daily(inDays(-1)), "slate");

  await page.setViewportSize(UPRIGHT);
  await page.goto(`${api.url}/admin`);
  await enterKey(page, "wrong");
  await check("That is not the key");
  await enterKey(page);
  await click("Show words");
  await page.getByText("The same as a table").click();
  await check("MUMMY");
  await dayOf(page, inDays(0)).click();
  await check("Scheduled word");
  await page.getByRole("textbox").fill("mnago");
  await page.keyboard.press("Enter");
  await check("Use MNAGO?");
  await click("Cancel", "Close", "Paste words");

  // Plurals are never drawn, so these cannot repeat yesterday's word.
  await page.getByLabel("Words", { exact: true }).fill(`Word\tNote\ncrane\nbirds\n\nmnago\ntrees\n${"w".repeat(40)}`);
  await page.getByLabel("First day", { exact: true }).fill(inDays(0));
  await check("The words are in");
  await click("Preview");
  await check("Check 6 days");
  await page.route(`**/admin/dailies/en/${inDays(4)}`, (route) => route.abort());
  await click("Set 2 words");
  await check("Not every word was set");

  await page.getByRole("tab", { name: "Players" }).click();
  await click(/^WWW/);
  await page.getByLabel("Ban", { exact: true }).click();
  await check("The player is banned.");
  await click("Close");
  await check("Banned");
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
