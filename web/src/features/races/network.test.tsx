// Following a race through proxies, and through connections that break.

import { expect, test } from "vitest";
import { GUESS, like, newBrowser, servers, textOf } from "../../../testing/page";
import { expectRoster, hostRace, join, startRacing, untilStarted, watch } from "../../../testing/page/races";
import { Race } from "../../../testing/races";

const STREAM = /\/events$/;
const POLL = /^GET \/races\/[^/]+$/;
const OFFLINE = "Cannot reach the server";

const server = servers.races;
const never = () => new Promise(() => {});

/** Stands for a proxy that passes on this many events of a stream, and holds back the rest. */
const onlyFirst = (count) => async (forward) => {
  const reply = await forward();
  let left = count;
  return new Response(reply.body.pipeThrough(new TransformStream({ transform: (chunk, stream) => void (left-- > 0 && stream.enqueue(chunk)) })), reply);
};

/** Stands for Safari 26.4, which can hold each chunk of a stream until the next arrives. */
async function oneBehind(forward) {
  const reply = await forward();
  const held = [];
  return new Response(reply.body.pipeThrough(new TransformStream({ transform: (chunk, stream) => void (held.push(chunk) > 1 && stream.enqueue(held.shift())) })), reply);
}

test("behind a proxy that holds back the stream, the page polls", async () => {
  const race = await hostRace();
  const page = newBrowser({ server });
  page.network.route(STREAM, onlyFirst(0));
  await page.goto(race.link);
  await race.addRacer("Ben");
  await expectRoster(page, "Ana host", "Ben");
  expect(page.alert).toBe("");
});

test("the page says when the network has gone, and streams again when it is back", async () => {
  const race = await hostRace();
  const page = await watch(race);
  const reconnect = page.network.disconnect();
  page.network.disconnect(POLL);
  await page.until(() => expect(page.alert).toContain(OFFLINE));
  // By then the stream has failed to open again, too.
  await page.wait(2000);
  await race.addRacer("Ben");
  await reconnect();
  await expectRoster(page, "Ana host", "Ben");
  expect(page.alert).toBe("");
});

test("the podium says when the network has gone", async () => {
  const race = await hostRace();
  await race.start();
  await race.resign();
  const page = await watch(race);
  expect(page.textsAt(".meaning")).toEqual(like("HELLO"));
  page.network.disconnect();
  await page.until(() => expect(page.alert).toContain(OFFLINE));
});

test("a stream that falls silent is replaced", async () => {
  const race = await hostRace();
  const page = newBrowser({ server });
  page.network.route(POLL, never);
  page.network.routeOnce(STREAM, onlyFirst(1));
  await page.goto(race.link);
  await expectRoster(page, "Ana host");
  await race.addRacer("Ben");
  await page.wait(21_000);
  await page.wait(2000);
  await expect.poll(() => page.textsAt(".roster li")).toHaveLength(2);
});

test("Join and Start take effect although the stream has died unnoticed", async () => {
  const teacher = await server.newPlayer();
  const race = new Race(server, (await teacher.post("/races", { spectator: true })).id);
  // The page's player exists already, since a new one would open a new stream.
  const page = newBrowser({ server, player: await server.newPlayer("Ben") });
  page.network.route(POLL, never);
  page.network.route(STREAM, onlyFirst(1));
  await page.goto(race.link);
  await page.until(() => expect(page.field("Your name")).toHaveValue("Ben"));
  await page.click("Join");
  expect(page.hasButton("Leave")).toBe(true);

  await race.leave(teacher);
  await page.reload();
  await page.until(() => page.button("Start the race"));
  await page.click("Start the race");
  expect(page.board).toEqual([]);
  await untilStarted(page);
});

test("a hidden tab closes its stream, and catches up when it is shown", async () => {
  const race = await hostRace();
  const page = await watch(race);
  expect(page.network.openStreams.size).toBe(1);
  await page.setVisibility("hidden");
  expect(page.network.openStreams.size).toBe(0);
  await race.addRacer("Ben");
  await page.setVisibility("visible");
  await expectRoster(page, "Ana host", "Ben");
  expect(page.network.openStreams.size).toBe(1);
});

test("time is up at the deadline even with no connection", async () => {
  const { page, race } = await startRacing();
  const reconnect = page.network.disconnect();
  await page.until(() => expect(page.alert).toContain(OFFLINE));
  await page.wait(5 * 60_000);
  expect(page.textsAt(".cue")).toEqual(["Time’s up!"]);
  await page.type("ab");
  expect(page.board).toEqual([]);
  for (const racer of [race.racers[0], page.player]) await race.resign(racer);
  await reconnect();
  await page.until(() => page.button("Rematch"));
});

test("a racer's game that is slow to load is never called gone, and keeps the word entered meanwhile", async () => {
  const race = await hostRace();
  const page = await join(race);
  const alerts = [];
  const observer = new page.window.MutationObserver((changes) => {
    // React may take an element out again before the observer runs.
    const nodes = changes.flatMap(({ addedNodes, removedNodes }) => [...addedNodes, ...removedNodes]);
    alerts.push(...nodes.filter((node) => node.querySelector?.("[role=alert]")).map(textOf));
  });
  observer.observe(page.window.document.body, { childList: true, subtree: true });
  const release = page.network.holdReplies(/^GET \/games\//);
  await race.start();
  await page.until(() => expect(page.textsOf("log")).toEqual(like("Go!")));
  await page.submit("JUMPS");
  await release();
  expect(page.played).toEqual(["JUMPS"]);
  expect(alerts).toEqual([]);
});

test("a word that missed its race is named, and sent no more", async () => {
  const { page, race } = await startRacing();
  const reconnect = page.network.disconnect(GUESS);
  await page.submit("JUMPS");
  expect(page.message).toContain(OFFLINE);
  await race.resign(page.player);
  page.close();
  await reconnect();
  await page.goto("/");
  expect(page.text).toContain("Not played: JUMPS");
  const sent = page.sentGuesses.length;
  await page.reload();
  expect(page.sentGuesses).toHaveLength(sent);
  expect(page.text).not.toContain("JUMPS");
});

test("the podium names a word that arrived after the end", async () => {
  const { page, race, ana } = await startRacing();
  const reconnect = page.network.disconnect();
  await page.submit("HELLO");
  for (const racer of [ana, page.player]) await race.resign(racer);
  await reconnect();
  await page.until(() => page.button("Rematch"));
  expect(page.text).toContain("Too late: the race was over before HELLO arrived.");
});

// The countdown takes three seconds.
test.each([
  ["has died without a sign", onlyFirst(1)],
  ["is held back altogether", onlyFirst(0)],
  ["is always an event behind", oneBehind],
])("a lobby whose stream %s learns of the start within two seconds, and the racer plays", async (_, stream) => {
  const race = await hostRace();
  const page = newBrowser({ server, player: await race.addRacer("Ben") });
  page.network.route(STREAM, stream);
  await page.goto(race.link);
  await race.addRacer("Dev");
  for (let second = 0; second < 4; second++) await page.wait(1000);
  await race.addRacer("Eli");
  await race.start();
  await page.wait(1000);
  await page.wait(1000);
  expect(page.hasButton("Leave")).toBe(false);
  await untilStarted(page);
  await page.submit("JUMPS");
  expect(page.played).toEqual(["JUMPS"]);
});
