import { describe, expect, test, vi } from "vitest";
import { api, daysAgo, like, visit } from "../../../testing/page";
import { cards, linkTo, MEMBERS, openGroup, standings } from "../../../testing/page/groups";

const daily = await api.daily();
const secret = await api.secretOf(daily);

test("the boards show colours only, and their words once the player has finished", async () => {
  const { owner, group } = await api.newGroup();
  await api.newMember(group, "Cleo");
  const page = await openGroup(await api.newMember(group, "Ben"));
  expect(page.dialog).toHaveTextContent("Nobody has played today’s word yet.");

  await owner.playPuzzle(daily, "JUMPS", secret);
  await page.setVisibility("visible");
  expect(cards(page)).toEqual(["Ann 2/6"]);
  expect(page.screen.getByRole("img")).toHaveAccessibleName(/^[a-z ;]+\. correct(; correct){4}$/);
  expect(page.textsAt(".yet-to-play li")).toEqual(["You", "Cleo"]);

  await page.click("Play today’s word");
  await page.play("ZESTS", "JUMPS", secret);
  await page.click("Family Rank 2 of 2 · 1 not finished");
  expect(cards(page)).toEqual([`You 3/6ZESTSJUMPS${secret}`, `Ann 2/6JUMPS${secret}`]);
  expect(page.hasButton("Play today’s word")).toBe(false);

  await page.click("Earlier");
  expect(page.dialog).toHaveTextContent(/Yesterday.*Nobody played that day\./);
  await page.click("Later");
  expect(cards(page)).toHaveLength(2);
});

test("the daily that a group offers is in its own language", async () => {
  const page = await openGroup((await api.newGroup({ language: "fr" })).owner);
  await page.click("Play today’s word");
  expect(page.puzzle).toMatchObject({ language: "fr", date: daysAgo(0) });
  expect(page.dialog).toBeNull();
});

