import { expect, test } from "vitest";
import { api, like, NEW_PLAYER, openChallenge, visit } from "../../../testing/page";
import { cards, linkTo, standings } from "../../../testing/page/groups";

const JOIN = /^POST \/groups\/join$/;

async function openForm(name) {
  const page = await visit();
  await page.menu("Groups", "New group");
  await page.fill("Group name", name);
  return page;
}

test("one player makes a group and shares its link, and a friend who has played gives a name and is counted", async () => {
  const page = await openForm("Family");
  await page.click("Create group");
  expect(page.screen.getByRole("img", { name: "QR code" })).toBeVisible();
  await page.fill(page.screen.getByRole("textbox", { name: /your name/i }), "Ann");
  await page.click("Save");
  const link = page.field("Link").value;
  expect(await page.share()).toEqual({ sheet: `Join “Family”, and compare the daily word with us:\n${link}` });

  const friend = await visit();
  await friend.win("JUMPS");
  await friend.changeFragment(new URL(link).hash);
  await friend.joinAs("Ben");
  expect(friend.dialog).toHaveAccessibleName("Family");
  await friend.pick("Week");
  expect(standings(friend)).toEqual(["1Ben1/15", "2Ann0/00"]);
});

test("a double tap and a lost reply make one group, with the chosen language and without its spectator", async () => {
  const page = await openForm("Class 4");
  await page.select("Language", "fr");
  await page.pick("Run it without playing");
  page.network.loseReply(/^POST \/groups$/);
  await page.doubleClick("Create group");
  expect(page.dialog).toHaveAccessibleName("Invite people");
  expect(await page.player.groups()).toMatchObject([{ name: "Class 4", language: "fr", members: [] }]);
  await page.click("Close");
  expect(page.dialog).toHaveTextContent("Nobody has joined yet.");
});

test("a double Enter makes one group and leaves its invitation open, which a later Enter closes", async () => {
  const page = await openForm("Family");
  await page.type("{Enter}");
  await page.type("{Enter}");
  expect(page.dialog).toHaveAccessibleName("Invite people");
  await page.wait(1000);
  await page.type("{Enter}");
  expect(page.dialog).toHaveAccessibleName("Family");
  expect(await page.player.groups()).toHaveLength(1);
});

test("opening the dialog or a link makes no player, and an invitation outlasts a reload until it is closed", async () => {
  const { owner, group } = await api.newGroup();
  const page = await visit(linkTo(group));
  expect(page.hasField("Your name")).toBe(true);
  expect(page.url).toBe(`${api.url}/`);
  await page.reload();
  await page.click("Join");
  expect(page.alert).toContain("Give a name");

  await page.click("Close");
  await page.reload();
  await page.menu("Groups");
  expect(page.dialog).toHaveAccessibleName("Groups");
  expect(page.hasButton("New group")).toBe(true);
  expect(page.network.sent(NEW_PLAYER)).toEqual([]);
  expect(await owner.membersOf(group)).toEqual(["Ann"]);
});

test("an invitation outlasts a connection that is lost after the name was saved", async () => {
  const { owner, group } = await api.newGroup();
  const page = await visit(linkTo(group));
  const reconnect = page.network.disconnect(JOIN);
  await page.joinAs("Ben");
  expect(page.alert).toContain("Retrying");
  await page.reload();
  await reconnect();
  expect(page.dialog).toHaveTextContent("You will join as Ben.");
  await page.click("Join");
  expect(page.dialog).toHaveAccessibleName("Family");
  expect(await owner.membersOf(group)).toEqual(["Ann", "Ben"]);
});

test("the link takes someone who is in the group straight to it, as after a reply that never came", async () => {
  const { group } = await api.newGroup();
  const page = await visit(linkTo(group));
  page.network.holdReplies(JOIN);
  await page.joinAs("Ben");
  await page.reload();
  expect(page.dialog).toHaveAccessibleName("Family");
  await page.reload();
  expect(page.dialog).toBeNull();
});

test("a link that is dead or cut short says so", async () => {
  const { owner, group } = await api.newGroup();
  const page = await visit(linkTo(group).slice(0, -3));
  expect(page.alert).toContain("This link is incomplete.");
  await owner.post(`/groups/${group.id}/invite-code`);
  await page.changeFragment(`join=${group.invite_code}`);
  await page.joinAs("Ben");
  expect(page.alert).toContain("This link no longer works.");
});

test.each(["code", "link"])("someone whose games are in another browser signs in by a %s, and joins with them", async (way) => {
  const { owner, group } = await api.newGroup();
  const ben = await api.newPlayer("Ben");
  const daily = await api.daily();
  await ben.playPuzzle(daily, await api.secretOf(daily));

  const page = await visit(linkTo(group));
  await page.click("Played in another browser? Sign in first");
  expect(page.field("Link")).toHaveValue(linkTo(group));
  if (way === "link") {
    await page.changeFragment(`pair=${await ben.pairingCode()}`);
  } else {
    await page.click("Sign in with a code");
    await page.signIn(await ben.pairingCode());
  }
  expect(page.dialog).toHaveTextContent("You will join as Ben.");
  await page.click("Join");
  expect(cards(page)).toEqual(like("You 1/6"));
  expect(await owner.membersOf(group)).toEqual(["Ann", "Ben"]);
});

test("a code can be typed, and a mistake in it can be mended", async () => {
  const { group } = await api.newGroup();
  const page = await visit();
  await page.menu("Groups", "Join with a code");
  await page.fill("Code or link", "abc");
  await page.joinAs("Ben");
  expect(page.alert).toContain("16 letters and digits");
  await page.fill("Code or link", "A".repeat(16));
  await page.click("Join");
  expect(page.alert).toContain("That code does not work.");
  await page.fill("Code or link", group.invite_code.toLowerCase().replace(/.{4}/g, "$& "));
  await page.click("Join");
  expect(page.dialog).toHaveAccessibleName("Family");
  await page.click("Close");
  expect(page.textsOf("listitem")).toEqual(["Family 2 members · English"]);
});

test("the ending stops asking for a name once one is given to join a group", async () => {
  const { group } = await api.newGroup({ name: "Famille", language: "fr" });
  const page = await openChallenge();
  await page.play("HELLO");
  expect(page.all(".ending .name-prompt")).toHaveLength(1);
  await page.menu("Groups", "Join with a code");
  await page.fill("Code or link", group.invite_code);
  await page.joinAs("Ben");
  expect(page.dialog).toHaveAccessibleName("Famille");
  expect(page.all(".ending .name-prompt")).toEqual([]);
});
