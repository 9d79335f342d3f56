import { describe, expect, test } from "vitest";
import { api, openGame, openPractice, servers, visit } from "../../../testing/page";

describe.each([
  ["Hard", { difficulty: "hard" }],
  ["Ultra", { difficulty: "ultra" }],
  ["Any five letters", { dictionary: false }],
])("%s", (choice, rules) => {
  test("applies at once before the first guess", async () => {
    const page = await openPractice();
    await page.choose(choice);
    await page.play("JUMPS");
    expect((await page.player.games())[0]).toMatchObject({ ...rules, history: [{ guess: "JUMPS" }] });
  });

  test("chosen on the daily, reaches a practice game that is waiting empty", async () => {
    const page = await openPractice();
    await page.click("Daily");
    await page.choose(choice);
    await page.click("Practice");
    await page.play("JUMPS");
    expect((await page.player.games())[0]).toMatchObject({ ...rules, kind: "practice", history: [{ guess: "JUMPS" }] });
  });
});

test("rules chosen during play wait for the next game, even after a reload", async () => {
  const page = await openGame();
  await page.play("WORLD");
  await page.choose("Hard", "Any five letters");
  await page.reload();
  await page.play("CRANE", "HELLO");
  await page.click("Play again");
  expect(page.game).toMatchObject({ difficulty: "hard", dictionary: false });
});

test("choosing rules does not replace a game opened from a link", async () => {
  const page = await openGame();
  const { id } = page.game;
  await page.choose("Hard");
  await page.play("WORLD");
  expect(await api.guessesIn(id)).toEqual(["WORLD"]);
});

test("choosing rules does not replace a game in play that is still loading, which is said to keep its difficulty", async () => {
  const page = await openPractice();
  await page.play("JUMPS");
  const release = page.network.holdReplies(/^GET \/games\//);
  await page.reload();
  await page.choose("Hard");
  await release();
  expect(page.played).toEqual(["JUMPS"]);
  await page.click("Settings");
  expect(page.dialog).toHaveTextContent("The game on the board stays Normal.");
});

test("the choices that the daily ignores say so", async () => {
  const page = await visit();
  await page.click("Settings");
  expect(page.field(/Any five letters/).closest("section")).toHaveTextContent("They do not apply to the daily.");
});

test("without variants there is no choice of size, and another language empties the row", async () => {
  const page = await openPractice();
  await page.type("ab");
  await page.click("Settings");
  expect(page.hasField(/Letters|Attempts/)).toBe(false);
  await page.select("Language", "es");
  expect(page.game.language).toBe("es");
  expect(page.key("Ñ")).toBeVisible();
  expect(page.board).toEqual([]);
});

test("a chosen size is kept, and gives way in a language that lacks it", async () => {
  const page = await openPractice({ server: servers.variants });
  await page.click("Settings");
  await page.select("Letters", "4");
  await page.select("Attempts", "9");
  expect(page.hasField(/Any four letters/)).toBe(true);
  await page.reload();
  await page.click("Settings");
  await page.select("Language", "long");
  expect(page.game).toMatchObject({ word_length: 6, max_attempts: 9 });
  expect([page.all("[data-row]").length, page.all("[data-tile]").length]).toEqual([9, 54]);
  await page.select("Language", "fr");
  expect(page.game).toMatchObject({ word_length: 4, max_attempts: 9 });
});

test("saved choices that are no longer on offer fall back quietly", async () => {
  const usual = { language: "en", word_length: 5, max_attempts: 6 };
  const page = await visit("/", { settings: { language: "gone", wordLength: 7, maxAttempts: 10 } });
  expect(page.puzzle).toMatchObject(usual);
  expect(page.message).toBe("");
  await page.click("Practice");
  expect(page.game).toMatchObject(usual);
  expect(page.message).toBe("");
});
