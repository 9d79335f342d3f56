// Which game is on the board: after the menu, the switch of mode, a link, a reload or another tab.

import { expect, test } from "vitest";
import { api, beginPlaying, daysAgo, openGame, openPractice, servers, startServer, visit } from "../../testing/page";

test("practice is one tap away, and each keeps its game", async () => {
  const page = await beginPlaying();
  await page.click("Practice");
  const practice = page.game;
  expect(page.button("Practice")).toBePressed();
  expect(page.button("Daily")).toHaveAttribute("aria-pressed", "false");
  await page.play("ZESTS");
  await page.click("Daily");
  expect(page.played).toEqual(["JUMPS"]);
  await page.click("Practice");
  expect(page.played).toEqual(["ZESTS"]);
  expect(await page.player.games()).toMatchObject([{ id: practice.id }, { kind: "daily" }]);
});

test("a new game during play asks first", async () => {
  const page = await openGame();
  const first = page.game;
  await page.play("WORLD");
  await page.type("ab");
  await page.menu("New game", "Close");
  expect(page.board).toEqual(["WORLD APACA", "AB"]);

  await page.menu("New game", "Start new game");
  expect(page.board).toEqual([]);
  expect(page.key("L")).not.toHaveAttribute("data-state");
  await page.play("JUMPS");
  expect(await page.player.guessesIn(page.game.id)).toEqual(["JUMPS"]);
  expect(await api.guessesIn(first.id)).toEqual(["WORLD"]);
});

test("giving up asks first, then shows the secret, and a reload says how the game ended", async () => {
  const page = await openGame();
  await page.play("WORLD");
  await page.menu("Give up");
  expect(await api.get(`/games/${page.game.id}`)).toMatchObject({ status: "incomplete" });
  await page.click("Give up");
  expect(page.message).toBe("You lost! HELLO");
  expect(page.dialog).toBeNull();
  await page.reload();
  expect(page.textsOf("status")).toContain("You lost! HELLOYou gave up");
});

test("the question about giving up closes if the board changes under it", async () => {
  const page = await visit();
  await page.menu("Give up");
  await page.wait(24 * 3_600_000);
  await page.setVisibility("visible");
  expect(page.dialog).toBeNull();
});

test("play again starts a game that a reload keeps", async () => {
  const page = await openGame();
  const first = page.game;
  await page.play("HELLO");
  await page.click("Play again");
  const next = page.game;
  expect(next.id).not.toBe(first.id);
  expect(page.message).toBe("");
  await page.play("JUMPS");
  await page.reload();
  expect(page.played).toEqual(["JUMPS"]);
  expect(page.game.id).toBe(next.id);
});

test("the daily's ending leads back to an unfinished practice game", async () => {
  const page = await openPractice();
  await page.play("JUMPS");
  await page.click("Daily");
  await page.win();
  await page.click("Practice game");
  expect(page.played).toEqual(["JUMPS"]);
});

test("a later visit finds the same practice game, and a reload keeps it when another tab has started a new one", async () => {
  const page = await openPractice();
  await page.play("JUMPS");
  const other = await page.newTab();
  await other.click("Practice");
  expect(other.played).toEqual(["JUMPS"]);
  await other.menu("New game", "Start new game");
  expect(other.board).toEqual([]);
  await page.reload();
  expect(page.played).toEqual(["JUMPS"]);
});

test("a game that expires during play offers a new one", async () => {
  const server = await startServer({ flags: ["--game-ttl", "1s"] });
  const page = await openGame({}, { server });
  const { id } = page.game;
  await expect.poll(async () => (await server.send("GET", `/games/${id}`)).status).toBe(404);
  await page.submit("WORLD");
  await page.click("Start new game");
  expect(page.game.id).not.toBe(id);
});

test.each(["game", "puzzle"])("a link to an unknown %s offers a new game", async (kind) => {
  const page = await visit(`/?${kind}=..%2Fhealthz`);
  await page.click("Start new game");
  await page.play("JUMPS");
  expect(await page.player.guessesIn(page.game.id)).toEqual(["JUMPS"]);
});

test("a link to a list works in any letter case, and the list stays picked", async () => {
  const page = await openPractice({ server: servers.variants });
  await page.play("JUMPS");
  await page.goto("/?language=CLASS");
  expect(page.puzzle.language).toBe("class");
  await page.click("Practice");
  expect(page.button("Practice")).toBePressed();
  expect(page.screen.getByRole("banner")).toHaveTextContent("Year 3 spellings");
  await page.reload();
  await page.click("Daily");
  expect(page.button("Daily")).toBePressed();
  expect(page.puzzle.language).toBe("class");
});

test("a link to an unknown list says so, and Settings leads on", async () => {
  const page = await visit("/?language=nowhere");
  expect(page.alert).toContain("No such word list");
  await page.click("Settings");
  await page.select("Language", "es");
  expect(page.puzzle.language).toBe("es");
  expect(page.board).toEqual([]);
});

test("a link to a date opens that day's word, in a list if it names one, and outlasts a reload", async () => {
  const date = daysAgo(5);
  const page = await visit(`/?date=${date}`);
  expect(page.puzzle).toMatchObject({ date, language: "en" });
  await page.play("JUMPS");
  await page.reload();
  expect(page.played).toEqual(["JUMPS"]);
  await page.goto(`/?date=${date}&language=fr`);
  expect(page.puzzle.id).toBe((await api.daily(date, "fr")).id);
});

test.each(["2999-01-01", "1999-01-01", "soon"])("a link to the date %s says that it has no word", async (date) => {
  expect((await visit(`/?date=${date}`)).alert).toContain("No word for that date");
});
