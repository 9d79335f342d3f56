import type { Client } from "./client";
import { expect, test as base } from "./fixtures";
import { GamePage } from "./game-page";
import { saveLists } from "./word-lists";

export interface Race {
  id: string;
  status: string;
  host_id: string;
  starts_at: string;
  game_id: string;
  racers: { name: string; feedback: string[] }[];
}

/** Nobody is shown a race's word, so these flags leave the server only one to draw: HELLO. */
export async function helloFlags() {
  const words = await saveLists({ hello: { answers: ["hello"], language: { name: "Greetings", extends: "en" } } });
  return ["--words", words, "--languages", "hello"];
}

export const test = base.extend<{ helloGame: GamePage }>({
  /** The page, on a server of its own where every race's word is HELLO. */
  helloGame: async ({ page, startServer }, provide) => provide(new GamePage(page, (await startServer(...(await helloFlags()))).url)),
});

/** Makes a race through the API, whose first racer hosts it. */
export async function hostRace(api: Client, names: string[], options: object = {}) {
  const racers = await Promise.all(names.map((name) => api.newPlayer(name)));
  const { id } = await racers[0].post<Race>("/races", options);
  for (const racer of racers.slice(1)) await racer.post(`/races/${id}/join`);
  const read = (reader = api) => reader.get<Race>(`/races/${id}`);

  /** Makes one racer's moves, once the countdown is over. */
  async function play(index: number, ...moves: string[]) {
    const { game_id, starts_at } = await read(racers[index]);
    await expect.poll(() => Date.now(), { intervals: [50] }).toBeGreaterThan(Date.parse(starts_at));
    for (const guess of moves) {
      await (guess === "resign" ? racers[index].post(`/games/${game_id}/resign`) : racers[index].post(`/games/${game_id}/guesses`, { guess }));
    }
  }

  return { id, racers, read, play, start: () => racers[0].post(`/races/${id}/start`) };
}

export const roster = (game: GamePage) => game.page.locator(".roster li");

export const openRace = (game: GamePage, id: string) => game.page.goto(`${game.api}/?race=${id}`);

export async function joinAs(game: GamePage, name: string) {
  await game.page.getByLabel("Your name").fill(name);
  await game.button("Join").click();
  await expect(game.button("Leave")).toBeVisible();
}

/** Opens the lobby of a race that Ana hosts, and joins it as Ben. */
export async function joinAnasRace(game: GamePage, options: object = {}) {
  const race = await hostRace(game.client, ["Ana"], options);
  await openRace(game, race.id);
  await joinAs(game, "Ben");
  return race;
}

export const headline = (game: GamePage) => game.page.locator("main h2");

/** Waits until the board takes words. */
export async function untilStarted(game: GamePage) {
  await expect(game.page.getByRole("log")).toContainText("Go!");
  await expect(game.rows.first()).toBeVisible();
}

export const cardOf = (game: GamePage, name: string) => game.page.locator(".racer", { has: game.page.getByText(name, { exact: true }) });

/** Checks the colours of a racer's small board, written as the API does. */
export async function expectColours(game: GamePage, name: string, ...rows: string[]) {
  const cells = cardOf(game, name).locator("i[class]");
  await expect.poll(() => cells.evaluateAll((all) => all.map((cell) => cell.className[0].toUpperCase()).join(""))).toBe(rows.join(""));
}
