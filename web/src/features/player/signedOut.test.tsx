// A device that another has signed out.

import { expect, test } from "vitest";
import { beginPlaying, NEW_PLAYER, openPractice } from "../../../testing/page";

const NOTICE = "signed out, or its player no longer exists";

test.each([
  ["a reload", (page) => page.reload()],
  ["a guess", (page) => page.submit("ZESTS")],
  ["a look at the statistics", (page) => page.click("Statistics", "Close")],
])("a sign-out is noticed at %s, and said until it is dismissed", async (_, act) => {
  const page = await beginPlaying();
  const old = page.player;
  await old.signOutFromAfar();
  await act(page);
  expect(page.text).toContain(NOTICE);
  expect(page.played).toEqual([]);

  await page.type("{Backspace>5/}");
  await page.play("JUMPS");
  expect(page.token).not.toBe(old.token);
  await page.reload();
  expect(page.played).toEqual(["JUMPS"]);
  expect(page.text).toContain(NOTICE);

  await page.click("OK");
  await page.reload();
  expect(page.played).toEqual(["JUMPS"]);
  expect(page.text).not.toContain(NOTICE);

  // Closing the banner is no choice to be someone new, whom Delete would then pass off as the old player.
  await page.menu("Player");
  expect(page.hasButton("Sign in here")).toBe(true);
  expect(page.hasButton("Delete everything")).toBe(false);
});

test("the notice leads back in, and every tab agrees", async () => {
  const page = await beginPlaying();
  const tab = await page.newTab();
  const other = await page.player.signOutFromAfar();
  await page.reload();
  expect(tab.text).toContain(NOTICE);
  expect(tab.board).toEqual([]);

  await page.click("Sign in");
  await page.signIn(await other.pairingCode());
  for (const each of [page, tab]) {
    expect(each.played).toEqual(["JUMPS"]);
    expect(each.text).not.toContain(NOTICE);
  }
});

test.each([
  ["deleting", ["Delete everything"], "Delete everything"],
  ["renaming", [], "Save"],
  ["downloading", [], "Download my data"],
  ["asking for a code", [], "Sign in another device"],
  ["listing devices", [], "Your devices"],
  ["signing out elsewhere", ["Your devices", "Sign out everywhere else"], "Sign out"],
])("%s says that the device was signed out, and touches no player", async (_, before, button) => {
  // Practice is the board that would need a new player if it were opened again.
  const page = await openPractice();
  await page.play("JUMPS");
  await page.menu("Player");
  await page.fill("Name", "Ada");
  await page.click(...before);
  const other = await page.player.signOutFromAfar();

  await page.click(button);
  expect(page.dialogs).toHaveLength(1);
  expect(page.dialog).toHaveTextContent("nothing of yours can be changed, downloaded or deleted");
  expect(page.board).toEqual([]);
  expect(page.text).not.toContain("has been deleted");
  expect(page.network.sent(NEW_PLAYER)).toHaveLength(1);
  expect(page.browser.downloads).toEqual([]);
  expect(await other.me()).toMatchObject({ name: "" });
  expect(await other.games()).toHaveLength(1);
});

test("a player whom the board makes afterwards is not passed off as the old one", async () => {
  const page = await beginPlaying();
  const other = await page.player.signOutFromAfar();
  await page.reload();
  await page.click("Practice");
  await page.menu("Player");
  expect(page.dialog).toHaveTextContent("This device was signed out");
  expect(page.hasButton("Delete everything")).toBe(false);

  await page.click("Carry on as a new player");
  expect(page.text).not.toContain(NOTICE);
  expect(await other.isSignedIn()).toBe(true);
});

test("a challenge is not given to a new player in silence", async () => {
  const page = await beginPlaying();
  await page.menu("Challenge a friend");
  await page.player.signOutFromAfar();
  await page.createChallenge("hello");
  expect(page.dialog).toHaveTextContent("A challenge made now would belong to a new player");
  expect(page.field("Your word")).toHaveValue("hello");
  expect(page.network.sent(NEW_PLAYER)).toHaveLength(1);
});
