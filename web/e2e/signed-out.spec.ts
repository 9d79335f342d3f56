import { expect, test } from "./support/fixtures";
import { GamePage } from "./support/game-page";
import { askForChallenge, beginPlaying, codeFor, pressInDialog, signOutFromAfar, statusOf, topDialog, typeCode, watchNewPlayers } from "./support/player";

const notice = ({ page }: GamePage) => page.getByText("Sign in to get your games back");

async function lookAtStatistics(game: GamePage) {
  await game.button("Statistics").click();
  await expect(notice(game)).toBeVisible();
  await game.closeDialog();
}

for (const [when, act] of [
  ["a reload", (game: GamePage) => game.page.reload()],
  ["a guess", (game: GamePage) => game.submit("ZESTS")],
  ["a look at the statistics", lookAtStatistics],
] as const) {
  test(`a sign-out is noticed at ${when}, and said until it is dismissed`, async ({ game, page }) => {
    const old = await beginPlaying(game);
    await signOutFromAfar(old);
    await act(game);
    await expect(notice(game)).toBeVisible();
    await expect(game.scoredTiles).toHaveCount(0);

    await game.press(...Array<string>(5).fill("Backspace"));
    await game.play("JUMPS");
    expect(game.token).not.toBe(old.token);
    await page.reload();
    await game.expectRow(0, "JUMPS");
    await expect(notice(game)).toBeVisible();

    await game.button("OK").click();
    await page.reload();
    await game.expectRow(0, "JUMPS");
    await expect(notice(game)).toHaveCount(0);

    // Closing the banner is no choice to be someone new, whom Delete would then pass off as the old player.
    await game.menu("Player");
    await expect(game.button("I have a code")).toBeVisible();
    await expect(game.button("Delete everything")).toHaveCount(0);
  });
}

test("the notice leads back in, and every tab agrees", async ({ game, page, context }) => {
  const player = await beginPlaying(game);
  const tab = new GamePage(await context.newPage(), game.api);
  await tab.page.goto("/");
  await tab.expectRow(0, "JUMPS");
  const other = await signOutFromAfar(player);
  await page.reload();
  await expect(notice(tab)).toBeVisible();
  await tab.expectRow(0, "", "");

  await game.button("Sign in").click();
  await typeCode(game, await codeFor(other));
  for (const each of [game, tab]) {
    await each.expectRow(0, "JUMPS");
    await expect(notice(each)).toHaveCount(0);
  }
});

const actions: Record<string, { before?: string[]; press: string }> = {
  deleting: { before: ["Delete everything"], press: "Delete everything" },
  renaming: { press: "Save" },
  downloading: { press: "Download my data" },
  "asking for a code": { press: "Sign in another device" },
  "listing devices": { press: "Your devices" },
  "signing out elsewhere": { before: ["Your devices", "Sign out everywhere else"], press: "Sign out" },
};

for (const [action, { before = [], press }] of Object.entries(actions)) {
  test(`${action} on a device that was signed out says so, and touches no player`, async ({ game, page }) => {
    // Practice is the board that would need a new player if it were opened again.
    await game.practise();
    await game.play("JUMPS");
    await game.menu("Player");
    await game.field("Name").fill("Ada");
    await pressInDialog(game, ...before);
    await expect(page.locator(".loading, .loading-unseen")).toHaveCount(0);
    const other = await signOutFromAfar(game.client);
    const made = watchNewPlayers(game);
    const downloads: unknown[] = [];
    page.on("download", (download) => downloads.push(download));

    await pressInDialog(game, press);
    await expect(game.dialog).toHaveCount(1);
    await expect(game.dialog).toContainText("nothing of yours can be changed, downloaded or deleted");
    await game.expectRow(0, "", "");
    await expect(page.getByText("has been deleted")).toHaveCount(0);
    expect([made, downloads]).toEqual([[], []]);
    expect((await other.me()).name).toBe("");
    expect(await other.games()).toHaveLength(1);
  });
}

test("a player whom the board makes after a sign-out is not passed off as the old one", async ({ game, page }) => {
  const other = await signOutFromAfar(await beginPlaying(game));
  await page.reload();
  await game.load(() => game.button("Practice").click());
  await game.menu("Player");
  await expect(game.dialog).toContainText("This device was signed out");
  await expect(game.button("Delete everything")).toHaveCount(0);

  await pressInDialog(game, "Carry on as a new player");
  await expect(notice(game)).toHaveCount(0);
  expect(await statusOf(other)).toBe(200);
});

test("a challenge on a device that was signed out is not given to a new player in silence", async ({ game, page }) => {
  const player = await beginPlaying(game);
  const listed = page.waitForResponse("**/players/me/puzzles");
  await game.menu("Challenge a friend");
  await listed;
  await signOutFromAfar(player);
  const made = watchNewPlayers(game);
  await askForChallenge(game, "hello");
  await expect(topDialog(game)).toContainText("one made now would belong to a new player");
  await expect(game.field("Your word")).toHaveValue("hello");
  expect(made).toEqual([]);
});
