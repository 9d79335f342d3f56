// What the page says when a request is refused, whether by our server or by something on the way to it.

import type { Page, Route } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { disconnect, guessRoute } from "./support/network";

type Answer = Parameters<Route["fulfill"]>[0];

/** Answers in the server's place until the returned function is called. */
async function intercept(page: Page, url: string | RegExp, answer: Answer) {
  let intercepting = true;
  await page.route(url, (route) => (intercepting ? route.fulfill(answer) : route.continue()));
  return () => void (intercepting = false);
}

const html = { contentType: "text/html", body: "<h1>Access denied</h1>" };
const proxyAnswers: Record<string, Answer> = {
  "403 page": { status: 403, ...html },
  "empty 404": { status: 404, body: "" },
  "404 in JSON": { status: 404, json: { status: 404, code: "not_found", detail: "No upstream" } },
  "401 problem": { status: 401, contentType: "application/problem+json", json: { type: "about:blank", status: 401, code: "unauthorized" } },
};

for (const [name, answer] of Object.entries(proxyAnswers)) {
  test(`a proxy's ${name} loses neither the word, the game nor the player`, async ({ game, page }) => {
    await game.visit();
    await game.play("JUMPS");
    const { token } = game;
    const relent = await intercept(page, guessRoute, answer);
    await game.submit("ZESTS");
    await expect(game.message).toContainText("This network is blocking the game");
    await game.expectRow(1, "ZESTS", "");
    relent();
    await expect(game.scoredTiles).toHaveCount(10);
    expect(game.token).toBe(token);
    expect(await game.client.games()).toMatchObject([{ history: [{ guess: "JUMPS" }, { guess: "ZESTS" }] }]);
  });
}

test("a proxy's 404 for a linked game is not taken for a game that is gone", async ({ game, page }) => {
  const id = await game.client.play({ secret: "hello" }, "WORLD");
  const relent = await intercept(page, "**/games/*", { status: 404, ...html });
  await page.goto(`/?game=${id}`);
  await expect(game.message).toContainText("This network is blocking the game");
  await expect(page.getByText("This game is gone")).toHaveCount(0);
  relent();
  await game.expectRow(0, "WORLD", "APACA");
});

test("a proxy's 403 shows in a dialog, which recovers", async ({ game, page }) => {
  await game.visit();
  await game.play("JUMPS");
  const relent = await intercept(page, "**/players/me/games*", { status: 403, json: { message: "Forbidden" } });
  await game.menu("Past games");
  await expect(game.dialog.getByRole("alert")).toContainText("This network is blocking the game");
  relent();
  await expect(game.dialog.getByRole("listitem")).toHaveCount(1);
  await expect(game.dialog.getByRole("alert")).toHaveCount(0);
});

test("a network's sign-in page counts as no connection", async ({ game, page }) => {
  await game.open();
  const relent = await intercept(page, guessRoute, { status: 200, ...html });
  await game.submit("WORLD");
  await expect(game.message).toContainText("reach the server");
  relent();
  await game.expectRow(0, "WORLD", "APACA");
});

test("a word is sent again as soon as the browser is back online", async ({ game, page }) => {
  await page.clock.install();
  await game.open();
  const reconnect = await disconnect(page);
  // With the clock stopped, no wait between tries can end by itself.
  await page.clock.pauseAt(Date.now() + 60_000);
  await game.submit("WORLD");
  await expect(game.message).toContainText("reach the server");
  reconnect();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await game.expectRow(0, "WORLD", "APACA");
});

test("a problem that the page has never heard of gets a general sentence, and can be tried again", async ({ game, page }) => {
  await game.visit();
  await game.play("JUMPS");
  const json = { type: "urn:fivesix:problem:novel", code: "novel", status: 409, title: "Novel", detail: "Raw text" };
  const relent = await intercept(page, "**/players/me/games*", { status: 409, json });
  await game.menu("Past games");
  await expect(game.dialog.getByRole("alert")).toHaveText("That did not work. Please try again.");
  relent();
  await game.button("Try again").click();
  await expect(game.dialog.getByRole("listitem")).toHaveCount(1);
});
