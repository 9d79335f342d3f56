import { expect, test } from "./support/fixtures";
import { cards, choosePeriod, dailyOf, foundGroup, groupsOf, joinAs, linkTo, namesIn, tableLines, type Group } from "./support/groups";
import { disconnect, dropNextReply, holdReplies } from "./support/network";
import { codeFor, pressInDialog, topDialog, typeCode, watchNewPlayers } from "./support/player";
import { offerSharing } from "./support/sharing";

test("one player makes a group and shares its link, and a friend who has played gives a name and is counted", async ({ game, otherDevice: friend }) => {
  await game.visit();
  const shared = await offerSharing(game.page, { sheet: "works" });
  await game.menu("Groups");
  await pressInDialog(game, "New group");
  await game.field("Group name").fill("Family");
  await pressInDialog(game, "Create group");
  await expect(topDialog(game).getByRole("img", { name: "QR code" })).toBeVisible();
  await topDialog(game).getByRole("textbox", { name: "Your name" }).fill("Ann");
  await pressInDialog(game, "Save", "Share");
  const link = await game.field("Link").inputValue();
  await expect.poll(() => shared).toEqual([{ way: "sheet", text: `Join “Family”, and compare the daily word with us:\n${link}` }]);

  await friend.win(await friend.visit(), "JUMPS");
  await friend.page.goto(link);
  await joinAs(friend, "Ben");
  await expect(topDialog(friend)).toHaveAccessibleName("Family");
  await choosePeriod(friend, "Week");
  await expect(tableLines(friend)).toHaveText(["1Ben1/15", "2Ann0/00"]);
});

test("a double tap and a lost reply make one group, with the chosen language and without its spectator", async ({ game, page }) => {
  await game.visit();
  await game.menu("Groups");
  await pressInDialog(game, "New group");
  await game.field("Group name").fill("Class 4");
  await game.field("Language").selectOption("fr");
  await game.field("Run it without playing").check();
  await dropNextReply(page, "**/groups");
  await game.button("Create group").dblclick();
  await expect(topDialog(game)).toHaveAccessibleName("Invite people");
  expect(await groupsOf(game.client)).toMatchObject([{ name: "Class 4", language: "fr", members: [] }]);
  await pressInDialog(game, "Close");
  await expect(topDialog(game)).toContainText("Nobody has joined yet.");
});

test("opening the dialog or a link makes no player, and an invitation outlasts a reload until it is closed", async ({ game, page }) => {
  const { owner, group } = await foundGroup(game);
  const made = watchNewPlayers(game);
  await page.goto(linkTo(game, group));
  await expect(game.field("Your name")).toBeVisible();
  await expect(page).toHaveURL("/");
  await page.reload();
  await pressInDialog(game, "Join");
  await expect(game.dialog.getByRole("alert")).toContainText("Give a name");

  await game.closeDialog();
  await game.visit();
  await game.menu("Groups");
  await expect(game.dialog).toHaveAccessibleName("Groups");
  await expect(game.button("New group")).toBeVisible();
  expect(made).toEqual([]);
  expect(await namesIn(group, owner)).toEqual(["Ann"]);
});

test("an invitation outlasts a connection that is lost after the name was saved", async ({ game, page }) => {
  const { owner, group } = await foundGroup(game);
  await page.goto(linkTo(game, group));
  const reconnect = await disconnect(page, "**/groups/join");
  await joinAs(game, "Ben");
  await expect(game.dialog.getByRole("alert")).toContainText("Retrying");
  await page.reload();
  reconnect();
  await expect(game.dialog).toContainText("You will join as Ben.");
  await pressInDialog(game, "Join");
  await expect(game.dialog).toHaveAccessibleName("Family");
  expect(await namesIn(group, owner)).toEqual(["Ann", "Ben"]);
});

