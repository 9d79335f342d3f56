import type { Client, Puzzle } from "./support/client";
import { expect, test } from "./support/fixtures";
import type { GamePage } from "./support/game-page";

const items = (game: GamePage) => game.dialog.getByRole("listitem");

async function openAs(game: GamePage, player: Client) {
  await game.page.addInitScript((token) => localStorage.setItem("fivesix.player", JSON.stringify({ token })), player.token);
  await game.page.goto("/");
  await game.menu("Past games");
}

/** From the newest, these are a daily in play, a challenge given up, a Spanish loss, and a win with a hint. */
async function playOneOfEach(game: GamePage) {
  const player = await game.client.newPlayer();
  const hinted = await player.play({ secret: "crane" });
  await player.post(`/games/${hinted}/hints`);
  await player.post(`/games/${hinted}/guesses`, { guess: "CRANE" });
  await player.play({ language: "es", secret: "señor" }, "PLAYA", "CIELO", "GORRO", "ABRIL", "MUNDO", "NOCHE");
  const challenge = await (await game.client.newPlayer()).post<Puzzle>("/puzzles", { secret: "hello" });
  await player.post(`/games/${await player.play({ puzzle_id: challenge.id }, "WORLD")}/resign`);
  await player.play({ puzzle_id: (await player.get<Puzzle>("/puzzles/daily")).id }, "JUMPS");
  return player;
}

test("with no games there is nothing to filter, and no player is made", async ({ game }) => {
  await game.visit();
  await game.menu("Past games");
  await expect(game.dialog).toContainText("No games yet");
  await expect(game.dialog.getByRole("combobox")).toHaveCount(0);
  expect(game.token).toBeUndefined();
});

test("each game says its kind, its language, how it ended and its hints", async ({ game }) => {
  await openAs(game, await playOneOfEach(game));
  await expect(items(game)).toHaveText([
    /^Daily \d+\s+In play .* · English$/,
    /^Challenge HELLO Gave up .* · English$/,
    /^Practice SEÑOR X\/6 .* · Español$/,
    /^Practice CRANE 1\/6 .* · English · 1 hint$/,
  ]);
});

test("games can be filtered by kind, result and language together", async ({ game }) => {
  await openAs(game, await playOneOfEach(game));
  await game.field("Result").selectOption("Lost");
  await expect(items(game)).toContainText(["HELLO", "SEÑOR"]);
  await expect(items(game)).toHaveCount(2);
  await game.field("Kind").selectOption("Practice");
  await expect(items(game)).toHaveText([/SEÑOR/]);
  await game.field("Language").selectOption("English");
  await expect(game.dialog).toContainText("No games match");
  await game.field("Result").selectOption("All");
  await expect(items(game)).toHaveText([/CRANE/]);
});

test("a language's games are found behind a whole page of another's", async ({ game }) => {
  const player = await game.client.newPlayer();
  await player.play({ language: "es", secret: "señor" }, "SEÑOR");
  for (let count = 0; count < 101; count++) await player.play({});
  await openAs(game, player);
  await game.field("Language").selectOption("Español");
  await expect(items(game)).toHaveText([/SEÑOR/]);
});
