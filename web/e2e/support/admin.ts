import type { Page } from "@playwright/test";
import { Client, type Puzzle } from "./client";
import { daysAgo } from "./dates";
import { expect, test as base } from "./fixtures";

export const KEY = "a-key-for-the-tests-0123456789-abcdef";

export const inDays = (days: number) => daysAgo(-days);

interface Daily {
  date: string;
  secret: string | null;
  scheduled: boolean;
}

/** The editor's page, and the API behind it as the operator and as a visitor. */
export class Editor {
  readonly page;
  readonly url;
  readonly operator;
  readonly visitor;

  constructor(page: Page, url: string) {
    this.page = page;
    this.url = url;
    this.operator = new Client(page.request, url, KEY);
    this.visitor = new Client(page.request, url);
  }

  /** The topmost dialog. */
  get dialog() {
    return this.page.getByRole("dialog").last();
  }

  /** The latest news of what was done or found, as a screen reader hears it. */
  get status() {
    return this.page.locator("[role=status]:not(.loading, .loading-unseen)").last();
  }

  button(name: string | RegExp) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async enterKey(key = KEY) {
    await this.page.getByLabel("Key", { exact: true }).fill(key);
    await this.page.keyboard.press("Enter");
  }

  async open(site = this.url) {
    await this.page.goto(`${site}/admin`);
    await this.enterKey();
    await expect(this.day(inDays(0))).toContainText(/Empty|Scheduled|Drawn/);
  }

  day(date: string) {
    return this.page.getByRole("grid").getByRole("button", { name: new Date(date).toLocaleDateString("en", { dateStyle: "full", timeZone: "UTC" }) });
  }

  async openDay(date: string) {
    if (!(await this.day(date).isVisible())) await this.button(date < inDays(0) ? "Previous month" : "Next month").click();
    await this.day(date).click();
    await expect(this.dialog).toContainText("Daily no.");
  }

  async submitWord(word: string) {
    await this.dialog.getByRole("textbox").fill(word);
    await this.page.keyboard.press("Enter");
  }

  async preview(from: string, text: string) {
    await this.button("Paste words").click();
    await this.page.getByLabel("Words", { exact: true }).fill(text);
    await this.page.getByLabel("First day", { exact: true }).fill(from);
    await this.button("Preview").click();
  }

  /** The lines of a paste's preview or report. */
  get rows() {
    return this.page.getByRole("listitem");
  }

  async schedule(date: string, secret: string) {
    await expect(await this.operator.send("PUT", `/admin/dailies/en/${date}`, { secret })).toBeOK();
  }

  async secrets(from: string, to = from, language = "en") {
    const { dailies } = await this.operator.get<{ dailies: Daily[] }>(`/admin/dailies?language=${language}&from=${from}&to=${to}`);
    return dailies.map(({ secret }) => secret);
  }

  /** Has a new player begin a day with these guesses. */
  async play(date: string, ...guesses: string[]) {
    const puzzle = await this.visitor.get<Puzzle>(`/puzzles/daily?date=${date}`);
    await (await this.visitor.newPlayer()).play({ puzzle_id: puzzle.id }, ...guesses);
  }
}

/** Each test has a server of its own, because they all share one calendar otherwise. */
export const test = base.extend<{ editor: Editor }>({
  editor: async ({ page, startServer }, provide) => provide(new Editor(page, (await startServer("--operator-key", KEY)).url)),
});

/** Nothing is wider than the screen, or than its dialog. */
export async function expectToFitWidth(page: Page) {
  const tooWide = await page.locator("html, dialog, .day-cell").evaluateAll((all) => all.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.outerHTML.slice(0, 200)));
  expect(tooWide).toEqual([]);
}

export { expect };
