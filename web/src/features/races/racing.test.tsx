import { describe, expect, test } from "vitest";
import { like, servers, wrongWords } from "../../../testing/page";
import { cardOf, clickWhenShown, createRace, expectColours, expectHeadline, expectRoster, expectText, hostRace, isolated, join, startRacing, untilStarted, watch } from "../../../testing/page/races";

const HOUR = 3_600_000;
const NO_WINNER = "Nobody here found the word";

test("two browsers race while a third watches, and then have a rematch", async () => {
  const { page: ana, race } = await createRace("Ana", "2 min");
  expect(ana.url).toBe(race.link);
  expect((await ana.share()).sheet).toContain(race.link);
  const watcher = await watch(race);
  const ben = await join(race);
  for (const page of [ana, ben, watcher]) await expectRoster(page, "Ana host", "Ben");
  expect(ben.hasButton("Start the race")).toBe(false);

  await ana.click("Start the race");
  for (const page of [ana, ben]) await untilStarted(page);
  expect(ana.textsOf("timer")).toEqual(like(/2:00|1:\d\d/));
  expect(ana.hasButton("Hint")).toBe(false);

  await ben.play("WORLD");
  for (const page of [ana, watcher]) await expectColours(page, "Ben", "APACA");
  await ben.play("HELLO");
  await ben.until(() => expect(ben.message).toBe("1st place"));
  await expectText(ben, "1 still playing");
  await ana.until(() => expect(ana.textsAt("[role=log] p")).toEqual(["Go!", "Ben, 1st place."]));
  await expectColours(watcher, "Ben", "APACACCCCC");
  for (const page of [ana, watcher]) expect(page.text).not.toMatch(/HELLO|WORLD/);

  await ana.play("CRANE");
  await ana.submit("HELLO");
  await expectHeadline(ben, "You won the race!");
  for (const page of [ana, watcher]) {
    await expectHeadline(page, `${isolated("Ben")} wins!`);
    expect(page.textsAt(".podium li")).toEqual(like(/^Ben 0:\d\d 1$/, /^Ana 0:\d\d 2$/));
    expect(cardOf(page, "Ben")).toHaveTextContent("WORLDHELLO");
    expect(page.textsOf("log")).toEqual(like("The word was HELLO"));
  }
  await ana.until(() => ana.button("Share"));
  expect((await ana.share()).sheet).toMatch(/^Fivesix race 2\/6 · 2nd place · 0:\d\d\n[^]*🟩🟩🟩🟩🟩\n\nhttp.*race=/);
  expect(watcher.hasButton("Rematch")).toBe(false);

  await ben.click("Rematch");
  await clickWhenShown(ana, "Join the rematch");
  await clickWhenShown(watcher, "Go to the rematch");
  for (const page of [ana, ben, watcher]) await expectRoster(page, "Ben host", "Ana");
  expect(watcher.token).toBeUndefined();
});

describe("the countdown", () => {
  const hostSlowRace = (names?) => hostRace(names, {}, servers.slowRaces);
  const cue = (page) => page.textsAt(".cue").join();

  test("closes an open dialog, and keys do nothing during it", async () => {
    const race = await hostSlowRace();
    const page = await join(race);
    await page.click("Help");
    await race.start();
    await page.until(() => expect([cue(page), page.board]).toEqual([expect.stringMatching(/^Get ready \d+$/), []]));
    expect(page.dialog).toBeNull();
    expect(page.textsOf("timer")).toEqual(like("5:00"));
    await page.submit("ZESTS");
    await page.wait(HOUR);
    await untilStarted(page);
    expect(page.board).toEqual([]);
    expect(page.sentGuesses).toEqual([]);
  });

  test.each([-10, 10])("follows the server's clock on a phone that is %i minutes out", async (minutes) => {
    const race = await hostSlowRace();
    const page = await join(race, "Ben", { clockAhead: minutes * 60_000 });
    await race.start();
    await page.until(() => expect(cue(page)).toContain("Get ready"));
    const skipped = page.browser.clockAhead - minutes * 60_000;
    await page.wait(Date.parse((await race.read()).starts_at) - Date.now() - skipped - 100);
    expect(cue(page)).toContain("Get ready");
    await page.wait(15_000);
    await untilStarted(page);
    expect(page.textsOf("timer")).toEqual(like(/4:\d\d/));
  });

  test("does not tell a watcher that anyone is playing", async () => {
    const race = await hostSlowRace(["Ana", "Ben"]);
    const page = await watch(race);
    expect(page.hasButton("Join")).toBe(true);
    await race.start();
    await expectText(page, "Get ready");
    await expectHeadline(page, "2 racers");
    await page.wait(HOUR);
    await expectHeadline(page, "2 still playing");
  });
});

test("names stay text in the lobby, on the boards and on the podium", async () => {
  const name = "<b>Ana</b> &amp; <img src=x>";
  const race = await hostRace([name]);
  const page = await watch(race);
  await expectRoster(page, `${name} host`);
  await race.start();
  await page.until(() => expect(page.textsAt(".racer bdi")).toEqual([name]));
  await race.play(race.racers[0], "HELLO");
  await expectHeadline(page, `${isolated(name)} wins!`);
  expect(page.textsAt(".podium bdi")).toEqual([name]);
});

