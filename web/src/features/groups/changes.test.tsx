// Changes to a group, each of which must come out right although its reply is lost.

import { beforeEach, expect, test } from "vitest";
import { api, like } from "../../../testing/page";
import { linkTo, MEMBERS, openGroup } from "../../../testing/page/groups";

const NO_GROUPS = "Compare the daily word";

let owner, group;
beforeEach(async () => {
  ({ owner, group } = await api.newGroup());
});

async function openMembers(player) {
  const page = await openGroup(player);
  await page.click(MEMBERS);
  page.network.loseReply(/^(?!GET)\w+ \/groups\//);
  return page;
}

test("a member can only leave, which is asked about", async () => {
  const page = await openMembers(await api.newMember(group, "Ben"));
  expect(page.textsOf("listitem")).toEqual(["Ben You", "Ann Owner"]);
  expect(page.textsOf("button")).toEqual(["", "Leave group"]);
  await page.click("Leave group", "Cancel");
  expect(await owner.membersOf(group)).toEqual(["Ann", "Ben"]);
  await page.click("Leave group", "Leave");
  expect(page.dialog).toHaveTextContent(NO_GROUPS);
  expect(await owner.membersOf(group)).toEqual(["Ann"]);
});

test("the owner removes a member who is looking, who is told so, and the link changes", async () => {
  const ben = await openGroup(await api.newMember(group, "Ben"));
  const page = await openMembers(owner);
  await page.click("Remove Ben", "Remove");
  expect(page.textsOf("listitem")).toEqual(["Ann You · Owner"]);
  await page.click("Close", "Invite");
  const [renewed] = await owner.groups();
  expect(renewed.invite_code).not.toBe(group.invite_code);
  expect(page.field("Link")).toHaveValue(linkTo(renewed));

  await ben.setVisibility("visible");
  expect(ben.alert).toContain("You are no longer in this group.");
  await ben.click("OK");
  expect(ben.dialog).toHaveTextContent(NO_GROUPS);
});

test("the owner renames the group", async () => {
  const page = await openMembers(owner);
  await page.click("Rename");
  await page.fill("Group name", "Cousins");
  await page.click("Save");
  expect(page.dialog).toHaveAccessibleName("Members");
  await page.click("Close");
  expect(page.dialog).toHaveAccessibleName("Cousins");
  await page.click("Close");
  expect(page.textsOf("listitem")).toEqual(like("Cousins"));
});

test("a new link is the one that works", async () => {
  const page = await openMembers(owner);
  await page.click("New link", "Replace");
  expect(page.field("Link")).not.toHaveValue(linkTo(group));
  expect(page.field("Link")).toHaveValue(linkTo((await owner.groups())[0]));
});

test("the owner deletes the group, which is asked about", async () => {
  const ben = await api.newMember(group, "Ben");
  const page = await openMembers(owner);
  await page.click("Delete group");
  expect(page.dialog).toHaveTextContent("cannot be undone");
  await page.click("Delete");
  expect(page.dialog).toHaveTextContent(NO_GROUPS);
  expect(await ben.groups()).toEqual([]);
});

test("a device that is signed out while looking is told that, and not that it was removed", async () => {
  const page = await openGroup(owner);
  await owner.signOutFromAfar();
  await page.setVisibility("visible");
  expect(page.alert).toContain("This device was signed out.");
});
