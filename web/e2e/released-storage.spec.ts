// What any release stored in a browser must open whole in today's page. Each test puts a real server in the state
// that the recording left it in (see recorder/record.ts), restores the browser's storage and opens the page.

import { daysAgo } from "../testing/dates";
import { operatorKey } from "../testing/server";
import { dayOf } from "./support/editor";
import { expect, test } from "./support/fixtures";
import type { GamePage } from "./support/game-page";
import { apiRoute, disconnect } from "./support/network";
import { readSamples, restoreStorage, type SavedBrowser } from "./support/samples";

const samples = readSamples();
// These rules are for French, so the page that has them speaks French.
const chosenRules = { language: "fr", word_length: 4, max_attempts: 8, difficulty: "hard", dictionary: false };

async function restorePractice(game: GamePage, saved: SavedBrowser) {
  const player = await game.api.newPlayer("Ada");
  const challenge = await player.post("/puzzles", { secret: "hello" });
  const id = await player.play({ ...chosenRules, secret: "loup" });
  await restoreStorage(game.page, game.url, saved, { token: String(player.token), game: id, challenge: challenge.id });
  return { player, challenge, id };
}

async function restoreDaily(game: GamePage, saved: SavedBrowser) {
  const player = await game.api.newPlayer();
  const daily = await game.api.daily();
  const id = await player.play({ puzzle_id: daily.id }, "JUMPS");
  await restoreStorage(game.page, game.url, saved, { token: String(player.token), game: id, daily: daily.id });
  return { player, id };
}

test("the first release has a sample", () => {
  expect(samples.map(({ release }) => release)).toContain("5aa7c3a");
});

