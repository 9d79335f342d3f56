import { expect, type Page } from "@playwright/test";
import { Client } from "../../testing/client";

/** The game as a player sees it, and as the server at `url` holds it. */
export class GamePage {
  readonly rows;
  readonly scoredTiles;
  readonly message;
  readonly dialogs;
  /** The topmost dialog. */
  readonly dialog;
  /** The server, called as nobody. */
  readonly api;
  /** The last token that the page sent. */
  token: string | undefined;

  constructor(
    readonly page: Page,
    readonly url: string,
  ) {
    this.rows = page.locator("[data-row]");
    this.scoredTiles = page.locator("[data-tile][data-state]");
    this.message = page.locator("[data-message]");
    this.dialogs = page.locator("dialog[open]");
    this.dialog = this.dialogs.last();
    this.api = new Client(url);
    page.on("request", (request) => {
      this.token = request.headers().authorization?.replace("Bearer ", "") ?? this.token;
    });
  }

  /** The server, called as the page's player. */
  get player() {
    return new Client(this.url, this.token);
  }

  tiles(row: number) {
    return this.rows.nth(row).locator("[data-tile]");
  }

  key(name: string) {
    return this.page.locator(`button[data-key="${name}"]`);
  }

  /** The last button with this name, which is the topmost dialog's if that has one. */
  button(name: string | RegExp) {
    return this.page.getByRole("button", { name, exact: true }).last();
  }

  field(name: string) {
    return this.page.getByLabel(name, { exact: true }).last();
  }

  async click(...buttons: (string | RegExp)[]) {
    for (const name of buttons) await this.button(name).click();
  }

  /** Opens an item of the menu, and then presses any other buttons. */
  menu(item: string, ...buttons: (string | RegExp)[]) {
    return this.click("Menu", item, ...buttons);
  }

  async closeDialogs() {
    for (let open = await this.dialogs.count(); open > 0; open--) {
      await this.page.keyboard.press("Escape");
      await expect(this.dialogs).toHaveCount(open - 1);
    }
  }

  /** Picks radio buttons or ticks boxes in Settings. */
  async choose(...names: string[]) {
    await this.click("Settings");
    for (const name of names) await this.dialog.getByLabel(new RegExp(`^${name}`)).check();
    await this.closeDialogs();
  }

  /** Has the browser save a player's token, for the pages that it loads from now on. */
  becomePlayer({ token }: Client) {
    return this.page.addInitScript((token) => localStorage.setItem("fivesix.player", JSON.stringify({ token })), token);
  }

  /** Creates a game, whose secret is HELLO unless the rules say otherwise, and opens it. */
  async open(rules = {}, site = this.url) {
    const id = await this.api.play({ secret: "hello", ...rules });
    await this.load(() => this.page.goto(`${site}/?game=${id}`));
    return id;
  }

  /** Creates a stranger's challenge, whose secret is HELLO unless the rules say otherwise, and opens it. */
  async openChallenge(rules = {}, author = "") {
    return this.visit(`/?puzzle=${(await this.api.newChallenge(rules, author)).id}`);
  }

  /** Opens an address, by default the front page, and returns the puzzle that it shows. */
  visit(address = "/") {
    return this.load(() => this.page.goto(address.startsWith("/") ? this.url + address : address), /\/puzzles\/[^/]+$/);
  }

  /** Does something that puts a game on the board, or a puzzle if `route` is a puzzle's, and returns that. */
  async load(action: () => Promise<unknown>, route = /(?<!\/me)\/games(\/[^/]+)?$/) {
    const replied = this.page.waitForResponse((reply) => route.test(reply.url()) && reply.ok());
    await action();
    const loaded = await (await replied).json();
    await expect(this.rows).toHaveCount(loaded.max_attempts);
    return loaded;
  }

  type(letters: string) {
    return this.page.keyboard.type(letters.toLowerCase());
  }

  /** Sends key presses as another layout would, since Playwright's own keyboard is American. */
  press(...keys: string[]) {
    return this.page.evaluate((keys) => keys.forEach((key) => document.activeElement?.dispatchEvent(new KeyboardEvent("keydown", { bubbles: true, key }))), keys);
  }

  async tap(...keys: string[]) {
    for (const key of keys) await this.key(key).click();
  }

  submit(word: string) {
    return this.press(...word.toLowerCase(), "Enter");
  }

  /** Submits each word and waits for its colours. */
  async play(...words: string[]) {
    for (const word of words) {
      const scored = await this.scoredTiles.count();
      await this.submit(word);
      await expect(this.scoredTiles).toHaveCount(scored + word.length);
    }
  }

  /** Wins the puzzle on the board, after these wrong guesses. */
  async win(puzzle: { id: string }, ...wrong: string[]) {
    await this.play(...wrong, await this.api.secretOf(puzzle));
    await expect(this.page.locator(".ending")).toBeVisible();
  }

  /** Joins a group or a race. */
  async joinAs(name: string) {
    await this.field("Your name").fill(name);
    await this.click("Join");
  }

  /** Opens a new tab in the same browser. */
  async newTab() {
    return new GamePage(await this.page.context().newPage(), this.url);
  }

  /** Checks a row's letters and, if given, its colours, written as the API does: "CPAAA". */
  async expectRow(row: number, letters: string, feedback?: string) {
    await expect(this.rows.nth(row)).toHaveText(letters);
    await expect(this.rows.nth(row)).toBeVisible();
    if (feedback === undefined) return;
    await expect.poll(() => this.tiles(row).evaluateAll((tiles) => tiles.map((tile) => tile.dataset.state?.[0]?.toUpperCase()).join(""))).toBe(feedback);
  }

  /** Returns a list that gains each guess as the page sends it. */
  watchGuesses() {
    const sent: { guess: string; key: string | undefined }[] = [];
    this.page.on("request", (request) => {
      if (request.url().endsWith("/guesses")) sent.push({ guess: request.postDataJSON().guess.toUpperCase(), key: request.headers()["idempotency-key"] });
    });
    return sent;
  }

  /** Presses Share in a browser that has a share sheet, and returns the text that it took. */
  async share() {
    const shared = await this.page.evaluateHandle(() => {
      const shared = { text: "" };
      navigator.share = async (data) => void Object.assign(shared, data);
      return shared;
    });
    await this.click("Share");
    return (await shared.jsonValue()).text;
  }
}
