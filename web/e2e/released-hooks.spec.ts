// The hooks that docs/clients/api.md promises to other people's tests and scripts. This file spells out every address
// and selector itself, so that a rename made in both the page and GamePage still fails here.

import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";

// A script opens the page in a new browser, so whatever greets a first visit must stay out of its way.
test.use({ firstVisit: true });

async function tap(page: Page, ...keys: string[]) {
  for (const key of keys) await page.locator(`button[data-key="${key}"]`).click();
}

const tilesOf = (page: Page, row: number) => page.locator("[data-row]").nth(row).locator("[data-tile]");

test("/?game=ID shows rows, tiles, keys and their states", async ({ game, page }) => {
  await page.goto(`/?game=${await game.api.play({ secret: "hello" }, "WORLD")}`);
  await expect(page.locator("[data-row]")).toHaveCount(6);
  await expect(page.locator("[data-tile]")).toHaveCount(30);
  await tap(page, "A", "B", "Backspace");

  const describe = (all: HTMLElement[]) => all.map((element) => `${element.textContent}:${element.getAttribute("data-state")}`);
  expect(await tilesOf(page, 0).evaluateAll(describe)).toEqual(["W:absent", "O:present", "R:absent", "L:correct", "D:absent"]);
  expect(await tilesOf(page, 1).evaluateAll(describe)).toEqual(["A:null", ":null", ":null", ":null", ":null"]);
  const keysWithStates = await page.locator("button[data-key][data-state]").evaluateAll(describe);
  expect(keysWithStates.sort()).toEqual(["D:absent", "L:correct", "O:present", "R:absent", "W:absent"]);
});

test("/?puzzle=ID opens the puzzle, and the message is the whole text of [data-message]", async ({ game, page }) => {
  const { id } = await game.api.newChallenge();
  await page.goto(`/?puzzle=${id}`);
  const message = page.locator("[data-message]");
  await expect(page.locator("[data-row]")).toHaveCount(6);
  await expect(message).toHaveText("");
  await tap(page, ..."HELL", "Enter");
  await expect(message).toHaveText("Not enough letters");
  await tap(page, "Z", "Enter");
  await expect(message).toHaveText("Not valid word");
  await tap(page, "Backspace", "O", "Enter");
  await expect(message).toHaveText("You win!");
});

test("a lost game's message names the word", async ({ game, page }) => {
  const id = await game.api.play({ secret: "hello" });
  await game.api.resign(id);
  await page.goto(`/?game=${id}`);
  await expect(page.locator("[data-message]")).toHaveText("You lost! HELLO");
});

test("/#player=TOKEN opens the page as that player", async ({ game, page }) => {
  const player = await game.api.newPlayer();
  await page.goto(`/#player=${player.token}`);
  await expect(page.locator("[data-row]")).toHaveCount(6);
  await tap(page, ..."JUMPS", "Enter");
  await expect.poll(() => player.games()).toMatchObject([{ history: [{ guess: "JUMPS" }] }]);
});
