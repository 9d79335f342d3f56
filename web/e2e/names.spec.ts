import { expect, test } from "./support/fixtures";
import type { GamePage } from "./support/game-page";
import { askForChallenge, pressInDialog, topDialog } from "./support/player";

const forResults = "Add your name to the results";
const forChallenge = "Sign it with your name";

async function makeChallenge(game: GamePage) {
  await game.visit();
  await game.menu("Challenge a friend");
  await askForChallenge(game, "hello");
  return game.field("Link").inputValue();
}

test("a name is saved, and markup in it stays text", async ({ game, page }) => {
  const name = "<img src=x>Zoë & 李";
  await game.openChallenge();
  await game.play("HELLO");
  await game.menu("Player");
  await game.field("Name").fill(name);
  await pressInDialog(game, "Save");
  await expect(game.dialog).toContainText("Saved");
  expect((await game.client.me()).name).toBe(name);
  await page.reload();
  await game.button("Results").click();
  await expect(game.dialog).toContainText(name);
  await expect(page.getByLabel(forResults)).toHaveCount(0);
  await game.closeDialog();
  await game.menu("Player");
  await expect(game.field("Name")).toHaveValue(name);
});

test("an author is asked for a name beside the link, and the friend sees it", async ({ game, otherDevice: friend }) => {
  const link = await makeChallenge(game);
  await game.field(forChallenge).fill(" Ada ");
  await pressInDialog(game, "Save");
  await expect(topDialog(game)).toContainText("Others now see you as Ada.");
  await friend.page.goto(link);
  await expect(friend.page.getByText("From Ada")).toBeVisible();
});

test("an author who declines is not asked again", async ({ game, page }) => {
  await makeChallenge(game);
  await pressInDialog(game, "No thanks");
  await expect(game.field(forChallenge)).toHaveCount(0);
  const read = page.waitForResponse("**/players/me");
  await makeChallenge(game);
  await read;
  await expect(game.field(forChallenge)).toHaveCount(0);
});

test("a winner is asked for a name in the ending, whose keys do not reach the board", async ({ game, page }) => {
  await game.openChallenge();
  await game.play("HELLO");
  await page.getByLabel(forResults).click();
  await page.keyboard.type("Ada");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Others now see you as Ada.")).toBeVisible();
  await game.expectRow(0, "HELLO");
  expect((await game.client.me()).name).toBe("Ada");
});

test("a name given in the results shows in the ranking at once, and is not asked for again", async ({ game, page }) => {
  await game.openChallenge();
  await game.play("HELLO");
  await game.button("Results").click();
  await game.field(forResults).fill("Ada");
  await pressInDialog(game, "Save");
  await expect(game.dialog.locator("tbody tr")).toContainText(["Ada"]);
  await expect(page.getByLabel(forResults)).toHaveCount(0);
});