for (const { release, sample } of samples) {
  test.describe(`a browser that ran release ${release}`, () => {
    test("keeps its player, its settings and its unsent guess", async ({ page, gameOn }) => {
      const game = await gameOn({ flags: ["--allow-variants"] });
      const { player, id } = await restorePractice(game, sample.unsentGuess);
      const sent = game.watchGuesses();
      await page.goto(game.url);

      await game.expectRow(0, "WXYZ", "AAAA");
      await game.expectRow(1, "AB", "");
      expect(sent).toMatchObject([{ guess: "WXYZ", key: sample.unsentGuess.idempotencyKey }]);
      expect(await game.player.guessesIn(id)).toEqual(["WXYZ"]);

      expect(game.token).toBe(player.token);
      await game.menu("Joueur");
      await expect(game.field("Nom")).toHaveValue("Ada");
      await game.click("Fermer");

      await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
      await expect(page.locator("html")).toHaveAttribute("data-contrast", "high");
      await game.menu("Nouvelle partie");
      expect(await game.load(() => game.button("Changer de mot").click())).toMatchObject(chosenRules);
    });

    test("finds its practice game and its challenges in a new tab", async ({ gameOn }) => {
      const first = await gameOn({ flags: ["--allow-variants"] });
      const { challenge, id } = await restorePractice(first, sample.unsentGuess);
      const game = await first.newTab();
      await game.visit();
      expect((await game.load(() => game.button("Libre").click())).id).toBe(id);

      await game.menu("Défier un ami");
      await game.dialog.getByRole("button", { name: /^HELLO/ }).click();
      await expect(game.field("Lien")).toHaveValue(`${game.url}/?puzzle=${challenge.id}`);
    });

    test("keeps no challenge's word once its player is deleted", async ({ page, gameOn }) => {
      const game = await gameOn({ flags: ["--allow-variants"] });
      await restorePractice(game, sample.unsentGuess);
      await page.goto(game.url);
      await game.menu("Joueur");
      await game.click("Tout supprimer", "Tout supprimer");
      await expect(page.getByText("Tout a été supprimé")).toBeVisible();
      expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("hello");
    });

    test("sends the first guess of a daily that it had not begun", async ({ game, page }) => {
      await restoreStorage(page, game.url, sample.unsentFirstGuess, { daily: (await game.api.daily()).id });
      const sent = game.watchGuesses();
      await page.goto("/");
      await expect(game.scoredTiles).toHaveCount(5);
      expect(sent).toMatchObject([{ guess: "JUMPS", key: sample.unsentFirstGuess.idempotencyKey }]);
    });

    test("does not send again a guess that had arrived", async ({ game, page }) => {
      const { player, id } = await restoreDaily(game, sample.unansweredGuess);
      await player.post(`/games/${id}/guesses`, { guess: "ZESTS" });
      const sent = game.watchGuesses();
      await page.goto("/");
      await expect(game.scoredTiles).toHaveCount(10);
      await game.type("A");
      await game.expectRow(2, "A", "");
      expect(sent).toEqual([]);
    });

    test("recovers a new token whose reply was lost", async ({ game, page, request }) => {
      const { player } = await restoreDaily(game, sample.unansweredTokenChange);
      const headers = { Authorization: `Bearer ${player.token}`, "Idempotency-Key": sample.unansweredTokenChange.idempotencyKey };
      const replaced = await request.post("/players/me/token", { headers });
      await page.goto("/");
      await expect.poll(() => game.token).toBe((await replaced.json()).token);
      await game.expectRow(0, "JUMPS");
    });

    const { later } = sample;
    if (!later) return;

    test("shows its board and its keyboard without a connection", async ({ game, page }) => {
      await restoreStorage(page, game.url, sample.unsentGuess, { token: "unused", game: crypto.randomUUID() });
      await disconnect(page, apiRoute);
      await page.goto("/");
      await game.expectRow(0, "WXYZ");
      await expect(game.rows).toHaveCount(chosenRules.max_attempts);
      await expect(page.locator("button[data-key]").nth(1)).toHaveText("B");
    });

    test("gives up the game that it could not", async ({ game, page }) => {
      const id = await game.api.play({ secret: "hello" }, "JUMPS");
      await restoreStorage(page, game.url, later.unsentResignation, { game: id });
      await page.goto(`/?game=${id}`);
      await expect(game.message).toContainText("You lost!");
    });

    test("sends a word that was entered before the daily had loaded", async ({ game, page }) => {
      await restoreStorage(page, game.url, later.wordOnBlankBoard, { game: await game.api.play({ secret: "hello" }) });
      await page.goto("/");
      await game.click("Daily");
      await expect(game.scoredTiles).toHaveCount(5);
      await game.expectRow(0, "JUMPS");
    });

    test("finishes a sign-in whose reply was lost", async ({ game, page, request }) => {
      const code = await (await game.api.newPlayer()).pairingCode();
      const headers = { "Idempotency-Key": later.unansweredSignIn.idempotencyKey };
      const signedIn = await request.post("/sign-in", { headers, data: { pairing_code: code } });
      await restoreStorage(page, game.url, later.unansweredSignIn, { code: code.replace("-", "") });
      await page.goto("/");
      await expect.poll(() => game.token).toBe((await signedIn.json()).token);
    });

    test("knows that its player was deleted, and not signed out", async ({ game, page }) => {
      const player = await game.api.newPlayer();
      await player.delete("/players/me");
      await restoreStorage(page, game.url, later.unansweredDeletion, { token: String(player.token) });
      await page.goto("/");
      await expect(page.getByText("Everything has been deleted")).toBeVisible();
    });

    test("remembers that it was signed out, with the banner closed", async ({ game, page }) => {
      await restoreStorage(page, game.url, later.signedOut, {});
      await game.visit();
      await expect(page.getByText("Sign in to get your games back")).toHaveCount(0);
      await game.menu("Player");
      await expect(game.dialog).toContainText("signed out");
    });

    test("keeps its invitation, and does not ask again for a name that was declined", async ({ game, page }) => {
      const { group } = await game.api.newGroup();
      const player = await game.api.newPlayer();
      await restoreStorage(page, game.url, later.invited, { token: String(player.token), code: group.invite_code });
      await page.goto("/");
      await expect(game.button("Join")).toBeVisible();
      await game.closeDialogs();

      await game.menu("Challenge a friend");
      const read = page.waitForResponse("**/players/me");
      await game.click("Create link");
      await read;
      await expect(game.field("Link")).toBeVisible();
      await expect(game.field("Sign it with your name")).toHaveCount(0);
    });

    test("keeps the editor's page unlocked", async ({ page, startServer }) => {
      const { url } = await startServer({ flags: ["--operator-key", operatorKey] });
      await restoreStorage(page, url, later.editor, { key: operatorKey });
      await page.goto(`${url}/admin`);
      await expect(dayOf(page, daysAgo(0))).toContainText("Empty");
    });

    test.describe("with no player", () => {
      test.use({ firstVisit: true });

      test("is not told again how to play", async ({ game, page }) => {
        await restoreStorage(page, game.url, later.signedOut, {});
        await game.visit();
        await expect(page.getByRole("region", { name: "How to play" })).toHaveCount(0);
      });
    });
  });
}
