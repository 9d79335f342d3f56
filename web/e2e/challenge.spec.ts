import type { Puzzle } from "./support/client";
import { expect, test } from "./support/fixtures";
import type { GamePage } from "./support/game-page";
import { expectToFit } from "./support/layout";
import { disconnect, dropNextReply, holdReplies } from "./support/network";
import { addDevice, askForChallenge, dropNextDeletion, pressInDialog, topDialog } from "./support/player";

async function openForm(author: GamePage) {
  await author.visit();
  await author.menu("Challenge a friend");
}

async function createLink(author: GamePage, word: string) {
  await openForm(author);
  await askForChallenge(author, word);
  await expect(author.field("Link")).not.toBeEditable();
  return author.field("Link").inputValue();
}

async function challengesOf({ client }: GamePage) {
  return (await client.get<{ puzzles: (Puzzle & { secret: string; expires_at: string })[] }>("/players/me/puzzles")).puzzles;
}

const note = ({ page }: GamePage) => page.locator(".challenge-note li");

const ranking = (game: GamePage) => game.dialog.locator("tbody tr");

test("a friend plays a chosen word and is ranked, and its author is not", async ({ game, otherDevice: friend }) => {
  const link = await createLink(game, " Hello ");
  expect(link).toMatch(/\/\?puzzle=[\w-]+$/);
  expect(link).not.toMatch(/hello/i);

  const puzzle = await friend.loadPuzzle(() => friend.page.goto(link));
  await friend.play("WORLD", "HELLO");
  await friend.client.send("PATCH", "/players/me", { name: "<i>Second</i>" });
  await (await game.client.newPlayer("Third")).play({ puzzle_id: puzzle.id }, "CRANE", "MOIST", "HELLO");
  await (await game.client.newPlayer("First")).play({ puzzle_id: puzzle.id }, "HELLO");
  await game.loadPuzzle(() => game.page.goto(link));
  await game.play("HELLO");

  for (const viewer of [friend, game]) {
    await viewer.button("Results").click();
    await expect(ranking(viewer)).toContainText(["First", "<i>Second</i>", "Third"]);
    await expect(ranking(viewer)).toHaveCount(3);
    await expect(viewer.dialog).not.toContainText(/WORLD|CRANE|MOIST/);
  }
});

test("a drawn word is the same for both, and ranks its author", async ({ game, otherDevice: friend }) => {
  const link = await createLink(game, "");
  const puzzle = await game.loadPuzzle(() => game.button("Play").click());
  await game.win(puzzle, "JUMPS");
  await friend.loadPuzzle(() => friend.page.goto(link));
  await friend.win(puzzle);
  await game.button("Results").click();
  await expect(ranking(game)).toHaveCount(2);
});

test("a word that cannot be played is refused with its reason, and stays to be edited", async ({ game }) => {
  await openForm(game);
  for (const [word, reason] of [
    ["hel1o", "“1” is not a letter in this language."],
    ["he lo", "Use a single word, with no spaces."],
    ["bananas", "The word must have 5 letters."],
  ]) {
    await askForChallenge(game, word);
    await expect(game.dialog.getByRole("alert")).toHaveText(reason);
    await expect(game.field("Your word")).toHaveValue(word);
  }
  expect(await challengesOf(game)).toEqual([]);
});

for (const dictionary of [true, false]) {
  test(`a typo is pointed out and leaves no challenge, when guesses ${dictionary ? "must" : "need not"} be words`, async ({ game, page }) => {
    await page.addInitScript((dictionary) => localStorage.setItem("fivesix.settings", JSON.stringify({ dictionary })), dictionary);
    await openForm(game);
    await askForChallenge(game, "mnago");
    await expect(game.dialog.getByRole("alert")).toContainText("MNAGO is not in the word list");
    await pressInDialog(game, "Correct it");
    await expect(game.field("Your word")).toBeFocused();
    await askForChallenge(game, "mango");
    await expect(game.field("Link")).toBeVisible();
    expect(await challengesOf(game)).toMatchObject([{ secret: "MANGO", dictionary }]);
  });
}

test("both sides are told the terms, and the friend is told the author", async ({ game, otherDevice: friend }) => {
  await openForm(game);
  await game.field("Language").selectOption("Español");
  await game.field("Difficulty").selectOption("Hard");
  await game.field("Allow hints").uncheck();
  await askForChallenge(game, "mnago");
  await pressInDialog(game, "Keep it");
  await expect(topDialog(game).getByRole("listitem")).toHaveText(["Español", "Hard", "No hints", "Unlisted word"]);
  const [{ expires_at }] = await challengesOf(game);
  const date = await game.page.evaluate((moment) => new Date(moment).toLocaleDateString("en", { dateStyle: "medium" }), expires_at);
  await expect(topDialog(game)).toContainText(`It lasts until ${date}`);
  await game.client.send("PATCH", "/players/me", { name: "<b>Ada</b>" });

  const terms = ["De parte de <b>Ada</b>", "Español", "Difícil", "Sin pistas", "Palabra fuera de la lista"];
  await friend.page.goto(await game.field("Link").inputValue());
  await expect(note(friend)).toHaveText(terms);
  await friend.play("ZZZZZ");
  await friend.page.reload();
  await friend.expectRow(0, "ZZZZZ");
  await expect(note(friend)).toHaveText(terms);
});

