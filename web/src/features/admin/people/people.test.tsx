import { within } from "@testing-library/dom";
import { beforeEach, expect, test } from "vitest";
import { like, newEditor } from "../../../../testing/page";

const ONE_PLAYER = /\/admin\/players\/[^/]+$/;

let page;
beforeEach(async () => {
  page = await newEditor();
  await page.unlock();
});

const openPlayers = () => page.openTab("People");

test("players are found by name, a page at a time, or by external id", async () => {
  for (let number = 1; number <= 25; number++) await page.api.newPlayer(`Reader ${number}`);
  await page.operator.patch("/players/me", { name: "<img src=x> Ada" }, { "Fivesix-Player": "a+b&c=1" });
  page.screen.getByRole("tab", { name: "Dailies" }).focus();
  await page.type("{ArrowLeft}{ArrowLeft}");
  await page.submit(" rEAD", "searchbox");
  expect(page.rows).toHaveLength(20);
  await page.click("Show more");
  expect(page.status).toBe("25 players, newest first.");
  expect(within(page.screen.getAllByRole("listitem")[20]).getByRole("button")).toHaveFocus();

  await page.submit("a+b", "searchbox");
  expect(page.status).toBe("No player matches.");
  await page.submit("a+b&c=1", "searchbox");
  expect(page.rows).toEqual(like(/^<img src=x> Ada a\+b&c=1/));
});

test("a name is found however it is spaced or styled", async () => {
  for (const name of ["Zoë  Lee", "Ｚｏｅ\u00a0𝐋ee", "Zo\u200be Lee", "Zack"]) await page.api.newPlayer(name);
  await openPlayers();
  await page.submit("zoe lee", "searchbox");
  expect(page.status).toBe("3 players, newest first.");
});

test("a search goes on past a page with no matches", async () => {
  for (const name of ["Ada", "Grace"]) await page.api.newPlayer(name);
  // The server gives such a page only among 100,000 players, so the first is emptied on its way.
  const { next_cursor } = await page.operator.get("/admin/players?limit=1");
  page.network.route(/\/admin\/players\?name=Ada$/, () => Response.json({ players: [], next_cursor }));
  await openPlayers();
  await page.submit("Ada", "searchbox");
  expect(page.rows).toEqual(like(/^Ada/));
});

test("a player who is locked out gets a link that signs them in", async () => {
  await page.api.newPlayer("Lost");
  await openPlayers();
  await page.click(/^Lost/);
  await page.click("Make a recovery code");
  await page.click("Make the code");
  const [site, recovery_code] = page.field("Link").value.split("#recover=");
  expect(site).toBe(`${page.api.url}/`);
  expect(await page.api.post("/sign-in", { recovery_code })).toMatchObject({ name: "Lost" });
});

test("a switch that is pressed while another change is on its way stays off", async () => {
  await page.api.newPlayer("Slow");
  await openPlayers();
  await page.click(/^Slow/);
  const release = page.network.holdReplies(/^PATCH/);
  await page.pick("Lock the name");
  await page.pick("Ban");
  expect(page.field("Ban")).not.toBeChecked();
  await release();
  // A spellchecker may send what is typed to its maker.
  expect(page.field("Name")).toHaveAttribute("spellcheck", "false");
});

test("a player is renamed, locked, banned, unbanned, exported and deleted", async () => {
  const player = await page.api.newPlayer("Rude");
  const { id } = await player.me();
  await openPlayers();
  await page.click(/^Rude/);
  await page.submit("x".repeat(33));
  expect(page.alert).toContain("up to 32 characters");
  await page.submit("");
  expect(page.status).toBe("The name is removed, and they cannot choose another until you unlock it.");
  expect((await player.send("PATCH", "/players/me", { name: "Rude" })).status).toBe(403);
  await page.pick("Lock the name");
  expect(page.status).toBe("The name is unlocked.");
  await player.patch("/players/me", { name: "Rude" });
  await page.submit("Reader");
  expect(page.status).toBe("The name is saved and locked.");
  expect(await player.me()).toMatchObject({ name: "Reader" });

  await page.pick("Ban");
  expect(page.status).toBe("The player is banned.");
  expect((await player.send("POST", "/games", {})).status).toBe(403);
  await page.pick("Ban");
  expect(page.status).toBe("The ban is lifted.");
  await player.play({});

  await page.click("Export as a file");
  const [{ name, file }] = page.browser.downloads;
  expect(name).toBe(`player-${id}.json`);
  expect(JSON.parse(await file.text()).player).toMatchObject({ id, name: "Reader" });

  await page.click("Delete", "Cancel");
  expect(await player.isSignedIn()).toBe(true);
  await page.click("Delete", "Delete for good");
  expect(page.status).toBe("The player is deleted. There are no players.");
  expect(page.screen.getAllByRole("status").at(-1)).toHaveFocus();
  expect(await player.isSignedIn()).toBe(false);
});

test("a change that is not answered is not shown as made", async () => {
  await page.api.newPlayer("Rude");
  await openPlayers();
  await page.click(/^Rude/);
  const reconnect = page.network.disconnect(ONE_PLAYER);
  await page.pick("Ban");
  expect(page.alert).toContain("may or may not have been made");
  expect(page.field("Ban")).not.toBeChecked();
  await reconnect();

  page.network.loseReply(ONE_PLAYER);
  for (const outcome of ["may or may not have been made", "That player was already gone."]) {
    await page.click("Delete", "Delete for good");
    expect(page.text).toContain(outcome);
  }
});

test("a group is found, renamed, given to another owner and deleted, and its members open", async () => {
  const { group } = await page.api.newGroup({ name: "<i>Crew" });
  await page.api.newGroup();
  const ben = await page.api.newMember(group, "Ben");
  await openPlayers();
  await page.pick("Groups");
  await page.submit("crew", "searchbox");
  expect(page.rows).toEqual(["<i>Crew 2 members"]);

  await page.click(/Crew/);
  await page.submit("bitch");
  expect(page.alert).toContain("has a blocked word in it");
  await page.submit("Class 4");
  await page.click(/^Make owner: .Ben/);
  expect(page.rows).toEqual(["Ann Make owner", "Ben Owner"]);
  expect(await ben.get(`/groups/${group.id}`)).toMatchObject({ name: "Class 4", owner_id: (await ben.me()).id });

  await page.click("Ann");
  await page.pick("Ban");
  await page.click("Close");
  expect(page.rows).toEqual(["No name Banned", "Ben Owner"]);
  await page.click("Delete", "Delete for good");
  expect(page.status).toBe("The group is deleted. No group matches.");
  expect(await ben.groups()).toEqual([]);
});
