// A race whose host goes away, does not play, or steps in.

import { beforeEach, describe, expect, test } from "vitest";
import { servers, visit } from "../../../testing/page";
import { clickWhenShown, createRace, expectColours, expectHeadline, expectRoster, expectText, hostRace, isolated, join, untilStarted, watch } from "../../../testing/page/races";
import { Race } from "../../../testing/races";

const WAITING = "Waiting for the host to start…";
const OWN_WORD = "Your own word (optional)";
const REMOVED = "The host has removed you";
const ABANDONED = "Everyone has left it";

test("a host who leaves the lobby hands it on", async () => {
  const race = await hostRace(["First"]);
  const [ana, ben] = [await join(race, "Ana"), await join(race, "Ben")];
  await race.addRacer("Cleo");
  await race.leave();
  await ana.until(() => ana.button("Start the race"));
  await ana.click("Leave");
  expect(ana.button("Daily")).toBePressed();
  await expectRoster(ben, "Ben host", "Cleo");
  await ben.click("Start the race");
  await untilStarted(ben);
});

test("after a quiet minute in the lobby, those who wait for the host are offered a new race", async () => {
  const race = await hostRace();
  const page = await join(race);
  const cleo = await watch(race);
  await page.wait(40_000);
  await cleo.joinAs("Cleo");
  await expectRoster(page, "Ana host", "Ben", "Cleo");
  await page.wait(30_000);
  expect(page.text).toContain(WAITING);

  await page.wait(30_000);
  await page.click("Still waiting for the host? Start a new race");
  expect(page.field("Your name")).toHaveValue("Ben");
  await page.click("Create race");
  await expectRoster(page, "Ben host");
  await expectRoster(cleo, "Ana host", "Cleo");
});

test("a host who is alone keeps the race while playing something else, and ends it with Leave", async () => {
  const { page, race } = await createRace("Ana");
  await page.click("Practice");
  await page.goto(race.link);
  await expectRoster(page, "Ana host");
  await page.click("Leave");
  await page.goto(race.link);
  expect(page.alert).toContain(ABANDONED);
});

describe("a rematch that everyone has left", () => {
  const LEFT = "Everyone has left the rematch.";

  async function finish(race) {
    await race.start();
    for (const racer of race.racers) await race.play(racer, "HELLO");
  }

  test("keeps a watcher who follows it on the podium, until there is another", async () => {
    const race = await hostRace();
    const page = await watch(race);
    await finish(race);
    const rematch = await race.rematch();
    await page.until(() => page.button("Go to the rematch"));
    await rematch.leave();
    await page.click("Go to the rematch");
    await expectHeadline(page, `${isolated("Ana")} wins!`);
    expect([page.text.includes(LEFT), page.alert, page.hasButton("Go to the rematch")]).toEqual([true, "", false]);

    await race.rematch();
    await clickWhenShown(page, "Go to the rematch");
    await expectRoster(page, "Ana host");
  });

  test("is not offered to a later visitor, and a racer can ask for another", async () => {
    const race = await hostRace(["Ana", "Ben"]);
    await finish(race);
    await (await race.rematch()).leave();
    const watcher = await watch(race);
    await expectText(watcher, LEFT);
    expect(watcher.hasButton("Go to the rematch")).toBe(false);

    const ben = await watch(race, { player: race.racers[1] });
    await clickWhenShown(ben, "Rematch");
    await expectRoster(ben, "Ben host");
  });
});

