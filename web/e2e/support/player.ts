// Steps through the player's and the challenges' dialogs, where one screen opens over another.

import { expect } from "@playwright/test";
import { Client } from "./client";
import type { GamePage } from "./game-page";

export const topDialog = (game: GamePage) => game.dialog.last();

/** Presses buttons in turn, each in the dialog that is then on top. */
export async function pressInDialog(game: GamePage, ...names: string[]) {
  for (const name of names) await topDialog(game).getByRole("button", { name, exact: true }).click();
}

/** Plays a word in today's daily, and returns the API as the player whom that made. */
export async function beginPlaying(game: GamePage, word = "JUMPS") {
  await game.visit();
  await game.play(word);
  return game.client;
}

export const statusOf = async (client: Client) => (await client.send("GET", "/players/me")).status();

export const codeFor = async (player: Client) => (await player.post<{ code: string }>("/players/me/pairing-codes")).code;

export const devicesOf = async (player: Client) => (await player.get<{ devices: { id: string; current: boolean }[] }>("/players/me/devices")).devices;

/** Signs one more device in, without a browser. */
export async function addDevice(player: Client) {
  const { token } = await player.post<{ token: string }>("/sign-in", { pairing_code: await codeFor(player) });
  return new Client(player.request, player.api, token);
}

/** Signs a device out from a new one, which is returned. */
export async function signOutFromAfar(device: Client) {
  const [{ id }] = (await devicesOf(device)).filter(({ current }) => current);
  const other = await addDevice(device);
  await expect(await other.send("DELETE", `/players/me/devices/${id}`)).toBeOK();
  return other;
}

/** Returns a list that gains an entry whenever any tab of this browser asks for a new player. */
export function watchNewPlayers({ page }: GamePage) {
  const made: string[] = [];
  page.context().on("request", (request) => request.method() === "POST" && request.url().endsWith("/players") && made.push(request.url()));
  return made;
}

export async function showCode(game: GamePage) {
  await game.menu("Player");
  await pressInDialog(game, "Sign in another device");
  return topDialog(game).getByText(/^\w{4}-\w{4}$/).innerText();
}

export async function typeCode(game: GamePage, code: string) {
  await game.field("Code").fill(code);
  await pressInDialog(game, "Sign in");
}

export async function enterCode(game: GamePage, code: string) {
  await game.menu("Player");
  await pressInDialog(game, "I have a code");
  await typeCode(game, code);
}

/** Asks for a challenge in the dialog that is open. */
export async function askForChallenge(game: GamePage, word: string) {
  await game.field("Your word").fill(word);
  await pressInDialog(game, "Create link");
}

/** Lets the server handle the next DELETE, then breaks the connection in place of its reply. */
export async function dropNextDeletion({ page }: GamePage) {
  let dropped = false;
  await page.route(/\/(players|puzzles)\//, async (route) => {
    if (dropped || route.request().method() !== "DELETE") return route.fallback();
    dropped = true;
    await route.fetch();
    await route.abort("connectionreset");
  });
}