test("the link takes someone who is in the group straight to it, as after a reply that never came", async ({ game, page }) => {
  const { owner, group } = await foundGroup(game);
  await page.goto(linkTo(game, group));
  await holdReplies(page, "**/groups/join");
  await joinAs(game, "Ben");
  await expect.poll(() => namesIn(group, owner)).toEqual(["Ann", "Ben"]);
  await page.reload();
  await expect(game.dialog).toHaveAccessibleName("Family");
  await game.loadPuzzle(() => page.reload());
  await expect(game.dialog).toHaveCount(0);
});

test("a group's QR code is large on a classroom's screen", async ({ game, page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await game.visit();
  await game.menu("Groups");
  await pressInDialog(game, "New group");
  await game.field("Group name").fill("Class 4B");
  await pressInDialog(game, "Create group");
  await expect(topDialog(game).getByRole("button", { name: "No thanks" })).toBeVisible();
  await expect(game.button("Share")).toBeInViewport({ ratio: 0.99 });
  expect((await page.getByRole("img", { name: "QR code" }).boundingBox())?.width).toBeGreaterThan(500);
});

test("a link that is dead or cut short says so", async ({ game, page }) => {
  const { owner, group } = await foundGroup(game);
  await page.goto(linkTo(game, group).slice(0, -3));
  await expect(game.dialog.getByRole("alert")).toContainText("This link is incomplete.");
  await owner.post(`/groups/${group.id}/invite-code`);
  await page.goto(linkTo(game, group));
  await joinAs(game, "Ben");
  await expect(game.dialog.getByRole("alert")).toContainText("This link no longer works.");
});

for (const way of ["code", "link"]) {
  test(`someone whose games are in another browser signs in by a ${way}, and joins with them`, async ({ game, page }) => {
    const { owner, group } = await foundGroup(game);
    const ben = await game.client.newPlayer("Ben");
    const { secret, play } = await dailyOf(game);
    await play(ben, secret);

    await page.goto(linkTo(game, group));
    await pressInDialog(game, "Played in another browser? Sign in first");
    await expect(game.field("Link")).toHaveValue(linkTo(game, group));
    if (way === "link") {
      await page.goto(`/#pair=${await codeFor(ben)}`);
    } else {
      await pressInDialog(game, "Sign in with a code");
      await typeCode(game, await codeFor(ben));
    }
    await expect(topDialog(game)).toContainText("You will join as Ben.");
    await pressInDialog(game, "Join");
    await expect(cards(game)).toContainText(["You 1/6"]);
    expect(await namesIn(group, owner)).toEqual(["Ann", "Ben"]);
  });
}

test("a code can be typed, and a mistake in it can be mended", async ({ game }) => {
  const { group } = await foundGroup(game);
  await game.visit();
  await game.menu("Groups");
  await pressInDialog(game, "Join with a code");
  await game.field("Code or link").fill("abc");
  await joinAs(game, "Ben");
  await expect(topDialog(game).getByRole("alert")).toContainText("16 letters and digits");
  await game.field("Code or link").fill("A".repeat(16));
  await pressInDialog(game, "Join");
  await expect(topDialog(game).getByRole("alert")).toContainText("That code does not work.");
  await game.field("Code or link").fill(group.invite_code.toLowerCase().replace(/.{4}/g, "$& "));
  await pressInDialog(game, "Join");
  await expect(topDialog(game)).toHaveAccessibleName("Family");
  await pressInDialog(game, "Close");
  await expect(game.dialog.getByRole("listitem")).toHaveText(["Family 2 members · English"]);
});

test("the ending stops asking for a name once one is given to join a group", async ({ game, page }) => {
  const { invite_code } = await (await game.client.newPlayer("Ann")).post<Group>("/groups", { name: "Famille", language: "fr" });
  await game.openChallenge();
  await game.play("HELLO");
  await expect(page.locator(".ending .name-prompt")).toBeVisible();
  await game.menu("Groups");
  await pressInDialog(game, "Join with a code");
  await game.field("Code or link").fill(invite_code);
  await joinAs(game, "Ben");
  await expect(topDialog(game)).toHaveAccessibleName("Famille");
  await expect(page.locator(".ending .name-prompt")).toHaveCount(0);
});
