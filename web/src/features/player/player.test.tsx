import { beforeEach, describe, expect, test } from "vitest";
import { api, beginPlaying, daysAgo, NEW_PLAYER, newBrowser, visit } from "../../../testing/page";

const DELETION = /^DELETE \/players\/me$/;
const DELETED = "Everything has been deleted";

test("opening the dialog makes no player, and offers only what needs none", async () => {
  const page = await visit();
  await page.menu("Player", "Save");
  expect(page.textsOf("button")).toEqual(["", "Save", "Sign in here"]);
  expect(page.network.sent(NEW_PLAYER)).toEqual([]);
});

test("a player downloads all their data", async () => {
  const page = await beginPlaying();
  await page.player.post("/puzzles", { secret: "hello" });
  await page.menu("Player", "Download my data");
  const [{ name, file }] = page.browser.downloads;
  expect(name).toBe(`Fivesix-${daysAgo(0)}.json`);
  const saved = JSON.parse(await file.text());
  expect(saved).toEqual(await page.player.get("/players/me/export"));
  expect(saved).toMatchObject({ games: [{ history: [{ guess: "JUMPS" }] }], puzzles: [{ secret: "HELLO" }] });
});

describe("a deletion", () => {
  let page, player;
  beforeEach(async () => {
    page = await beginPlaying();
    player = page.player;
  });
  const askToDelete = () => page.menu("Player", "Delete everything");
  const deleteEverything = () => page.menu("Player", "Delete everything", "Delete everything");

  test("is asked about first, and leaves a fresh start", async () => {
    await askToDelete();
    expect(page.dialog).toHaveTextContent("cannot be undone");
    expect(await player.isSignedIn()).toBe(true);
    await page.click("Delete everything");
    expect(page.text).toContain(DELETED);
    expect(page.board).toEqual([]);
    expect(page.dialog).toBeNull();
    expect(await player.isSignedIn()).toBe(false);
    expect(JSON.stringify([page.browser.localStorage, page.sessionStorage])).not.toContain(player.token);
    await page.play("ZESTS");
    expect(await page.player.games()).toHaveLength(1);
  });

  test("whose reply is lost is still a deletion", async () => {
    page.network.loseReply(DELETION);
    await deleteEverything();
    expect(page.text).toContain(DELETED);
  });

  test("that a reload interrupts does not pass for a sign-out", async () => {
    page.network.withholdReply(DELETION);
    await deleteEverything();
    await page.reload();
    expect(page.text).toContain(DELETED);
  });

  test("that never arrived is not announced at a later sign-out", async () => {
    page.network.disconnect(DELETION);
    await deleteEverything();
    expect(page.dialog).toHaveTextContent("reach the server");
    await page.reload();
    expect(page.played).toEqual(["JUMPS"]);
    await player.signOutFromAfar();
    await page.reload();
    expect(page.text).toContain("This device was signed out");
  });

  test("that a sign-out may have overtaken is not called done", async () => {
    await player.addDevice();
    const reconnect = page.network.disconnect(DELETION);
    await deleteEverything();
    expect(page.dialog).toHaveTextContent("reach the server");
    const other = await player.signOutFromAfar();
    await reconnect();
    expect(page.text).toContain("If another device still has your games");
    expect(page.text).not.toContain(DELETED);
    expect(await other.games()).toHaveLength(1);
  });
});

describe("a link with a token, as released pages made,", () => {
  const linkOf = ({ token }) => `/#player=${token}`;

  test("carries a player to a new device, and the token is in no URL sent", async () => {
    const page = await beginPlaying();
    const phone = await visit(linkOf(page));
    expect(phone.url).toBe(`${api.url}/`);
    await phone.play("ZESTS");
    await page.reload();
    expect(page.played).toEqual(["JUMPS", "ZESTS"]);
    expect([...page.network.log, ...phone.network.log].filter(({ line }) => line.includes(page.token))).toEqual([]);
  });

  test("asks before it replaces another player", async () => {
    const page = await beginPlaying();
    const phone = await beginPlaying("ZESTS");
    await phone.changeFragment(`player=${page.token}`);
    expect(phone.hasButton("Switch player")).toBe(true);
    expect(phone.url).not.toContain("#");
    await phone.click("Close");
    await phone.reload();
    expect(phone.played).toEqual(["ZESTS"]);

    await phone.goto(linkOf(page));
    await phone.click("Switch player");
    expect(phone.played).toEqual(["JUMPS"]);
  });

  test("is not signed out of the browsers that share it when one of them leaves", async () => {
    const [shared, next] = [await api.newPlayer(), await api.newPlayer()];
    const page = await visit(linkOf(shared));
    await page.changeFragment(`player=${next.token}`);
    await page.play("JUMPS");
    expect(await next.games()).toHaveLength(1);
    expect(await shared.isSignedIn()).toBe(true);
  });

  test("does not cost the saved player if it is dead", async () => {
    const dead = await api.newPlayer();
    await dead.delete("/players/me");
    const page = await beginPlaying();
    await page.goto(linkOf(dead));
    expect(page.text).toContain("no longer works");
    expect(page.played).toEqual(["JUMPS"]);
  });

  test("says when there is no connection, and recovers", async () => {
    const phone = newBrowser();
    const reconnect = phone.network.disconnect(/\/players\/me$/);
    await phone.goto(linkOf(await beginPlaying()));
    expect(phone.text).toContain("reach the server");
    await reconnect();
    expect(phone.played).toEqual(["JUMPS"]);
  });
});
