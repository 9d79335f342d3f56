import { expect } from "vitest";
import { Client } from "../client";
import { GUESS } from "./network";
import { Tab, textOf } from "./tab";

type ShareOutcome = "works" | "AbortError" | "NotAllowedError";

/** A tab with the game's page in it. */
export class GameTab extends Tab {
  // What is on the page

  /** The rows that have letters, each with its colours as the API writes them: ["WORLD APACA", "HE"]. */
  get board() {
    const rows = this.all("[data-row]").map((row) => {
      const tiles = [...row.querySelectorAll<HTMLElement>("[data-tile]")];
      return `${row.textContent} ${tiles.map(({ dataset }) => dataset.state?.[0].toUpperCase()).join("")}`.trim();
    });
    if (rows.length === 0) throw new Error(`There is no board in: ${this.text}`);
    return rows.slice(0, rows.findLastIndex(Boolean) + 1);
  }

  /** The words that have colours. */
  get played() {
    return this.board.filter((row) => row.includes(" ")).map((row) => row.split(" ")[0]);
  }

  /** The rows that have letters but no colours yet. */
  get typed() {
    return this.board.filter((row) => !row.includes(" "));
  }

  get message() {
    return textOf(this.all("[data-message]")[0]);
  }

  key(name: string) {
    return this.all(`button[data-key="${name}"]`)[0];
  }

  // What the page has sent and been sent

  /** The last token that the browser sent. */
  get token() {
    return this.network.log.findLast(({ headers }) => headers.Authorization)?.headers.Authorization.replace("Bearer ", "");
  }

  /** The API, called as the page's player. */
  get player() {
    return new Client(this.api.url, this.token);
  }

  /** The last puzzle that the browser fetched. */
  get puzzle() {
    return this.network.sent(/^GET \/puzzles\/(?!dailies)[^/]+$/).findLast(({ reply }) => reply)?.reply;
  }

  /** The last game that the browser fetched or created. */
  get game() {
    return this.network.sent(/ \/games(\/[^/]+)?$/).findLast(({ reply }) => reply)?.reply;
  }

  get sentGuesses() {
    return this.network.sent(GUESS).map(({ body, headers }) => ({ guess: body.guess.toUpperCase(), key: headers["Idempotency-Key"] }));
  }

  // Playing

  /** Presses keys on the screen. */
  tap(...keys: string[]) {
    return this.click(...keys.map((key) => this.key(key)));
  }

  submit(word: string) {
    return this.type(`${word.toLowerCase()}{Enter}`);
  }

  /** Submits each word, and checks that it gets its colours. */
  async play(...words: string[]) {
    for (const word of words) {
      const before = this.played.length;
      await this.submit(word);
      expect(this.played, this.message).toHaveLength(before + 1);
    }
  }

  /** Wins the puzzle on the board, after these wrong guesses. */
  async win(...wrong: string[]) {
    await this.play(...wrong, await this.api.secretOf(this.puzzle));
    expect(this.board.at(-1)).toMatch(/ C+$/);
  }

  giveUp() {
    return this.menu("Give up", "Give up");
  }

  /** Opens an item of the menu, and then presses any other buttons. */
  menu(item: string, ...buttons: (string | RegExp)[]) {
    return this.click("Menu", item, ...buttons);
  }

  /** Picks radio buttons or ticks boxes in Settings. */
  async choose(...names: string[]) {
    await this.click("Settings");
    for (const name of names) await this.pick(name);
    await this.click("Close");
  }

  /** Presses Share in a browser that has only these ways to do it, and returns what each one took. */
  async share({ sheet, clipboard }: { sheet?: ShareOutcome; clipboard?: ShareOutcome } = { sheet: "works" }, button = "Share") {
    const taken: { sheet?: string; clipboard?: string } = {};
    const way = (name: string, outcome?: ShareOutcome) => async (text: string) => {
      if (outcome !== "works") throw new this.window.DOMException("Refused", outcome);
      taken[name] = text;
    };
    Object.defineProperties(this.window.navigator, {
      share: { value: sheet && (({ text }) => way("sheet", sheet)(text)), configurable: true },
      clipboard: { value: clipboard && { writeText: way("clipboard", clipboard) }, configurable: true },
    });
    await this.click(button);
    return taken;
  }

  // Forms that many features lead through

  async createChallenge(word: string) {
    await this.fill("Your word", word);
    await this.click("Create link");
  }

  async signIn(code: string) {
    await this.fill("Code", code);
    await this.click("Sign in");
  }

  /** Joins a group or a race. */
  async joinAs(name: string) {
    await this.fill("Your name", name);
    await this.click("Join");
  }
}
