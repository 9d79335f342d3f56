import { expect, type Page } from "@playwright/test";
import { Client, type Puzzle, type StoredGame } from "./client";

// Where the secret is drawn, tests guess JUMPS and ZESTS, which are allowed but never answers.

/** Six words in the list, none of them HELLO, which is the tests' usual secret. */
export const wrongWords = ["CRANE", "MOIST", "JUMPY", "WORLD", "APPLE", "FIGHT"];

/** The game as a player sees it, and as the server at `api` holds it. */
export class GamePage {
  readonly page;
  readonly api;
  readonly rows;
  readonly scoredTiles;
  readonly message;
  readonly dialog;
  /** The last token that the page sent. */
  token: string | undefined;

  constructor(page: Page, api: string) {
    this.page = page;
    this.api = api;
    this.rows = page.locator("[data-row]");
    this.scoredTiles = page.locator("[data-tile][data-state]");
    this.message = page.locator("[data-message]");
    this.dialog = page.locator("dialog[open]");
    page.on("request", (request) => {
      this.token = request.headers().authorization?.replace("Bearer ", "") ?? this.token;
    });
  }

  /** The API, called as the page's player. */
  get client() {
    return new Client(this.page.request, this.api, this.token);
  }

  tiles(row: number) {
    return this.rows.nth(row).locator("[data-tile]");
  }

  key(name: string) {
    return this.page.locator(`button[data-key="${name}"]`);
  }

  button(name: string) {
    return this.page.getByRole("button", { name, exact: true });
  }

  field(name: string) {
    return this.dialog.getByLabel(name, { exact: true });
  }

  async menu(item: string) {
    await this.button("Menu").click();
    await this.button(item).click();
  }

  async closeDialog() {
    await this.button("Close").click();
    await expect(this.dialog).toHaveCount(0);
  }

  /** Creates a game, whose secret is HELLO unless the options say otherwise, and opens it. */
  async open(options: object = {}, site = this.api) {
    const reply = await this.page.request.post(`${this.api}/games`, { data: { secret: "hello", ...options } });
    await expect(reply).toBeOK();
    const { id } = (await reply.json()) as StoredGame;
    await this.load(() => this.page.goto(`${site}/?game=${id}`));
    return id;
  }

  /** Opens the front page, and returns the daily that it shows. */
  visit(site = this.api) {
    return this.loadPuzzle(() => this.page.goto(site));
  }

  /** Goes from the front page to practice, and returns that game. */
  async practise() {
    await this.visit();
    return this.load(() => this.button("Practice").click());
  }

  /** Creates a stranger's challenge, whose secret is HELLO, and opens it. */
  async openChallenge() {
    const { id } = await (await this.client.newPlayer()).post<Puzzle>("/puzzles", { secret: "hello" });
    return this.loadPuzzle(() => this.page.goto(`${this.api}/?puzzle=${id}`));
  }

  /** Does something that makes the page fetch a puzzle, and returns that puzzle. */
  async loadPuzzle(action: () => Promise<unknown>) {
    const replied = this.page.waitForResponse((reply) => /\/puzzles\/[^/]+$/.test(reply.url()) && reply.ok());
    await action();
    const puzzle = (await (await replied).json()) as Puzzle;
    await expect(this.rows).toHaveCount(puzzle.max_attempts);
    return puzzle;
  }

  /** Wins the puzzle on the board, after these wrong guesses. */
  async win(puzzle: Puzzle, ...wrong: string[]) {
    await this.play(...wrong, await this.client.secretOf(puzzle));
    await expect(this.message).toHaveText("You win!");
  }

  /** Does something that makes the page fetch or create a game, and returns that game. */
  async load(action: () => Promise<unknown>) {
    const replied = this.page.waitForResponse((reply) => /(?<!\/me)\/games(\/[^/]+)?$/.test(reply.url()) && reply.ok());
    await action();
    const game = (await (await replied).json()) as StoredGame;
    await expect(this.rows).toHaveCount(game.max_attempts);
    await expect(this.scoredTiles).toHaveCount(game.history.length * game.word_length);
    return game;
  }

  type(letters: string) {
    return this.page.keyboard.type(letters.toLowerCase());
  }

  /** Sends key presses as another layout would, since Playwright's own keyboard is American. */
  press(...presses: (string | KeyboardEventInit)[]) {
    return this.page.evaluate((all) => {
      for (const press of all) {
        const init = typeof press === "string" ? { key: press } : press;
        document.activeElement?.dispatchEvent(new KeyboardEvent("keydown", { bubbles: true, ...init }));
      }
    }, presses);
  }

  /** Pastes text with no field in focus. */
  paste(text: string) {
    return this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.body.dispatchEvent(new ClipboardEvent("paste", { bubbles: true, clipboardData }));
    }, text);
  }

  async submit(word: string) {
    await this.type(word);
    await this.page.keyboard.press("Enter");
  }

  /** Submits each word and waits for its colours. */
  async play(...words: string[]) {
    for (const word of words) {
      const scored = await this.scoredTiles.count();
      await this.submit(word);
      await expect(this.scoredTiles).toHaveCount(scored + (await this.tiles(0).count()));
    }
  }

  /** Tells the page that its tab is in view again. */
  returnToTab() {
    return this.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  }

  /** Opens a new tab in the same browser. */
  async newTab() {
    return new GamePage(await this.page.context().newPage(), this.api);
  }

  async tap(...keys: string[]) {
    for (const key of keys) await this.key(key).click();
  }

  /** Picks radio buttons or ticks boxes in Settings. */
  async choose(...names: string[]) {
    await this.button("Settings").click();
    for (const name of names) {
      const label = { name: new RegExp(`^${name}`) };
      await this.dialog.getByRole("radio", label).or(this.dialog.getByRole("checkbox", label)).check();
    }
    await this.closeDialog();
  }

  /** Checks a row's letters and, if given, its colours, written as the API does: "CPAAA". */
  async expectRow(row: number, letters: string, feedback?: string) {
    await expect(this.tiles(row).first()).toBeVisible();
    // Read in one step, since the board may be replaced at any moment.
    const typed = async () => (await this.tiles(row).allTextContents()).map((letter) => letter || " ");
    await expect.poll(async () => (await typed()).join("")).toMatch(new RegExp(`^(?=.)${letters} *$`));
    if (feedback === undefined) return;
    const shown = () =>
      this.tiles(row).evaluateAll((tiles) => tiles.map((tile) => tile.dataset.state?.[0]?.toUpperCase()).join(""));
    await expect.poll(shown).toBe(feedback);
  }

  stored(id: string) {
    return this.client.get<StoredGame>(`/games/${id}`);
  }

  async storedGuesses(id: string) {
    return (await this.stored(id)).history.map((turn) => turn.guess);
  }

  /** Returns a list that gains each guess as the page sends it. */
  watchGuesses() {
    const sent: { guess: string; key: string | undefined; at: number }[] = [];
    this.page.on("request", (request) => {
      if (request.method() !== "POST" || !request.url().endsWith("/guesses")) return;
      const { guess } = request.postDataJSON() as { guess: string };
      sent.push({ guess: guess.toUpperCase(), key: request.headers()["idempotency-key"], at: performance.now() });
    });
    return sent;
  }
}
