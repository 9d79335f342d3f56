import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";

/** Returns a list that gains the name of each animation as it starts. */
async function watchAnimations(page: Page) {
  const names: string[] = [];
  page.on("console", (message) => message.type() === "debug" && names.push(message.text()));
  await page.addInitScript(() => addEventListener("animationstart", (event) => console.debug(event.animationName)));
  return names;
}

/** Stops the tiles as they begin to turn, and returns a function that lets them finish. */
async function holdTiles(page: Page) {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Animation.setPlaybackRate", { playbackRate: 0 });
  return () => devTools.send("Animation.setPlaybackRate", { playbackRate: 10 });
}

test("tiles flip and a refused row shakes", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  const animations = await watchAnimations(page);
  await game.open();
  await game.play("WORLD");
  await expect.poll(() => animations.join()).toContain("flip");
  await game.submit("ZZZZZ");
  await expect.poll(() => animations.join()).toContain("shake");
});

test("nothing moves under reduced motion", async ({ game, page }) => {
  const animations = await watchAnimations(page);
  await game.open();
  await game.play("WORLD");
  await game.submit("HELL");
  await expect(game.message).toHaveText("Not enough letters");
  await game.submit("O");
  await expect(game.message).toHaveText("You win!");
  await game.click("Help");
  await page.evaluate(() => new Promise(requestAnimationFrame));
  expect(animations).toEqual([]);
});

test("the message, the keys' colours, the ending and its Enter wait for the tiles to turn", async ({ game, page }) => {
  await game.open();
  const letTurn = await holdTiles(page);
  await game.play("HELLO");
  // An Enter that comes well after the last key, and so would start another game.
  await page.evaluate(() => dispatchEvent(Object.defineProperty(new KeyboardEvent("keydown", { key: "Enter" }), "timeStamp", { value: performance.now() + 1000 })));
  await expect(game.key("H")).toHaveAttribute("data-state", "correct");
  await expect(game.key("H")).not.toHaveAttribute("data-colour", "correct");
  await expect(game.message).toBeEmpty();
  await expect(page.locator(".ending")).toBeHidden();

  await letTurn();
  await expect(game.message).toHaveText("You win!");
  await expect(game.button("Play again")).toBeVisible();
  await expect(game.key("H")).toHaveAttribute("data-colour", "correct");
  await expect(game.key("H")).toBeHidden();
  await game.expectRow(0, "HELLO", "CCCCC");
});

test("a game that was over when it loaded shows its ending without a wait", async ({ game, page }) => {
  const id = await game.api.play({ secret: "hello" }, "HELLO");
  await holdTiles(page);
  await page.goto(`/?game=${id}`);
  await expect(game.message).toHaveText("You win!");
});
