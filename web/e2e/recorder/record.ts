// Plays a released binary's page and saves what it stored, for released-storage.spec.ts to open in every later page.
// That test expects the words and settings used here from old samples too, so add to them but never change them.

import { expect, test } from "../support/fixtures";
import { GamePage } from "../support/game-page";
import { disconnect, guessRoute } from "../support/network";
import { pressInDialog } from "../support/player";
import { captureStorage, writeSample, type SavedBrowser } from "../support/samples";

/** Does something that sends a matching request, and returns that request's idempotency key. */
async function keyOfRequest({ page }: GamePage, url: string, action: () => Promise<unknown>) {
  const sent = page.waitForRequest(url);
  await action();
  return (await sent).headers()["idempotency-key"];
}

/** Lets the server handle matching requests, but never gives the page their replies. */
function loseReplies({ page }: GamePage, url: string) {
  return page.route(url, (route) => route.fetch());
}

/** A player who has changed every setting loses the connection in a practice game. */
async function unsentGuess(game: GamePage): Promise<SavedBrowser> {
  const { page } = game;
  await game.visit();
  await game.button("Settings").click();
  await game.field("Page text").selectOption("en");
  await game.loadPuzzle(() => game.field("Language").selectOption("fr"));
  await game.field("Letters").selectOption("4");
  await game.field("Attempts").selectOption("8");
  await game.closeDialog();
  await game.choose("Hard", "Any four letters", "Dark", "High contrast");
  await game.button("Settings").click();
  await game.field("Keyboard").selectOption("alphabetical");
  await game.field("Page text").selectOption("fr");
  await game.button("Fermer").click();

  const { id } = await game.load(() => game.button("Libre").click());
  await game.button("Indice").click();
  await expect(page.getByRole("button", { name: /^Essayez/ })).toBeVisible();
  await disconnect(page);
  const idempotencyKey = await keyOfRequest(game, guessRoute, () => game.submit("WXYZ"));
  await game.type("AB");
  await game.expectRow(1, "AB");
  return { idempotencyKey, ...(await captureStorage(page, { token: String(game.token), game: id })) };
}

/** A newcomer enters the daily's first word without a connection, so the server has neither a player nor a game. */
async function unsentFirstGuess(game: GamePage): Promise<SavedBrowser> {
  const { page } = game;
  const daily = await game.visit();
  await disconnect(page, "**/players");
  await game.submit("JUMPS");
  await expect(page.getByText("reach the server")).toBeVisible();
  const storage = await captureStorage(page, { daily: daily.id });

  // The key shows on the network only once the connection is back.
  const idempotencyKey = await keyOfRequest(game, guessRoute, () => page.unrouteAll());
  return { idempotencyKey, ...storage };
}

/** The daily's second guess reaches the server, but its reply never comes. */
async function unansweredGuess(game: GamePage): Promise<SavedBrowser> {
  const daily = await game.visit();
  await game.play("JUMPS");
  const [{ id }] = await game.client.games();
  await loseReplies(game, guessRoute);
  const idempotencyKey = await keyOfRequest(game, guessRoute, () => game.submit("ZESTS"));
  await expect.poll(() => game.storedGuesses(id)).toEqual(["JUMPS", "ZESTS"]);
  return { idempotencyKey, ...(await captureStorage(game.page, { token: String(game.token), game: id, daily: daily.id })) };
}

/** The server replaces the player's token, but the new one never comes. */
async function unansweredTokenChange(game: GamePage): Promise<SavedBrowser> {
  const daily = await game.visit();
  await game.play("JUMPS");
  const { client } = game;
  const [{ id }] = await client.games();
  await loseReplies(game, "**/players/me/token");
  await game.menu("Player");
  await pressInDialog(game, "Your devices", "Sign out everywhere else");
  const idempotencyKey = await keyOfRequest(game, "**/players/me/token", () => pressInDialog(game, "Sign out"));
  await expect.poll(async () => (await client.send("GET", "/players/me")).status()).toBe(401);
  return { idempotencyKey, ...(await captureStorage(game.page, { token: String(client.token), game: id, daily: daily.id })) };
}

test("record what the released page stores", async ({ browser, startServer }) => {
  const release = process.env.RELEASE_NAME ?? "";
  if (!/^\w[\w.-]*$/.test(release)) throw new Error("Usage: npm run record-release -- RELEASED_BINARY RELEASE_NAME");
  const { url } = await startServer("--allow-variants");

  async function inNewBrowser(situation: (game: GamePage) => Promise<SavedBrowser>) {
    const context = await browser.newContext();
    const saved = await situation(new GamePage(await context.newPage(), url));
    await context.close();
    return saved;
  }

  writeSample(release, {
    unsentGuess: await inNewBrowser(unsentGuess),
    unsentFirstGuess: await inNewBrowser(unsentFirstGuess),
    unansweredGuess: await inNewBrowser(unansweredGuess),
    unansweredTokenChange: await inNewBrowser(unansweredTokenChange),
  });
});
