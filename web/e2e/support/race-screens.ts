import { expect } from "@playwright/test";
import type { GamePage } from "./game-page";
import { hostRace, joinAs, openRace, roster, untilStarted } from "./races";

const names = ["W".repeat(32), "Ana", "Ben", "Chloé", "Dev", "Eli"];

async function openLobby(game: GamePage) {
  const race = await hostRace(game.client, names);
  await openRace(game, race.id);
  await expect(roster(game)).toHaveCount(names.length);
  return race;
}

async function startRacing(game: GamePage) {
  const race = await openLobby(game);
  await joinAs(game, "Zoe");
  await race.start();
  await race.play(0, "JUMPS");
  await untilStarted(game);
  await game.play("ZESTS");
  return race;
}

async function dropOut(game: GamePage) {
  await game.menu("Give up");
  await game.button("Give up").click();
  await expect(game.button("Watch everyone")).toBeVisible();
}

export const raceScreens: Record<string, (game: GamePage) => Promise<void>> = {
  "a race's link": async (game) => void (await openLobby(game)),
  "a race's lobby": async (game) => {
    await openLobby(game);
    await joinAs(game, "Zoe");
  },
  "a race under way": async (game) => void (await startRacing(game)),
  "waiting for the other racers": async (game) => {
    await startRacing(game);
    await dropOut(game);
  },
  "watching a race": async (game) => {
    await (await openLobby(game)).start();
    await expect(game.page.getByText("6 still playing")).toBeVisible();
  },
  "a finished race": async (game) => {
    const race = await startRacing(game);
    await dropOut(game);
    for (const index of names.keys()) await race.play(index, "resign");
    await expect(game.button("Rematch")).toBeVisible();
  },
  "an unknown race": async (game) => {
    await openRace(game, "unknown");
    await expect(game.button("Start a new race")).toBeVisible();
  },
};
