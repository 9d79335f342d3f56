import type { Page } from "@playwright/test";
import { expect, test } from "./support/fixtures";
import { addMember, foundGroup, groupsOf, linkTo, namesIn, openGroup, openMembers } from "./support/groups";
import { pressInDialog, signOutFromAfar, topDialog } from "./support/player";

/** Lets the server make the next change to a group, then breaks the connection in place of its reply. */
async function dropNextChange(page: Page) {
  let dropped = false;
  await page.route(/\/groups\//, async (route) => {
    if (dropped || route.request().method() === "GET") return route.fallback();
    dropped = true;
    await route.fetch();
    await route.abort("connectionreset");
  });
}

test("a member can only leave, which is asked about, and is true after a lost reply", async ({ game, page }) => {
  const { owner, group } = await foundGroup(game);
  await openGroup(game, await addMember(game, group, "Ben"));
  await openMembers(game);
  await expect(topDialog(game).getByRole("listitem")).toHaveText(["Ben You", "Ann Owner"]);
  await expect(topDialog(game).locator(".sheet button")).toHaveText(["Leave group"]);
  await pressInDialog(game, "Leave group", "Cancel");
  expect(await namesIn(group, owner)).toEqual(["Ann", "Ben"]);

  await dropNextChange(page);
  await pressInDialog(game, "Leave group", "Leave");
  await expect(topDialog(game)).toContainText("Compare the daily word");
  expect(await namesIn(group, owner)).toEqual(["Ann"]);
});

test("the owner removes a member who is looking, who is told so, and the link changes", async ({ game, otherDevice: ben, page }) => {
  const { owner, group } = await foundGroup(game);
  await openGroup(ben, await addMember(game, group, "Ben"));
  await openGroup(game, owner);
  await openMembers(game);
  await dropNextChange(page);
  await pressInDialog(game, "Remove Ben", "Remove");
  await expect(topDialog(game).getByRole("listitem")).toHaveText(["Ann You · Owner"]);
  await pressInDialog(game, "Close", "Invite");
  const [renewed] = await groupsOf(owner);
  expect(renewed.invite_code).not.toBe(group.invite_code);
  await expect(game.field("Link")).toHaveValue(linkTo(game, renewed));

  await ben.returnToTab();
  await expect(topDialog(ben).getByRole("alert")).toContainText("You are no longer in this group.");
  await pressInDialog(ben, "OK");
  await expect(ben.dialog).toContainText("Compare the daily word");
});

test("the owner renames the group", async ({ game, page }) => {
  await openGroup(game, (await foundGroup(game)).owner);
  await openMembers(game);
  await pressInDialog(game, "Rename");
  await game.field("Group name").fill("Cousins");
  await dropNextChange(page);
  await pressInDialog(game, "Save");
  await expect(topDialog(game)).toHaveAccessibleName("Members");
  await pressInDialog(game, "Close");
  await expect(topDialog(game)).toHaveAccessibleName("Cousins");
  await pressInDialog(game, "Close");
  await expect(game.dialog.getByRole("listitem")).toContainText(["Cousins"]);
});

test("a new link is the one that works, even after a lost reply", async ({ game, page }) => {
  const { owner, group } = await foundGroup(game);
  await openGroup(game, owner);
  await openMembers(game);
  await dropNextChange(page);
  await pressInDialog(game, "New link", "Replace");
  const shown = await game.field("Link").inputValue();
  expect(shown).not.toBe(linkTo(game, group));
  expect(shown).toBe(linkTo(game, (await groupsOf(owner))[0]));
});

test("the owner deletes the group, which is asked about, and is true after a lost reply", async ({ game, page }) => {
  const { owner, group } = await foundGroup(game);
  const ben = await addMember(game, group, "Ben");
  await openGroup(game, owner);
  await openMembers(game);
  await dropNextChange(page);
  await pressInDialog(game, "Delete group");
  await expect(topDialog(game)).toContainText("cannot be undone");
  await pressInDialog(game, "Delete");
  await expect(topDialog(game)).toContainText("Compare the daily word");
  expect(await groupsOf(ben)).toEqual([]);
});

test("a device that is signed out while looking is told that, and not that it was removed", async ({ game }) => {
  const { owner } = await foundGroup(game);
  await openGroup(game, owner);
  await expect(topDialog(game)).toContainText("Nobody has played");
  await signOutFromAfar(owner);
  await game.returnToTab();
  await expect(topDialog(game).getByRole("alert")).toContainText("This device was signed out.");
});
