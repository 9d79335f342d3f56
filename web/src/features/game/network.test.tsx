// What the page does when a request is lost or refused, whether by our server or by something on the way to it.

import { expect, test } from "vitest";
import { api, beginPlaying, GUESS, NEW_PLAYER, newBrowser, openGame, visit } from "../../../testing/page";

const PAST_GAMES = /^GET \/players\/me\/games/;
const BLOCKED = "This network is blocking the game";

const htmlPage = (status) => new Response("<h1>Access denied</h1>", { status, headers: { "Content-Type": "text/html" } });

test("a lost reply is retried with the same key and costs one attempt", async () => {
  const page = await openGame();
  page.network.loseReply(GUESS);
  await page.play("WORLD", "CRANE");
  const [lost, retry, next] = page.sentGuesses.map(({ key }) => key);
  expect(lost).toBeTruthy();
  expect(retry).toBe(lost);
  expect(next).not.toBe(lost);
  expect(await api.guessesIn(page.game.id)).toEqual(["WORLD", "CRANE"]);
});

test.each([NEW_PLAYER, /^POST \/games$/, GUESS])("a daily's first guess survives a lost reply to %s", async (request) => {
  const page = await visit();
  page.network.loseReply(request);
  await page.play("JUMPS");
  expect(await page.player.games()).toMatchObject([{ history: [{ guess: "JUMPS" }] }]);
});

test("guesses have keys where crypto.randomUUID is missing, as on plain HTTP", async () => {
  const page = await openGame();
  page.window.crypto.randomUUID = undefined;
  await page.play("WORLD", "CRANE");
  expect(new Set(page.sentGuesses.map(({ key }) => key).filter(Boolean)).size).toBe(2);
});

test("a 429 is retried no sooner than Retry-After says", async () => {
  const page = await openGame();
  page.network.routeOnce(GUESS, () => Response.json({ status: 429, code: "rate_limited" }, { status: 429, headers: { "Retry-After": "2" } }));
  await page.submit("WORLD");
  await page.wait(1950);
  expect(page.sentGuesses).toHaveLength(1);
  await page.wait(100);
  expect(page.board).toEqual(["WORLD APACA"]);
  expect(page.sentGuesses[1].key).toBe(page.sentGuesses[0].key);
});

test("a request that hangs is given up after 8 seconds, and sent again", async () => {
  const page = await openGame();
  page.network.withholdReply(GUESS);
  await page.submit("WORLD");
  await page.wait(8000);
  expect(page.message).toContain("Cannot reach the server");
  await page.wait(500);
  expect(page.board).toEqual(["WORLD APACA"]);
});

test("without a connection the page says so, keeps the word and recovers", async () => {
  const page = await openGame();
  const reconnect = page.network.disconnect();
  await page.submit("WORLD");
  expect(page.message).toContain("reach the server");
  expect(page.board).toEqual(["WORLD"]);
  await reconnect();
  expect(page.board).toEqual(["WORLD APACA"]);
  expect(page.text).not.toContain("reach the server");
  expect(await api.guessesIn(page.game.id)).toEqual(["WORLD"]);
});

test("a short word does not hide that there is no connection", async () => {
  const page = await openGame();
  page.network.disconnect();
  await page.type("world{Enter}ab{Enter}");
  expect(page.message).toBe("Not enough letters");
  expect(page.text).toContain("Cannot reach the server");
});

test("a word is sent again as soon as the browser is back online", async () => {
  const page = await openGame();
  page.network.routeOnce(GUESS, () => Promise.reject(new TypeError("Failed to fetch")));
  await page.submit("WORLD");
  expect(page.message).toContain("reach the server");
  page.window.dispatchEvent(new page.window.Event("online"));
  await page.wait(0);
  expect(page.board).toEqual(["WORLD APACA"]);
});

test("a page that cannot get its first puzzle says so and recovers", async () => {
  const page = newBrowser();
  const reconnect = page.network.disconnect(/\/puzzles\/daily/);
  await page.goto("/");
  expect(page.message).toContain("reach the server");
  await reconnect();
  await page.play("JUMPS");
});

test("a network's sign-in page counts as no connection", async () => {
  const page = await openGame();
  const relent = page.network.route(GUESS, () => htmlPage(200));
  await page.submit("WORLD");
  expect(page.message).toContain("reach the server");
  await relent();
  expect(page.board).toEqual(["WORLD APACA"]);
});

test.each([
  ["403 page", () => htmlPage(403)],
  ["empty 404", () => new Response("", { status: 404 })],
  ["404 in JSON", () => Response.json({ status: 404, code: "not_found", detail: "No upstream" }, { status: 404 })],
  ["401 problem", () => Response.json({ type: "about:blank", status: 401, code: "unauthorized" }, { status: 401, headers: { "Content-Type": "application/problem+json" } })],
])("a proxy's %s loses neither the word, the game nor the player", async (_, answer) => {
  const page = await beginPlaying();
  const { token } = page;
  const relent = page.network.route(GUESS, answer);
  await page.submit("ZESTS");
  expect(page.message).toContain(BLOCKED);
  expect(page.typed).toEqual(["ZESTS"]);
  await relent();
  expect(page.played).toEqual(["JUMPS", "ZESTS"]);
  expect(page.token).toBe(token);
  expect(await page.player.games()).toMatchObject([{ history: [{ guess: "JUMPS" }, { guess: "ZESTS" }] }]);
});

test("a proxy's 404 for a linked game is not taken for a game that is gone", async () => {
  const page = newBrowser();
  const relent = page.network.route(/^GET \/games\//, () => htmlPage(404));
  await page.goto(`/?game=${await api.play({ secret: "hello" }, "WORLD")}`);
  expect(page.message).toContain(BLOCKED);
  expect(page.text).not.toContain("This game is gone");
  await relent();
  expect(page.board).toEqual(["WORLD APACA"]);
});

test("a proxy's 403 shows in a dialog, which recovers", async () => {
  const page = await beginPlaying();
  const relent = page.network.route(PAST_GAMES, () => Response.json({ message: "Forbidden" }, { status: 403 }));
  await page.menu("Past games");
  expect(page.alert).toContain(BLOCKED);
  await relent();
  expect(page.textsOf("listitem")).toHaveLength(1);
  expect(page.textsOf("alert")).toEqual([]);
});

test("a problem that the page has never heard of gets a general sentence, and can be tried again", async () => {
  const page = await beginPlaying();
  const problem = { type: "urn:fivesix:problem:novel", code: "novel", status: 409, title: "Novel", detail: "Raw text" };
  const relent = page.network.route(PAST_GAMES, () => Response.json(problem, { status: 409 }));
  await page.menu("Past games");
  expect(page.alert).toBe("That did not work. Please try again.");
  await relent();
  await page.click("Try again");
  expect(page.textsOf("listitem")).toHaveLength(1);
});
