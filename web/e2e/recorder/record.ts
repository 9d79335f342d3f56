// Plays a released binary's page and saves what it stored, for released-storage.spec.ts to open in every later page.
// That test expects the words and settings used here from old samples too, so add to them but never change them.

import { Editor, KEY } from "../support/admin";
import { daysAgo } from "../support/dates";
import { expect, test } from "../support/fixtures";
import { GamePage } from "../support/game-page";
import { foundGroup, linkTo } from "../support/groups";
import { disconnect, goOffline, guessRoute } from "../support/network";
import { askForChallenge, beginPlaying, codeFor, devicesOf, pressInDialog, signOutFromAfar, statusOf } from "../support/player";
import { captureStorage, writeSample, type InterruptedBrowser } from "../support/samples";

// A board of today's daily must be today's when it is restored, so its date is a placeholder too.
const today = daysAgo(0);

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
async function unsentGuess(game: GamePage): Promise<InterruptedBrowser> {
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
async function unsentFirstGuess(game: GamePage): Promise<InterruptedBrowser> {
  const { page } = game;
  const daily = await game.visit();
  await disconnect(page, "**/players");
  await game.submit("JUMPS");
  await expect(page.getByText("reach the server")).toBeVisible();
  const storage = await captureStorage(page, { daily: daily.id, today });

  // The key shows on the network only once the connection is back.
  const idempotencyKey = await keyOfRequest(game, guessRoute, () => page.unrouteAll());
  return { idempotencyKey, ...storage };
}

/** The daily's second guess reaches the server, but its reply never comes. */
async function unansweredGuess(game: GamePage): Promise<InterruptedBrowser> {
  const daily = await game.visit();
  await game.play("JUMPS");
  const [{ id }] = await game.client.games();
  await loseReplies(game, guessRoute);
  const idempotencyKey = await keyOfRequest(game, guessRoute, () => game.submit("ZESTS"));
  await expect.poll(() => game.storedGuesses(id)).toEqual(["JUMPS", "ZESTS"]);
  return { idempotencyKey, ...(await captureStorage(game.page, { token: String(game.token), game: id, daily: daily.id, today })) };
}

/** The server replaces the player's token, but the new one never comes. */
async function unansweredTokenChange(game: GamePage): Promise<InterruptedBrowser> {
  const daily = await game.visit();
  await game.play("JUMPS");
  const { client } = game;
  const [{ id }] = await client.games();
  await loseReplies(game, "**/players/me/token");
  await game.menu("Player");
  await pressInDialog(game, "Your devices", "Sign out everywhere else");
  const idempotencyKey = await keyOfRequest(game, "**/players/me/token", () => pressInDialog(game, "Sign out"));
  await expect.poll(async () => (await client.send("GET", "/players/me")).status()).toBe(401);
  return { idempotencyKey, ...(await captureStorage(game.page, { token: String(client.token), game: id, daily: daily.id, today })) };
}

/** A player gives up a practice game without a connection. */
async function unsentResignation(game: GamePage) {
  const id = await game.open();
  await game.play("JUMPS");
  await goOffline(game.page);
  await game.menu("Give up");
  await game.button("Give up").click();
  await expect(game.page.getByText("You gave up.")).toBeVisible();
  return captureStorage(game.page, { game: id });
}

/** A newcomer turns to the daily without a connection, and enters a word although it has never loaded. */
async function wordOnBlankBoard(game: GamePage) {
  const id = await game.open();
  await goOffline(game.page);
  await game.button("Daily").click();
  await expect(game.message).toContainText("reach the server");
  await game.submit("JUMPS");
  return captureStorage(game.page, { game: id, today });
}

/** The server takes a pairing code, but the token never comes. */
async function unansweredSignIn(game: GamePage): Promise<InterruptedBrowser> {
  const player = await game.client.newPlayer();
  const code = await codeFor(player);
  await loseReplies(game, "**/sign-in");
  const idempotencyKey = await keyOfRequest(game, "**/sign-in", () => game.page.goto(`${game.api}/#pair=${code}`));
  await expect.poll(() => devicesOf(player)).toHaveLength(2);
  return { idempotencyKey, ...(await captureStorage(game.page, { code: code.replace("-", "") })) };
}

/** The server deletes the player, but its reply never comes. */
async function unansweredDeletion(game: GamePage) {
  const player = await beginPlaying(game);
  await game.page.route("**/players/me", (route) => (route.request().method() === "DELETE" ? route.fetch() : route.fallback()));
  await game.menu("Player");
  await pressInDialog(game, "Delete everything", "Delete everything");
  await expect.poll(() => statusOf(player)).toBe(401);
  return captureStorage(game.page, { token: String(player.token) });
}

/** Another device signs this one out, and the player closes the banner that says so. */
async function signedOut(game: GamePage) {
  await signOutFromAfar(await beginPlaying(game));
  await game.page.reload();
  await game.button("OK").click();
  return captureStorage(game.page, {});
}

/** A player who would not sign a challenge opens a group's link, and has yet to join. */
async function invited(game: GamePage) {
  await game.visit();
  await game.menu("Challenge a friend");
  await askForChallenge(game, "hello");
  await pressInDialog(game, "No thanks");
  const { group } = await foundGroup(game);
  await game.page.goto(linkTo(game, group));
  await expect(game.button("Join")).toBeVisible();
  return captureStorage(game.page, { token: String(game.token), code: group.invite_code });
}

/** The operator has unlocked the editor's page. */
async function editor({ page, api }: GamePage) {
  await new Editor(page, api).open();
  return captureStorage(page, { key: KEY });
}

test("record what the released page stores", async ({ browser, startServer }) => {
  const release = process.env.RELEASE_NAME ?? "";
  if (!/^\w[\w.-]*$/.test(release)) throw new Error("Usage: npm run record-release -- RELEASED_BINARY RELEASE_NAME");
  const { url } = await startServer("--allow-variants", "--operator-key", KEY);

  async function inNewBrowser<Saved>(situation: (game: GamePage) => Promise<Saved>) {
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
    later: {
      unsentResignation: await inNewBrowser(unsentResignation),
      wordOnBlankBoard: await inNewBrowser(wordOnBlankBoard),
      unansweredSignIn: await inNewBrowser(unansweredSignIn),
      unansweredDeletion: await inNewBrowser(unansweredDeletion),
      signedOut: await inNewBrowser(signedOut),
      invited: await inNewBrowser(invited),
      editor: await inNewBrowser(editor),
    },
  });
});
