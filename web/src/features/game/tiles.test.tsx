// Letters of several code points.

import { expect, test } from "vitest";
import { Client } from "../../../testing/client";
import { daysAgo, openGame, servers, startServer, textOf, visit } from "../../../testing/page";
import { runServer } from "../../../testing/server";

const open = (language: string, rules = {}) => openGame({ language, secret: null, ...rules }, { server: servers.variants });
const tiles = (page, row = 0) => [...page.all("[data-row]")[row].querySelectorAll("[data-tile]")].map(textOf).filter(Boolean);
const echo = (page) => page.textsAt("[data-echo]")[0];

test("a Croatian digraph is one tile, however it is typed, and in hard mode", async () => {
  const page = await open("hr", { difficulty: "hard" });
  await page.type("kol");
  await page.type("j");
  expect([tiles(page), echo(page)]).toEqual([["K", "O", "LJ"], "LJ"]);
  await page.tap("Backspace");
  expect([tiles(page), echo(page)]).toEqual([["K", "O"], "LJ deleted"]);
  await page.tap("LJ", "E", "N", "Enter");
  expect([page.board, page.key("LJ").dataset.state, page.key("L").dataset.state]).toEqual([["KOLJEN AAPAA"], "present", undefined]);
  await page.submit("žabac");
  expect(page.message).toBe("Guess must contain LJ");
  await page.click("Hint", /LJUBAV/);
  expect(tiles(page, 1)).toEqual(["LJ", "U", "B", "A", "V"]);
  await page.tap("Enter");
  expect(page.message).toBe("You win!");
});

test("Hindi is typed a sign at a time, even into the last tile, and pasted whole", async () => {
  const page = await open("hi");
  await page.tap("ि", ..."किताब", "Enter");
  expect([tiles(page), page.played]).toEqual([["कि", "ता", "ब"], ["किताब"]]);
  // त is in the word, though ता is not.
  expect(page.key("त").dataset.state).toBeUndefined();
  await page.tap(..."नमस्ते");
  expect(tiles(page, 1)).toEqual(["न", "म", "स्ते"]);
  await page.tap("Backspace", "Backspace", "Backspace");
  await page.user.paste(" नमस्ते\n");
  await page.tap("Enter");
  expect(await page.share()).toMatchObject({ sheet: expect.stringContaining("⬛⬛⬛\n🟩🟩🟩") });
});

test("Korean is played in jamo, and ends in syllables", async () => {
  const page = await open("ko");
  await page.user.paste("사랑");
  await page.tap("Enter");
  expect(page.board).toEqual(["ㅅㅏㄹㅏㅇ APAPA"]);
  // A Latin layout types what a Korean one has in the same places.
  await page.type("rhkwk{Enter}");
  expect(page.textsAt(".meaning b")).toEqual(["과자"]);
});

test("a challenge's word is measured in tiles", async () => {
  const page = await visit("/?language=hr", { server: servers.variants });
  await page.menu("Challenge a friend");
  await page.createChallenge("koljen");
  expect(page.textsAt(".made-challenge .word")).toEqual(["KOLJEN"]);
});

test("a daily that was stored before its list had digraphs is still won", async () => {
  const { url, folder, kill } = await runServer({ lists: { hr: { answers: ["ljubav"] } } });
  await new Client(url).get(`/puzzles/daily?language=hr&date=${daysAgo(0)}`).finally(kill);
  const server = await startServer({ folder, lists: { hr: { language: { letters: ["LJ"] } } } });
  const page = await visit("/?language=hr", { server });
  await page.play("LJUBAV");
  expect(page.board).toEqual(["LJUBAV CCCCCC"]);
});