test("racers who share a name are numbered, and the name field says where else a name shows", async () => {
  const race = await hostRace(["Ben"]);
  const page = await watch(race);
  expect(page.field("Your name")).toHaveAccessibleDescription(/also your name in groups/);
  await page.joinAs("Ben");
  await expectRoster(page, "Ben (1) host", "Ben (2)");
  expect(page.textsAt(".roster .own")).toEqual(["Ben (2)"]);
  await race.start();
  await untilStarted(page);
  await race.play(race.racers[0], "HELLO");
  await page.submit("HELLO");
  await expectHeadline(page, `${isolated("Ben (1)")} wins!`);
});

test("a race that is full says so, until somebody leaves", async () => {
  const race = await hostRace(Array.from({ length: 50 }, (_, index) => `Pupil ${index}`));
  const page = await watch(race);
  await page.joinAs("Late");
  await page.until(() => expect(page.alert).toContain("That race is full"));
  await race.leave(race.racers[49]);
  await page.until(() => expect(page.text).not.toContain("That race is full"));
});

test("a racer who has lost waits without the word, and gets it when the race is over", async () => {
  const { page, race, ana } = await startRacing();
  await page.play(...wrongWords);
  await page.until(() => expect(page.message).toBe("You lost!"));
  expect(page.textsAt(".ending button")).toEqual(["Watch everyone"]);
  await page.click("Watch everyone");
  await race.play(ana, "WORLD");
  await expectColours(page, "Ana", "APACA");
  await page.click("My board");
  expect(page.played).toEqual(wrongWords);

  await race.resign();
  await expectHeadline(page, NO_WINNER);
  expect(page.textsAt(".meaning")).toEqual(like("HELLO"));
  await clickWhenShown(page, "Review");
  expect(page.dialog).toHaveTextContent(/skill/i);
});

test("Past games lists a lost race without its word until the race is over", async () => {
  const { page, race, ana } = await startRacing();
  await page.play(...wrongWords);
  await page.goto("/");
  await page.menu("Past games");
  await page.select("Kind", "Race");
  expect(page.textsOf("listitem")).toEqual(like(/^Race X\/6 /));
  await page.click(/^Race/);
  await expectText(page, "1 still playing");
  expect(page.message).toBe("You lost!");
  expect(page.text).not.toMatch(/HELLO|The word was/);

  await page.goto("/");
  await race.play(ana, "HELLO");
  await page.menu("Past games");
  expect(page.textsOf("listitem")).toEqual(like(/^Race HELLO X\/6 /));
  await page.click(/^Race/);
  await expectHeadline(page, `${isolated("Ana")} wins!`);
});

test("a reload, Forward and Past games each return to the race, whose game is never the tab's own or practice", async () => {
  const race = await hostRace();
  const page = await join(race);
  const expectOwnBoard = () => page.until(() => expect(page.board).toEqual(["JUMPS AAAAA", "ZE"]));
  await page.reload();
  expect(page.hasButton("Leave")).toBe(true);
  await race.start();
  await untilStarted(page);
  await page.type("jumps{Enter}ze");
  await page.reload();
  await expectOwnBoard();

  await page.goto("/");
  expect(page.button("Daily")).toBePressed();
  await page.click("Practice");
  expect(page.board).toEqual([]);
  await page.menu("Past games", /^Race/);
  expect(page.url).toBe(race.link);
  await expectOwnBoard();
  expect(cardOf(page, "Ana")).toBeVisible();
  await page.go(-1);
  expect(page.button("Practice")).toBePressed();
  await page.go(1);
  await expectOwnBoard();
});

describe("a racer who taps another game is offered the way back", () => {
  const WAY_BACK = "Back to your race";

  test("after a reload too", async () => {
    const { page } = await startRacing();
    await page.click("Daily");
    await page.reload();
    await page.click(WAY_BACK);
    await page.until(() => expect(page.board).toEqual([]));
    expect(page.url).toContain("race=");
  });

  test("and so is a host who waits alone, until they leave", async () => {
    const { page } = await createRace("Ana");
    await page.click("Daily", WAY_BACK);
    await clickWhenShown(page, "Leave");
    expect(page.hasButton(WAY_BACK)).toBe(false);
  });

  test("until they have finished", async () => {
    const { page } = await startRacing();
    await page.type("he");
    await page.click("Daily", WAY_BACK);
    await page.until(() => expect(page.board).toEqual(["HE"]));
    await page.submit("LLO");
    await expectText(page, "1 still playing");
    await page.click("Daily");
    expect(page.hasButton(WAY_BACK)).toBe(false);
  });

  test("until the time is up", async () => {
    const { page } = await startRacing();
    await page.click("Daily");
    await page.wait(4 * 60_000);
    expect(page.hasButton(WAY_BACK)).toBe(true);
    await page.wait(60_000);
    expect(page.hasButton(WAY_BACK)).toBe(false);
  });
});

// The deadline is the server's, so this test alone waits for the shortest that it allows.
test("at the deadline a game in play is over and shows its word, and a host who has gone holds nobody", async () => {
  const { page, race } = await startRacing({ time_limit_seconds: 5 });
  await page.menu("Give up");
  await expect.poll(race.read, { interval: 250 }).toMatchObject({ status: "finished" });
  await expectHeadline(page, NO_WINNER);
  await page.until(() => expect(page.dialog).toBeNull());
  expect(page.textsAt(".meaning")).toEqual(like("HELLO"));
  await page.click("Menu");
  expect([page.hasButton("Past games"), page.hasButton("Give up")]).toEqual([true, false]);
  await page.click("Close", "Rematch");
  await expectRoster(page, "Ben host");
});
