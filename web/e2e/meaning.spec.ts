import { expectAccessible } from "./support/axe";
import { expect, test } from "./support/fixtures";
import { GamePage, wrongWords } from "./support/game-page";
import { expectNoSidewaysScrolling, expectToFitSmallPhone, smallPhone } from "./support/layout";
import { operatorFlags, saveLists } from "./support/word-lists";

test.use(smallPhone);

const meaning = (game: GamePage) => game.page.locator(".meaning > button");

test("a lost word's meaning is shown only at the end, and is credited to WordNet", async ({ game, page }) => {
  const id = await game.open({ secret: "tiger" });
  await game.play(...wrongWords.slice(1));
  await expect(meaning(game)).toHaveCount(0);
  await game.play("CRANE");
  const { senses } = await game.client.get<{ senses: { text: string }[] }>(`/games/${id}/definition`);
  await expect(meaning(game)).toHaveText(`TIGER ${senses[0].text} Meaning`);
  await expect(game.message).toHaveText("You lost! TIGER");
  await expectToFitSmallPhone(page);

  await meaning(game).click();
  await expect(game.dialog.getByRole("listitem")).toContainText(senses.map(({ text }) => text));
  await expect(game.dialog).toContainText("From WordNet");
  await expectNoSidewaysScrolling(page);
  await expectAccessible(page);
});

test("a list's own meanings stay text, and are not credited to WordNet", async ({ page, startServer }) => {
  const game = new GamePage(page, (await startServer(...(await operatorFlags("rhymes")))).url);
  await game.open({ language: "rhymes", secret: "match" });
  await game.play("MATCH");
  await meaning(game).click();
  await expect(game.dialog.locator("li p")).toHaveText(["a <b>stick</b> that makes fire", "to be alike"]);
  await expect(game.dialog.locator("li i")).toHaveText(["noun", "verb"]);
  await expect(page.getByText("WordNet")).toHaveCount(0);
});

test("a list that extends English credits WordNet only for the meanings that it borrows", async ({ page, startServer }) => {
  const zoo = { answers: ["tiger", "zebra"], language: { extends: "en" }, files: { "definitions.tsv": "zebra\ta striped horse" } };
  const game = new GamePage(page, (await startServer("--words", await saveLists({ zoo }))).url);
  await game.open({ language: "zoo", secret: "tiger" });
  await game.play("TIGER");
  await meaning(game).click();
  await expect(game.dialog).toContainText("From WordNet");
  await game.open({ language: "zoo", secret: "zebra" });
  await game.play("ZEBRA");
  await expect(meaning(game)).toHaveText("ZEBRA a striped horse Meaning");
});

test("a word with no meaning stands alone", async ({ page, startServer }) => {
  const game = new GamePage(page, (await startServer(...(await operatorFlags("rhymes")))).url);
  await game.open({ language: "rhymes", secret: "latch" });
  const answered = page.waitForResponse("**/definition");
  await game.play("LATCH");
  await (await answered).finished();
  await expect(game.button("Play again")).toBeVisible();
  await expect(page.locator(".meaning")).toHaveText("The word was LATCH");
});
