import { expectAccessible } from "./support/axe";
import type { Puzzle } from "./support/client";
import { expect, test } from "./support/fixtures";
import { GamePage } from "./support/game-page";
import { expectNoSidewaysScrolling, expectToFitSmallPhone, smallPhone } from "./support/layout";
import { classWords, operatorFlags, saveLists } from "./support/word-lists";

test.use(smallPhone);

const classFlags = async (answers = classWords) => ["--words", await saveLists({ class: { answers, language: { name: "Year 3 spellings" } } })];
const listName = (game: GamePage) => game.page.getByRole("banner").getByText("Year 3 spellings");

/** Gives up the game on the board, and returns its word. */
async function giveUp(game: GamePage) {
  await game.menu("Give up");
  await game.button("Give up").click();
  await expect(game.message).toContainText("You lost!");
  return (await game.message.innerText()).replace("You lost! ", "").toLowerCase();
}

test("a list with no five-letter word can be picked, is named on the board, and has a daily", async ({ page, startServer }) => {
  const game = new GamePage(page, (await startServer(...(await classFlags()))).url);
  await game.visit();
  await expect(page.getByRole("banner").getByText("English")).toHaveCount(0);
  await game.button("Settings").click();
  const daily = await game.loadPuzzle(() => game.field("Language").selectOption("class"));
  await expect(game.field("Letters").locator(":checked")).toHaveText("4–7");
  await expectNoSidewaysScrolling(page);
  await game.closeDialog();
  await expect(listName(game)).toBeVisible();
  await game.win(daily);
  await expectToFitSmallPhone(page);
  await expectAccessible(page);
});

test("practice goes through the whole list before it repeats a word", async ({ page, startServer }) => {
  const answers = [...classWords, "house"];
  const game = new GamePage(page, (await startServer("--allow-variants", ...(await classFlags(answers)))).url);
  await game.visit(`${game.api}/?language=class`);
  const played = [];
  while (played.length < answers.length) {
    await game.load(() => game.button(played.length ? "Play again" : "Practice").click());
    played.push(await giveUp(game));
  }
  expect(played.sort()).toEqual(answers.sort());
  expect((await game.load(() => game.button("Play again").click())).language).toBe("class");
});

test("practice keeps to a length once one is chosen", async ({ page, startServer }) => {
  const game = new GamePage(page, (await startServer(...(await classFlags()))).url);
  await game.visit(`${game.api}/?language=class`);
  await game.load(() => game.button("Practice").click());
  await game.button("Settings").click();
  await game.load(() => game.field("Letters").selectOption("7"));
  await game.closeDialog();
  expect(await giveUp(game)).toBe("because");
  expect((await game.load(() => game.button("Play again").click())).word_length).toBe(7);
});

test("a challenge's word may have any of the list's lengths", async ({ page, startServer }) => {
  const game = new GamePage(page, (await startServer(...(await classFlags()))).url);
  await game.visit(`${game.api}/?language=class`);
  await game.menu("Challenge a friend");
  await game.field("Your word").fill("school");
  await game.button("Create link").click();
  const link = await game.field("Link").inputValue();
  expect(await game.loadPuzzle(() => page.goto(link))).toMatchObject({ language: "class", word_length: 6 });
});

for (const languages of ["class", "class,es"]) {
  test.describe(`with the lists ${languages}, in a Spanish browser`, () => {
    test.use({ locale: "es" });

    test("the front page opens the class's list, with the browser's text", async ({ page, startServer }) => {
      const game = new GamePage(page, (await startServer("--languages", languages, ...(await classFlags()))).url);
      expect((await game.visit()).language).toBe("class");
      expect((await game.load(() => game.button("Práctica").click())).language).toBe("class");
      await expect(listName(game)).toHaveCount(0);
    });
  });
}

test("today's daily can be won on the screen's keys after the list is replaced", async ({ page, startServer, restartServer }) => {
  const store = ["--store", "sqlite:games.db"];
  const before = await startServer(...store, ...(await classFlags()));
  const lastWeek = new GamePage(page, before.url);
  const secret = await lastWeek.client.secretOf(await lastWeek.visit(`${before.url}/?language=class`));

  const game = new GamePage(page, (await restartServer(before, ...store, ...(await classFlags(["jiggy", "fizzy"])))).url);
  await game.visit(`${game.api}/?language=class`);
  await game.tap(...secret, "Enter");
  await expect(game.message).toHaveText("You win!");
});

test.describe("a link", () => {
  test("to a list works in any letter case, and the list stays picked", async ({ page, startServer }) => {
    const game = new GamePage(page, (await startServer(...(await operatorFlags("class")))).url);
    await game.practise();
    await game.play("JUMPS");
    expect((await game.visit(`${game.api}/?language=CLASS`)).language).toBe("class");
    await game.button("Practice").click();
    await expect(game.button("Practice")).toHaveAttribute("aria-pressed", "true");
    await expect(listName(game)).toBeVisible();
    await game.load(() => page.reload());
    expect((await game.loadPuzzle(() => game.button("Daily").click())).language).toBe("class");
  });

  test("to an unknown list says so, and Settings leads on", async ({ game, page }) => {
    await page.goto("/?language=nowhere");
    await expect(page.getByRole("alert")).toContainText("No such word list");
    await expectToFitSmallPhone(page);
    await game.button("Settings").click();
    expect((await game.loadPuzzle(() => game.field("Language").selectOption("es"))).language).toBe("es");
  });

  test("to a date opens that day's word, in a list if it names one, and outlasts a reload", async ({ game, page }) => {
    const date = new Date(Date.now() - 5 * 86_400_000).toISOString().slice(0, 10);
    const french = await game.client.get<Puzzle>(`/puzzles/daily?date=${date}&language=fr`);
    expect(await game.visit(`/?date=${date}`)).toMatchObject({ date, language: "en" });
    await game.play("JUMPS");
    await game.loadPuzzle(() => page.reload());
    await game.expectRow(0, "JUMPS");
    expect((await game.visit(`/?date=${date}&language=fr`)).id).toBe(french.id);
  });

  for (const date of ["2999-01-01", "1999-01-01", "soon"]) {
    test(`to the date ${date} says that it has no word`, async ({ page }) => {
      await page.goto(`/?date=${date}`);
      await expect(page.getByRole("alert")).toContainText("No word for that date");
    });
  }
});
