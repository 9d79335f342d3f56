// Two tabs play on the real server, through a network that moves only when it is told to. Whatever happens, each word
// that was entered is played once on the board that it was typed on, or the player is told that it was not.

import fc from "fast-check";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { memoryStorage, serverForFile } from "../../testing/index.ts";
import { createClient, createPlay } from "../index.ts";

const server = serverForFile({ flags: ["--store", "memory"] });

// None is ever an answer, so only HELLO ends a game early.
const WORDS = "JUMPS ZESTS CRABS DUCKS FROGS GOATS LAMPS NESTS PEARS RINGS SOCKS TENTS VASES WANDS YARDS BOATS COINS DRUMS FORKS".split(" ");
const OTHERS = "HANDS KITES LIONS MASKS NAILS OVENS PIPES".split(" ");

beforeAll(() => void vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"], now: Date.now() }));
afterAll(() => void vi.useRealTimers());

const nextTask = () => new Promise((resolve) => setImmediate(resolve));

class Simulation {
  storage = memoryStorage();
  /** The requests that have been sent, and have had neither a response nor a failure. */
  inFlight = [];
  /** The board of each word that was entered, and the board of each game. */
  typedOn = new Map();
  boardOfGame = new Map();
  told = new Set();
  unused = [...WORDS, "HELLO"];

  async start(challenge) {
    this.sources = { daily: { kind: "daily" }, challenge: { kind: "puzzle", id: challenge.id } };
    this.tabs = [this.openTab("daily"), this.openTab("daily")];
    await nextTask();
  }

  openTab(board) {
    const send = (url, init) => new Promise((resolve, reject) => this.inFlight.push({ url, init, resolve, reject }));
    const play = createPlay(createClient({ url: server.url, storage: this.storage, fetch: send }));
    play.subscribe(() => {
      const { notPlayed, notice, input } = play.getState();
      for (const word of notPlayed) this.told.add(word);
      // A refused word goes back to its row, with the reason.
      if (notice && notice !== "tooShort" && input.entered.length === 0) this.told.add(input.typed.join(""));
    });
    return this.show({ play }, board);
  }

  show(tab, board) {
    tab.play.dispatch({ type: "open", source: this.sources[board], rules: { secret: "hello", language: "en" } });
    return Object.assign(tab, { board });
  }

  // What the player does

  enter(tab, index, word = this.unused[index % this.unused.length]) {
    const { play, board } = this.tabs[tab];
    if (!word) return;
    this.unused = this.unused.filter((other) => other !== word);
    // The first action shows what the other tab has typed.
    play.dispatch({ type: "key", key: "A" });
    for (const key of [...play.getState().input.typed.map(() => "Backspace"), ...word, "Enter"]) play.dispatch({ type: "key", key });
    if (play.getState().input.entered.at(-1)?.letters.join("") === word) this.typedOn.set(word, board);
    // Enter was refused, so the word was never entered.
    else this.told.delete(word);
  }

  enterNonsense(tab) {
    this.enter(tab, 0, `XXXX${String.fromCharCode(65 + this.typedOn.size)}`);
  }

  switchBoard(tab, index) {
    const boards = Object.keys(this.sources);
    this.show(this.tabs[tab], boards[index % boards.length]);
  }

  newGame(tab) {
    const key = crypto.randomUUID();
    this.sources[key] = { kind: "new", key };
    this.show(this.tabs[tab], key);
  }

  reload(tab) {
    this.tabs[tab].play.close();
    this.tabs[tab] = this.openTab(this.tabs[tab].board);
  }

  returnTo(tab) {
    this.tabs[tab].play.dispatch({ type: "refetch" });
  }

  async playOnAnotherDevice(_, index) {
    const game = (await this.games())[index % 2];
    if (game?.status === "incomplete") await this.otherDevice().makeGuess({ id: game.id, guess: OTHERS[game.history.length] });
  }

  // What the network does. A request may arrive although its tab has given up on it.

  async arrive(request) {
    const response = await fetch(request.url, { ...request.init, signal: undefined });
    const body = await response.json();
    const key = request.init.headers["Idempotency-Key"];
    if (request.url.endsWith("/games") && response.ok) this.boardOfGame.set(body.id, body.kind === "practice" ? key : body.kind);
    // The body is ready at once, so that all that follows from it happens in one task.
    return Object.assign(response, { json: async () => body });
  }

  take(index) {
    return this.inFlight.splice(index % this.inFlight.length, 1)[0];
  }

  async answer(_, index) {
    const request = this.take(index);
    request?.resolve(await this.arrive(request));
  }

  async loseResponse(_, index) {
    const request = this.take(index);
    if (request) await this.arrive(request);
    request?.reject(new TypeError("Failed to fetch"));
  }

  loseRequest(_, index) {
    this.take(index)?.reject(new TypeError("Failed to fetch"));
  }

  wait() {
    vi.advanceTimersByTime(5000);
  }

  async drain() {
    do {
      while (this.inFlight.length > 0) await this.answer(0, 0).then(nextTask);
      this.wait();
      await nextTask();
    } while (this.inFlight.length > 0);
  }

  otherDevice() {
    return createClient({ url: server.url, storage: memoryStorage(new Map(this.storage.items)) });
  }

  async games() {
    const client = this.otherDevice();
    return client.player.get().token ? (await client.listGames({ limit: 100 })).games : [];
  }
}

const WEIGHTS = { enter: 6, enterNonsense: 1, switchBoard: 3, newGame: 1, reload: 2, returnTo: 1, playOnAnotherDevice: 1, answer: 12, loseResponse: 3, loseRequest: 1, wait: 3 };
const step = fc.tuple(fc.constantFrom(...Object.entries(WEIGHTS).flatMap(([name, weight]) => Array(weight).fill(name))), fc.nat(1), fc.nat(20));

/** Orders of events that are too rare for a short run to find. */
const REGRESSIONS = [
  // A daily that was read before another tab played on it.
  "enter 0 0, enter 0 0, answer 0 0, enter 1 0, answer 0 3, answer 0 16, answer 0 11, answer 0 17",
  // A word that goes back to its row on a board that no tab shows.
  "answer 0 0, newGame 1 0, enter 1 0, answer 0 0, answer 0 7, answer 0 2, answer 0 3, answer 0 0, answer 0 3, playOnAnotherDevice 0 0, switchBoard 1 0, enter 0 0",
].map((steps) => [steps.split(", ").map((step) => step.split(" ").map((part, place) => (place ? Number(part) : part)))]);

test("every entered word is played once on the board that it was typed on, or is named as not played", async () => {
  const challenge = await createClient({ url: server.url }).createPuzzle({ secret: "hello" });
  const totals = { played: 0, named: 0 };

  const property = fc.asyncProperty(fc.array(step, { maxLength: 90, size: "max" }), async (steps) => {
    const simulation = new Simulation();
    await simulation.start(challenge);
    for (const [name, tab, index] of steps) {
      await simulation[name](tab, index);
      await nextTask();
    }
    await simulation.drain();
    // Whatever a closed tab left behind is sent when a board next loads.
    for (const tab of [0, 1]) simulation.returnTo(tab);
    await nextTask();
    await simulation.drain();
    for (const { play } of simulation.tabs) play.close();

    const games = await simulation.games();
    for (const [word, board] of simulation.typedOn) {
      const playedOn = games.flatMap(({ id, history }) => history.filter(({ guess }) => guess === word).map(() => simulation.boardOfGame.get(id)));
      const isNamed = simulation.told.has(word);
      expect(playedOn, word).toEqual(isNamed ? [] : [board]);
      totals[isNamed ? "named" : "played"]++;
    }
  });
  await fc.assert(property, { seed: 56, numRuns: Number(process.env.RUNS ?? 100), examples: REGRESSIONS });
  expect(Math.min(totals.played, totals.named)).toBeGreaterThan(30);
});
