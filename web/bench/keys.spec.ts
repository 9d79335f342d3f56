// How long a key press takes to draw on a phone's processor, late in a game of eight boards.

import { test } from "../e2e/support/fixtures";

const CPU_SLOWDOWN = 4;
const PRESSES = 100;
const FRAME_MS = 1000 / 60;
const WORDS = ["crane", "hello", "world", "music", "table", "pizza", "ghost", "lemon"];
const WRONG = ["stare", "could", "nymph", "bring", "flock", "dwarf", "vouch", "jumps", "quilt", "zebra", "mixed", "apple"];
/** More than the page keeps, as it saves them all at each key. */
const SAVED_GAMES = 4;

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true, contextOptions: { reducedMotion: "no-preference" } });

test("the time that a key press takes", async ({ game, page, context }) => {
  for (let saved = 0; saved < SAVED_GAMES; saved++) {
    await page.goto(`/?game=${await game.api.play({ secrets: WORDS }, ...WRONG)}`);
    await game.scoredTiles.first().waitFor();
  }
  await page.waitForLoadState("networkidle");
  await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });

  // A press is sent as a frame begins, and timed until that frame's script, style, layout and paint are done.
  const times = await page.evaluate(async (presses) => {
    const taken = [];
    for (let press = 0; press < presses; press++) {
      await new Promise((resolve) => setTimeout(resolve, 150));
      await new Promise(requestAnimationFrame);
      const start = performance.now();
      document.body.dispatchEvent(new KeyboardEvent("keydown", { bubbles: true, key: press % 10 < 5 ? "a" : "Backspace" }));
      await scheduler.postTask(() => {}, { priority: "user-blocking" });
      taken.push(performance.now() - start);
    }
    return taken.sort((a, b) => a - b);
  }, PRESSES);

  const [median, p95] = [0.5, 0.95].map((share) => times[Math.floor(PRESSES * share)]);
  console.log(`a key press: ${median.toFixed(1)} ms, and ${p95.toFixed(1)} ms at p95; the target, one frame, is ${p95 <= FRAME_MS ? "met" : "MISSED"}`);
});