test("the longest note leaves a small phone tiles of 32 px, either way up", async ({ game, page }) => {
  const author = await game.client.newPlayer("W".repeat(32));
  const { id } = await author.post<Puzzle>("/puzzles", { secret: "mnago", language: "fr", difficulty: "hard", hints: false });
  await page.goto(`/?puzzle=${id}`);
  await expect(note(game)).toHaveCount(5);
  for (const screen of [{ width: 320, height: 568 }, { width: 568, height: 320 }]) {
    await page.setViewportSize(screen);
    await expectToFit(page, screen);
    expect((await game.tiles(0).first().boundingBox())?.width).toBeGreaterThanOrEqual(32);
  }
});

test("a double tap makes one challenge", async ({ game, page }) => {
  await openForm(game);
  const release = await holdReplies(page, "**/puzzles");
  await game.button("Create link").dblclick();
  release();
  await expect(game.field("Link")).toBeVisible();
  expect(await challengesOf(game)).toHaveLength(1);
});

test("the second half of a slow double tap does not land on the link's dialog", async ({ game, page }) => {
  await openForm(game);
  await game.button("Create link").click();
  await expect(game.field("Link")).toBeVisible();
  await page.mouse.move(2, 2);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(game.field("Link")).toBeVisible();
});

test("a lost reply makes one challenge", async ({ game, page }) => {
  await dropNextReply(page, "**/puzzles");
  await createLink(game, "hello");
  expect(await challengesOf(game)).toHaveLength(1);
});

test("asking again after closing the dialog on a request makes one challenge", async ({ game, page }) => {
  await openForm(game);
  const arrived = new Promise((done) => void page.route("**/puzzles", (route) => route.fetch().then(done), { times: 1 }));
  await askForChallenge(game, "hello");
  await arrived;
  await game.closeDialog();
  await game.menu("Challenge a friend");
  await askForChallenge(game, "hello");
  await expect(game.field("Link")).toBeVisible();
  expect(await challengesOf(game)).toHaveLength(1);
});

test("the list follows its author to another device, a page at a time, with who has played", async ({ game, page }) => {
  const author = await game.client.newPlayer();
  const oldest = await author.post<Puzzle>("/puzzles", { secret: "crane" });
  await (await game.client.newPlayer()).play({ puzzle_id: oldest.id }, "CRANE");
  for (let i = 0; i < 20; i++) await author.post("/puzzles", {});
  const { token } = await addDevice(author);
  await game.loadPuzzle(() => page.goto(`/#player=${token}`));
  await game.menu("Challenge a friend");
  const items = game.dialog.getByRole("listitem");
  await expect(items).toHaveCount(20);
  await pressInDialog(game, "Show more");
  await expect(items).toHaveCount(21);
  await expect(game.button("Show more")).toHaveCount(0);
  await expect(items.last()).toContainText(/CRANE.*English.*1 played/);
  await items.last().getByRole("button").click();
  await expect(game.field("Link")).toHaveValue(`${game.api}/?puzzle=${oldest.id}`);
});

test("an author deletes a challenge, even if the reply is lost", async ({ game }) => {
  await createLink(game, "hello");
  await dropNextDeletion(game);
  await pressInDialog(game, "Delete");
  expect(await challengesOf(game)).toHaveLength(1);
  await pressInDialog(game, "Delete");
  await expect(game.dialog).toHaveCount(1);
  await expect(game.dialog).not.toContainText("HELLO");
  expect(await challengesOf(game)).toEqual([]);
});

test("the dialog opens before the languages have arrived", async ({ game, page }) => {
  const reconnect = await disconnect(page, "**/languages");
  await page.goto("/");
  await game.menu("Challenge a friend");
  await expect(game.dialog).toContainText("Choose a word");
  await expect(game.dialog.getByRole("status")).toHaveText(/Loading/);
  reconnect();
  await expect(game.field("Your word")).toBeEditable();
});

test("a link to an unknown puzzle offers a game", async ({ game, page }) => {
  await page.goto("/?puzzle=..%2Fhealthz");
  await game.load(() => game.button("Start new game").click());
  await game.play("JUMPS");
});
