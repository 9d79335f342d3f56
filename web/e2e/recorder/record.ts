// Plays a released binary's page and saves what it stored, for released-storage.spec.ts to open in every later page.
// That test expects the words and settings used here from old samples too, so add to them but never change them.

import { daysAgo } from "../../testing/dates";
import { operatorKey } from "../../testing/server";
import { openEditor } from "../support/editor";
import { expect, test } from "../support/fixtures";
import { GamePage } from "../support/game-page";
import { apiRoute, disconnect, guessRoute } from "../support/network";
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

/** Plays a word in today's daily, and returns the player whom that made. */
async function beginPlaying(game: GamePage) {
  await game.visit();
  await game.play("JUMPS");
  return game.player;
}

/** A player who has changed every setting loses the connection in a practice game. */
async function unsentGuess(game: GamePage): Promise<InterruptedBrowser> {
  const { page } = game;
  await game.visit();
  await game.click("Settings");
  await game.field("Page text").selectOption("en");
  await game.load(() => game.field("Language").selectOption("fr"), /\/puzzles\/daily/);
  await game.field("Letters").selectOption("4");
  await game.field("Attempts").selectOption("8");
  await game.closeDialogs();
  await game.choose("Hard", "Any four letters", "Dark", "High contrast");
  await game.click("Settings");
  await game.field("Keyboard").selectOption("alphabetical");
  await game.field("Page text").selectOption("fr");
  await game.click("Fermer");

  const { id } = await game.load(() => game.button("Libre").click());
  await game.click("Indice");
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
  const [{ id }] = await game.player.games();
  await loseReplies(game, guessRoute);
  const idempotencyKey = await keyOfRequest(game, guessRoute, () => game.submit("ZESTS"));
  await expect.poll(() => game.player.guessesIn(id)).toEqual(["JUMPS", "ZESTS"]);
  return { idempotencyKey, ...(await captureStorage(game.page, { token: String(game.token), game: id, daily: daily.id, today })) };
}

/** The server replaces the player's token, but the new one never comes. */
async function unansweredTokenChange(game: GamePage): Promise<InterruptedBrowser> {
  const daily = await game.visit();
  await game.play("JUMPS");
  const { player } = game;
  const [{ id }] = await player.games();
  await loseReplies(game, "**/players/me/token");
  await game.menu("Player");
  await game.click("Your devices", "Sign out everywhere else");
  const idempotencyKey = await keyOfRequest(game, "**/players/me/token", () => game.click("Sign out"));
  await expect.poll(player.isSignedIn).toBe(false);
  return { idempotencyKey, ...(await captureStorage(game.page, { token: String(player.token), game: id, daily: daily.id, today })) };
}

/** A player gives up a practice game without a connection. */
async function unsentResignation(game: GamePage) {
  const id = await game.open();
  await game.play("JUMPS");
  await disconnect(game.page, apiRoute);
  await game.menu("Give up");
  await game.click("Give up");
  await expect(game.page.getByText("You gave up.")).toBeVisible();
  return captureStorage(game.page, { game: id });
}

/** A newcomer turns to the daily without a connection, and enters a word although it has never loaded. */
async function wordOnBlankBoard(game: GamePage) {
  const id = await game.open();
  await disconnect(game.page, apiRoute);
  await game.click("Daily");
  await expect(game.message).toContainText("reach the server");
  await game.submit("JUMPS");
  return captureStorage(game.page, { game: id, today });
}

/** The server takes a pairing code, but the token never comes. */
async function unansweredSignIn(game: GamePage): Promise<InterruptedBrowser> {
  const player = await game.api.newPlayer();
  const code = await player.pairingCode();
  await loseReplies(game, "**/sign-in");
  const idempotencyKey = await keyOfRequest(game, "**/sign-in", () => game.page.goto(`${game.url}/#pair=${code}`));
  await expect.poll(player.devices).toHaveLength(2);
  return { idempotencyKey, ...(await captureStorage(game.page, { code: code.replace("-", "") })) };
}

/** The server deletes the player, but its reply never comes. */
async function unansweredDeletion(game: GamePage) {
  const player = await beginPlaying(game);
  await game.page.route("**/players/me", (route) => (route.request().method() === "DELETE" ? route.fetch() : route.fallback()));
  await game.menu("Player");
  await game.click("Delete everything", "Delete everything");
  await expect.poll(player.isSignedIn).toBe(false);
  return captureStorage(game.page, { token: String(player.token) });
}

/** Another device signs this one out, and the player closes the banner that says so. */
async function signedOut(game: GamePage) {
  await (await beginPlaying(game)).signOutFromAfar();
  await game.page.reload();
  await game.click("OK");
  return captureStorage(game.page, {});
}

/** A player who would not sign a challenge opens a group's link, and has yet to join. */
async function invited(game: GamePage) {
  await game.visit();
  await game.menu("Challenge a friend");
  await game.field("Your word").fill("hello");
  await game.click("Create link", "No thanks");
  const { group } = await game.api.newGroup();
  await game.page.goto(`${game.url}/#join=${group.invite_code}`);
  await expect(game.button("Join")).toBeVisible();
  return captureStorage(game.page, { token: String(game.token), code: group.invite_code });
}

/** The operator has unlocked the editor's page. */
async function editor({ page, url }: GamePage) {
  await openEditor(page, `${url}/admin`);
  return captureStorage(page, { key: operatorKey });
}

test("record what the released page stores", async ({ browser, startServer }) => {
  const release = process.env.RELEASE_NAME ?? "";
  if (!/^\w[\w.-]*$/.test(release)) throw new Error("Usage: npm run record-release -- RELEASED_BINARY RELEASE_NAME");
  const { url } = await startServer({ flags: ["--allow-variants", "--operator-key", operatorKey] });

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
