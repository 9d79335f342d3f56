import { expect, test } from "vitest";
import { api, beginPlaying, like, visit } from "../../../testing/page";

const games = (page) => page.textsOf("listitem");

async function openPastGames(player?) {
  const page = await visit("/", { player });
  await page.menu("Past games");
  return page;
}

test("with no games there is nothing to filter, and no player is made", async () => {
  const page = await openPastGames();
  expect(page.dialog).toHaveTextContent("No games yet");
  expect(page.textsOf("combobox")).toEqual([]);
  expect(page.token).toBeUndefined();
});

test("each game says its kind, its language, how it ended and its hints, and the filters work together", async () => {
  const player = await api.newPlayer();
  const hinted = await player.play({ secret: "crane" });
  await player.post(`/games/${hinted}/hints`);
  await player.guess(hinted, "CRANE");
  await player.play({ language: "es", secret: "señor" }, "PLAYA", "CIELO", "GORRO", "ABRIL", "MUNDO", "NOCHE");
  await player.resign(await player.playPuzzle(await api.newChallenge(), "WORLD"));
  await player.playPuzzle(await api.daily(), "JUMPS");

  const page = await openPastGames(player);
  expect(games(page)).toEqual(
    like(/^Daily \d+ In play .* · English$/, /^Challenge HELLO Gave up .* · English$/, /^Practice SEÑOR X\/6 .* · Español$/, /^Practice CRANE 1\/6 .* · English · 1 hint$/),
  );
  await page.select("Result", "Lost");
  expect(games(page)).toEqual(like("HELLO", "SEÑOR"));
  await page.select("Kind", "Practice");
  expect(games(page)).toEqual(like("SEÑOR"));
  await page.select("Language", "English");
  expect(page.dialog).toHaveTextContent("No games match");
  await page.select("Result", "All");
  expect(games(page)).toEqual(like("CRANE"));
});

test("a language's games are found behind a whole page of another's", async () => {
  const player = await api.newPlayer();
  await player.play({ language: "es", secret: "señor" }, "SEÑOR");
  await Promise.all(Array.from({ length: 101 }, () => player.play({})));
  const page = await openPastGames(player);
  await page.select("Language", "Español");
  expect(games(page)).toEqual(like("SEÑOR"));
});

test("games come a page at a time, newest first, and open", async () => {
  const player = await api.newPlayer();
  await player.play({ secret: "crane" }, "WORLD", "CRANE");
  // Never played, so never listed.
  await player.play({});
  for (let count = 0; count < 20; count++) await player.play({ secret: "hello" }, "HELLO");
  const page = await openPastGames(player);
  expect(games(page)).toHaveLength(20);
  await page.click(/more/i);
  expect(games(page)).toHaveLength(21);
  expect(games(page).at(-1)).toContain("CRANE");
  expect(page.hasButton(/more/i)).toBe(false);
  await page.click(/CRANE/);
  expect(page.board[1]).toBe("CRANE CCCCC");
});

test("Back leaves a past game for the game that was on the board", async () => {
  const page = await visit();
  await page.win("JUMPS");
  await page.click("Practice");
  await page.play("ZESTS");
  await page.menu("Past games", /^Daily/);
  expect(page.played[0]).toBe("JUMPS");
  await page.go(-1);
  expect(page.played).toEqual(["ZESTS"]);
  expect(page.url).toBe(`${api.url}/`);
});

test("a slow reply is said to be loading, but not at once", async () => {
  const page = await beginPlaying();
  const release = page.network.holdReplies(/\/players\/me\/games/);
  await page.menu("Past games");
  expect(page.text).not.toContain("Loading…");
  await page.wait(1000);
  expect(page.textsOf("status")).toEqual(["Loading…"]);
  await release();
  expect(games(page)).toHaveLength(1);
  expect(page.text).not.toContain("Loading…");
});