describe("a teacher who hosts without playing", () => {
  let teacher, race;
  beforeEach(async () => {
    ({ page: teacher, race } = await createRace());
  });

  test("cannot start until somebody has joined, and Back hands the race to that racer", async () => {
    expect(teacher.text).toContain("No racers yet");
    expect(teacher.screen.getByRole("img", { name: "QR code" })).toBeVisible();
    await teacher.click("Start the race");
    expect(teacher.alert).toBe("Nobody has joined yet.");
    const ben = await join(race);
    await expectRoster(teacher, "Ben");
    expect(teacher.text).not.toContain("Nobody has joined yet.");

    await teacher.go(-1);
    expect(teacher.board).toEqual([]);
    await clickWhenShown(ben, "Start the race");
    await untilStarted(ben);
  });

  test("runs a race and its rematch, and a latecomer watches the one and joins the other", async () => {
    const ben = await join(race);
    await teacher.click("Start the race");
    await untilStarted(ben);
    await ben.play("WORLD");

    const late = await watch(race);
    for (const watcher of [teacher, late]) {
      await expectColours(watcher, "Ben", "APACA");
      expect(watcher.all("[data-row]")).toEqual([]);
    }
    await teacher.until(() => teacher.screen.getByText("You are watching"));
    await expectText(late, "Watching: joining has closed");
    await ben.submit("HELLO");
    await teacher.until(() => expect(teacher.textsAt(".meaning")).toEqual(["The word was HELLO"]));

    await teacher.click("Rematch");
    await clickWhenShown(ben, "Join the rematch");
    await ben.until(() => ben.button("Leave"));
    await clickWhenShown(late, "Go to the rematch");
    await late.joinAs("Cleo");
    await expectRoster(teacher, "Ben", "Cleo");
    expect(teacher.hasButton("Start the race")).toBe(true);
  });

  test("hosts a rematch that a pupil asked for first, and can choose its word", async () => {
    const ben = await race.addRacer("Ben");
    await teacher.click("Start the race");
    await expectText(teacher, "Go!");
    await race.resign();
    const rematch = await race.rematch();

    await clickWhenShown(teacher, "Choose a word");
    await teacher.fill(OWN_WORD, "world");
    await teacher.click("Go to the rematch");
    await clickWhenShown(teacher, "Start the race");
    await expectText(teacher, "Go!");
    await rematch.play(ben, "WORLD");
    await expectHeadline(teacher, `${isolated("Ben")} wins!`);
  });

  test("removes one pupil from the lobby and another from the race, and both are told", async () => {
    const [ben, cleo] = [await join(race), await join(race, "Cleo")];
    await race.addRacer("Dev");
    async function remove(name) {
      await clickWhenShown(teacher, "Remove a racer");
      await clickWhenShown(teacher, `Remove ${name}`);
      await teacher.click("Remove");
    }

    await remove("Ben");
    await expectText(ben, REMOVED);
    await expectRoster(teacher, "Cleo", "Dev");
    expect(cleo.hasButton("Remove a racer")).toBe(false);
    await teacher.click("Start the race");
    await untilStarted(cleo);
    await remove("Cleo");
    await expectText(cleo, REMOVED);
    await expectText(teacher, "1 still playing");
  });
});

test("a teacher's own word is hidden, is questioned if it is not in the list, and shows once she ends the race", async () => {
  const teacher = await visit("/", { server: servers.races });
  await teacher.menu("Race");
  await teacher.pick("Host without playing");
  await teacher.fill(OWN_WORD, "four");
  expect(teacher.field(OWN_WORD).type).toBe("password");
  await teacher.click("Create race");
  expect(teacher.alert).toContain("Check its length");
  await teacher.fill(OWN_WORD, "priya");
  await teacher.click("Create race");
  expect(teacher.alert).toContain("not in the list");
  await teacher.click("Keep this word");
  expect(teacher.textsAt(".race-terms li")).toEqual(expect.arrayContaining(["The host’s word", "Any letters accepted"]));

  const ben = await join(new Race(servers.races, new URL(teacher.field("Link").value).searchParams.get("race")));
  await teacher.click("Start the race");
  await untilStarted(ben);
  await clickWhenShown(teacher, "End the race");
  expect(teacher.text).not.toMatch(/priya/i);
  await teacher.click("End now");
  await expectText(teacher, "The word was PRIYA");
  await expectText(ben, "The host ended the race.");

  await teacher.click("Rematch");
  expect(teacher.field(OWN_WORD)).toHaveValue("");
  await teacher.click("Go to the rematch");
  await expectText(teacher, "No racers yet");
  expect(teacher.text).not.toMatch(/The host’s word|Any letters/);
});

test("a host who has finished need not wait for a racer who never plays", async () => {
  const { page, race } = await createRace("Ana");
  await race.addRacer("Ben");
  await page.click("Start the race");
  await untilStarted(page);
  await page.submit("HELLO");
  await clickWhenShown(page, "Watch, or end the race");
  await page.click("End the race");
  await page.click("End now");
  await expectHeadline(page, "You won the race!");
});