test("an open group refreshes itself, says when it cannot, and asks for nothing while hidden", async () => {
  const { owner, group } = await api.newGroup();
  const page = await openGroup(await api.newMember(group, "Ben"));
  await owner.playPuzzle(daily, "JUMPS");
  const reconnect = page.network.disconnect(/\/days\//);
  await page.wait(10_000);
  expect(page.alert).toContain("Retrying");
  await reconnect();
  expect(cards(page)).toEqual(["Ann Playing"]);

  await page.setVisibility("hidden");
  page.network.log.length = 0;
  await page.wait(60_000);
  expect(page.network.log).toEqual([]);
  await page.pick("Week");
  expect(page.dialog).toHaveTextContent("Nobody has finished");
  expect(page.network.log).toHaveLength(1);
});

test("the table ranks each member, and its text for a chat has names as text and no word", async () => {
  const { owner, group } = await api.newGroup({ name: "<b>Us</b>" });
  await owner.playPuzzle(daily, "JUMPS", "ZESTS", "JUMPS", secret);
  for (const name of ["<i>@all</i>", "דנה"]) await (await api.newMember(group, name)).playPuzzle(daily, secret);
  await api.newMember(group, "Idle");
  const page = await openGroup(owner, "<b>Us</b>");
  for (const period of ["Year", "Month", "Week"]) {
    await page.pick(period);
    expect(standings(page)).toEqual(["1<i>@all</i>1/16", "1דנה1/16", "3Ann1/13", "4Idle0/00"]);
  }

  const dates = page.all(".stepper span")[0].textContent;
  const lines = ["🏆 <b>Us</b>", dates, "", "🥇 <i>@\u200ball</i> · 6 points", "🥇 \u2068דנה\u2069 · 6 points", "🥉 Ann · 3 points"];
  expect(await page.share({ clipboard: "works" })).toEqual({ clipboard: lines.join("\n") });
  await page.click("Earlier");
  expect(page.dialog).toHaveTextContent(/Last week.*Nobody has finished/);
});

test.each([
  ["Pacific/Honolulu", "en-US"],
  ["Pacific/Kiritimati", "en-GB"],
])("a member in %s and %s gets the same week, month and year as any other", async (zone, locale) => {
  vi.stubEnv("TZ", zone);
  const page = await openGroup((await api.newGroup()).owner, "Family", { locale });
  // It is Saturday in Honolulu, where weeks start on Sunday, and already Sunday in Kiritimati.
  page.clock.setSystemTime(Date.parse("2026-06-13T22:00Z"));
  for (const [period, from, to, shown] of [
    ["Week", "2026-06-08", "2026-06-14", "This week Jun 8 – 14, 2026"],
    ["Month", "2026-06-01", "2026-06-30", "This month Jun 1 – 30, 2026"],
    ["Year", "2025-07-01", "2026-06-30", "The past year Jul 1, 2025 – Jun 30, 2026"],
  ]) {
    await page.pick(period);
    expect(page.network.log.at(-1).line).toContain(`/leaderboard?from=${from}&to=${to}`);
    expect(page.textsAt(".stepper p")).toEqual([shown]);
  }
});

test("the last of 1,000 members finds themselves in the day, the table and the list, and one more is refused", async () => {
  const { group } = await api.newGroup();
  for (let first = 2; first < 1000; first += 50) {
    const numbers = Array.from({ length: Math.min(50, 1000 - first) }, (_, index) => first + index);
    const members = await Promise.all(numbers.map((number) => api.newMember(group, `Élève ${number}`)));
    if (first === 2) await Promise.all(members.map((member) => member.playPuzzle(daily, secret)));
  }
  const last = await api.newMember(group, "Zoe");
  await last.playPuzzle(daily, "JUMPS", secret);

  const page = await openGroup(last);
  expect(cards(page)).toHaveLength(12);
  expect(cards(page)[0]).toContain("You 2/6");
  expect(page.textsAt(".yet-to-play li").at(-1)).toBe("and 937 more");
  await page.click("Show more");
  expect(cards(page)).toHaveLength(51);

  await page.pick("Year");
  expect(standings(page).slice(10)).toEqual(["51Zoe1/15"]);
  expect((await page.share()).sheet).toMatch(/\n\(51\) Zoe · 5 points\nand 40 more$/);

  await page.click(MEMBERS);
  expect(page.textsOf("listitem")[0]).toBe("Zoe You");
  await page.fill("Find a member", "eleve 777");
  expect(page.textsOf("listitem")).toEqual(["Élève 777"]);

  const late = await visit(linkTo(group));
  await late.joinAs("Late");
  expect(late.alert).toBe("That group is full.");
});

test("members who share a name have the same numbers in the day, the table and the list", async () => {
  const { owner, group } = await api.newGroup();
  await api.newMember(group, "Ben");
  await (await api.newMember(group, "Ben")).playPuzzle(daily, secret);
  const page = await openGroup(owner);
  expect([cards(page), page.textsAt(".yet-to-play li")]).toEqual([["Ben (2) 1/6"], ["You", "Ben (1)"]]);
  await page.pick("Week");
  expect(standings(page)[0]).toContain("Ben (2)");
  await page.click(MEMBERS, "Remove Ben (1)");
  expect(page.dialog).toHaveTextContent("Ben (1)");
  await page.click("Remove", "Close");
  expect(standings(page)[0]).toBe("1Ben1/16");
});

describe("the ending", () => {
  const groupRows = (page) => page.textsAt(".groups-today button");

  async function winDaily(player, days = 0) {
    const page = await visit(`/?date=${daysAgo(days)}`, { player });
    await page.win();
    return page;
  }

  test("has no row for a group in another language", async () => {
    const page = await winDaily((await api.newGroup({ language: "fr" })).owner);
    expect(page.text).toContain("Streak 1");
    expect(page.all(".groups-today")).toEqual([]);
  });

  test("of an earlier daily opens the group at that day", async () => {
    const page = await winDaily((await api.newGroup()).owner, 1);
    await page.click(/^Family/);
    expect(page.textsAt(".stepper")).toEqual(like("Yesterday"));
    await page.click("Later");
    expect(page.textsAt(".stepper")).toEqual(like("Today"));
  });

  test("of an archive day says why the group has no score for it", async () => {
    const page = await winDaily((await api.newGroup()).owner, 5);
    expect(page.textsAt(".groups-today")).toEqual(["Family Begun too late to count"]);
    await page.click(/^Family/);
    await page.pick("Week");
    expect(page.dialog).toHaveTextContent("counts only if it was finished while it was still that day somewhere");
  });

  test("reads two of 50 groups, and opens the list of the rest", async () => {
    const ann = await api.newPlayer("Ann");
    for (let number = 10; number < 60; number++) await ann.post("/groups", { name: `Group ${number}` });
    const page = await winDaily(ann);
    expect(groupRows(page)).toEqual(["Group 10 1 of 1 finished", "Group 11 1 of 1 finished", "+48"]);
    expect(page.network.sent(/\/groups/)).toHaveLength(3);
    await page.click(/all your groups/i);
    expect(page.textsOf("listitem")).toHaveLength(50);
  });

  test("loses a group's row when its last member leaves", async () => {
    const page = await winDaily((await api.newGroup()).owner);
    await page.click("Family 1 of 1 finished", MEMBERS, "Leave group");
    expect(page.dialog).toHaveTextContent("the group will be deleted");
    await page.click("Leave");
    expect(page.all(".groups-today")).toEqual([]);
  });
});
