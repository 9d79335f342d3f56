// A race whose host goes away, or does not play.

import { beforeEach, describe, expect, test } from "vitest";
import {  } from "../../../testing/page";
import { clickWhenShown, createRace, expectColours, expectHeadline, expectRoster, expectText, hostRace, isolated, join, untilStarted, watch } from "../../../testing/page/races";

const WAITING = "Waiting for the host to start…";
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

  test("is in a rematch that a pupil asked for first, without hosting it, and can leave", async () => {
    await race.addRacer("Ben");
    await teacher.click("Start the race");
    await expectText(teacher, "Go!");
    await race.resign();
    const rematch = await race.rematch();

    await clickWhenShown(teacher, "Join the rematch");
    await expectText(teacher, WAITING);
    expect(teacher.hasButton("Join")).toBe(false);
    await teacher.click("Leave");
    expect(await rematch.read(teacher.player)).toMatchObject({ spectator: false });
  });
});
