// What the page has read from the server does not stay on the screen once it is no longer so.

import { expect, test } from "vitest";
import { api, beginPlaying, newBrowser, openChallenge, servers, visit } from "../../testing/page";

async function winTheDailyIn(group) {
  const player = await api.newMember(group, "Ben");
  const page = await newBrowser({ player }).goto("/");
  await page.win("JUMPS");
  return { page, player };
}

test("an ending learns that others have finished", async () => {
  const page = await openChallenge();
  await page.play("WORLD", "HELLO");
  expect(page.text).toContain("Only you so far");
  await (await api.newPlayer()).playPuzzle(page.puzzle, "HELLO");
  await page.wait(10_000);
  expect(page.text).not.toContain("Only you so far");
});

test("an ending that is left alone asks once a minute, and once for a return", async () => {
  const page = await openChallenge();
  await page.play("HELLO");
  const reads = () => page.network.sent(/results$/).length;
  await page.wait(4 * 60_000);
  const before = reads();
  for (let tens = 0; tens < 6; tens++) await page.wait(10_000);
  expect(reads() - before).toBe(1);

  await page.setVisibility("visible");
  page.window.dispatchEvent(new page.window.Event("focus"));
  await page.wait(0);
  expect(reads() - before).toBe(2);
});

test("an ending's rank in a group follows its members, and goes when the player is removed", async () => {
  const { owner, group } = await api.newGroup();
  const { page, player } = await winTheDailyIn(group);
  const [alone] = page.textsAt(".group-today");
  await owner.playPuzzle(page.puzzle, await api.secretOf(page.puzzle));
  await page.wait(10_000);
  expect([alone, ...page.textsAt(".group-today")]).toEqual([expect.stringContaining("1 of 2"), expect.stringContaining("Rank 2 of 2")]);

  await owner.delete(`/groups/${group.id}/members/${(await player.me()).id}`);
  await page.wait(10_000);
  expect(page.text).not.toContain("Family");
});

test.each(["signOutFromAfar", "delete"])("a finished board that returns to view notices a %s", async (way) => {
  const page = await beginPlaying();
  await page.giveUp();
  await page.setVisibility("hidden");
  await page.player[way]("/players/me");
  await page.setVisibility("visible");
  expect(page.text).toContain("signed out");
  expect(page.board).toEqual([]);
});

test("an author's list has the results that were just on show", async () => {
  const page = await visit();
  await page.menu("Challenge a friend");
  await page.createChallenge("hello");
  const [challenge] = (await page.player.get("/players/me/puzzles")).puzzles;
  for (const name of ["Ann", "Ben"]) await (await api.newPlayer(name)).playPuzzle(challenge, "HELLO");
  await page.click("Results", "Close", "Close");
  expect(page.textsAt(".challenges li")).toEqual([expect.stringContaining("2 ")]);
  expect(page.text).not.toContain("No results yet");
});

test("a group's header counts a new member as soon as its boards do", async () => {
  const { owner, group } = await api.newGroup();
  const page = await newBrowser({ player: owner }).goto("/");
  await page.menu("Groups", /^Family/);
  await api.newMember(group, "Ben");
  await page.wait(10_000);
  expect(page.textsAt(".group-facts")).toEqual([expect.stringContaining("2 members")]);
});

test("Statistics takes one request, however many lists there are", async () => {
  const page = await beginPlaying("JUMPS", { server: servers.variants });
  await page.click("Statistics");
  expect(page.network.sent(/\/stats/)).toHaveLength(1);
});

test("a challenge that is deleted says so in place of its results, with nothing to try again", async () => {
  const author = await api.newPlayer();
  const { id } = await author.post("/puzzles", { secret: "hello" });
  const page = await visit(`/?puzzle=${id}`);
  await page.play("HELLO");
  await author.delete(`/puzzles/${id}`);
  await page.click("Results");
  expect(page.alert).toContain("has been deleted");
  expect(page.hasButton("Try again")).toBe(false);
  expect(page.textsAt(".crowd p")).toEqual(["This challenge is gone"]);
});

test("Statistics on a device that was signed out says why it is empty", async () => {
  const page = await beginPlaying();
  await page.player.signOutFromAfar();
  await page.click("Statistics");
  expect(page.dialog).toHaveTextContent("signed out");
});
