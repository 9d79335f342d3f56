// Following a race through proxies, and through connections that break.

import { request, type IncomingMessage, type RequestListener } from "node:http";
import { expect } from "./support/fixtures";
import { GamePage } from "./support/game-page";
import { forwardTo, test } from "./support/gateway";
import { visitAs } from "./support/groups";
import { holdReplies } from "./support/network";
import { test as nginxTest } from "./support/nginx";
import { expectColours, helloFlags, hostRace, joinAnasRace, joinAs, openRace, roster, untilStarted, type Race } from "./support/races";

const isStream = (url = "") => url.endsWith("/events");

/** A proxy that answers no poll, and passes on only the first event of a stream. */
function firstEventOnly(serverUrl: string): RequestListener {
  return (incoming, reply) => {
    if (incoming.method !== "GET" || !incoming.url?.startsWith("/races/")) return forwardTo(serverUrl)(incoming, reply);
    if (!isStream(incoming.url)) return;
    const passFirst = (answer: IncomingMessage) => answer.once("data", (first) => reply.writeHead(200, answer.headers).write(first, () => answer.destroy()));
    request(serverUrl + incoming.url, { headers: incoming.headers }, passFirst).end();
  };
}

/** Opens a lobby through the gateway, and returns a function that adds a racer behind its back. */
async function watchLobby(direct: GamePage, gatewayUrl: string) {
  const race = await hostRace(direct.client, ["Ana"]);
  await direct.page.goto(`${gatewayUrl}/?race=${race.id}`);
  await expect(roster(direct)).toHaveCount(1);
  return async (name: string) => (await direct.client.newPlayer(name)).post(`/races/${race.id}/join`);
}

nginxTest("a race is streamed through nginx, under a path", async ({ page, startBehindNginx }) => {
  const { url } = await startBehindNginx(...(await helloFlags()));
  const game = new GamePage(page, url);
  const race = await hostRace(game.client, ["Ana"]);
  // With no poll answered, only the stream can show the race.
  await page.route(`**/races/${race.id}`, () => {});
  await openRace(game, race.id);
  await joinAs(game, "Ben");
  await expect(page.getByLabel("Link")).toHaveValue(`${url}/?race=${race.id}`);
  await race.start();
  await race.play(0, "WORLD");
  await expectColours(game, "Ana", "APACA");
  await untilStarted(game);
  await game.play("HELLO");
  await expect(game.message).toHaveText("1st place");
});

const spoiledStreams: Record<string, RequestListener> = {
  refuses: (_, reply) => reply.writeHead(403).end("Blocked"),
  "holds back": (_, reply) => reply.writeHead(200, { "Content-Type": "text/event-stream" }).flushHeaders(),
};

for (const [fault, spoil] of Object.entries(spoiledStreams)) {
  test(`behind a proxy that ${fault} the stream, the page polls with an ETag`, async ({ game, gateway, server }) => {
    const statuses: number[] = [];
    gateway.answer = (incoming, reply) => {
      if (incoming.url?.startsWith("/races/")) reply.on("finish", () => statuses.push(reply.statusCode));
      (isStream(incoming.url) ? spoil : forwardTo(server.url))(incoming, reply);
    };
    const join = await watchLobby(game, gateway.url);
    await expect.poll(() => statuses).toContain(304);
    await join("Ben");
    await expect(roster(game)).toHaveCount(2);
    await expect(game.page.getByRole("alert")).toHaveCount(0);
  });
}

test("the page says when the network has gone, and streams again when it is back", async ({ game, page, gateway, server }) => {
  const join = await watchLobby(game, gateway.url);
  gateway.answer = (_, reply) => reply.destroy();
  gateway.dropConnections();
  await expect(page.getByRole("alert")).toContainText("Cannot reach the server");
  await join("Ben");
  gateway.answer = (incoming, reply) => (isStream(incoming.url) ? forwardTo(server.url)(incoming, reply) : reply.destroy());
  await expect(roster(game)).toHaveCount(2, { timeout: 30_000 });
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a race goes on after the server is killed and restarted, with the word that was entered meanwhile", async ({ page, gateway, startServer, restartServer }) => {
  const flags = ["--store", "sqlite:games.db", ...(await helloFlags())];
  const first = await startServer(...flags);
  gateway.answer = forwardTo(first.url);
  const game = new GamePage(page, gateway.url);
  const race = await joinAnasRace(game);
  await race.start();
  await untilStarted(game);
  await game.play("CRANE");

  await first.kill();
  await expect(page.locator(".rivals").getByRole("alert")).toContainText("Cannot reach the server");
  await game.submit("MOIST");
  const reopened = page.waitForResponse((reply) => isStream(reply.url()) && reply.ok());
  gateway.answer = forwardTo((await restartServer(first, ...flags)).url);
  await game.expectRow(1, "MOIST", "APAAA");
  await reopened;
  await race.play(0, "WORLD");
  await expectColours(game, "Ana", "APACA");
  await game.play("HELLO");
  await expect(game.message).toHaveText("1st place");
});

test("a stream that falls silent is replaced", async ({ game, page, gateway, server }) => {
  await page.clock.install();
  gateway.answer = firstEventOnly(server.url);
  const join = await watchLobby(game, gateway.url);
  await join("Ben");
  gateway.answer = (incoming, reply) => void (isStream(incoming.url) && forwardTo(server.url)(incoming, reply));
  await page.clock.fastForward(21_000);
  await expect(roster(game)).toHaveCount(2);
});

test("a hidden tab closes its stream, and catches up when it is shown", async ({ game, page, gateway, server }) => {
  let open = 0;
  gateway.answer = (incoming, reply) => {
    if (isStream(incoming.url)) {
      open++;
      reply.on("close", () => open--);
    }
    forwardTo(server.url)(incoming, reply);
  };
  async function setVisibility(value: string) {
    await page.evaluate((value) => void Object.defineProperty(document, "visibilityState", { value, configurable: true }), value);
    await game.returnToTab();
  }

  const join = await watchLobby(game, gateway.url);
  await expect.poll(() => open).toBe(1);
  await setVisibility("hidden");
  await expect.poll(() => open).toBe(0);
  await join("Ben");
  await setVisibility("visible");
  await expect(roster(game)).toHaveCount(2);
  await expect.poll(() => open).toBe(1);
});

test("time is up at the deadline even with no connection", async ({ game, page, gateway }) => {
  const race = await hostRace(game.client, ["Ana"], { time_limit_seconds: 5 });
  await page.goto(`${gateway.url}/?race=${race.id}`);
  await joinAs(game, "Ben");
  await game.load(race.start);
  const { answer } = gateway;
  gateway.answer = (_, reply) => reply.destroy();
  gateway.dropConnections();
  await expect(page.locator(".cue")).toHaveText("Time’s up!", { timeout: 20_000 });
  await game.type("AB");
  await game.expectRow(0, "");
  gateway.answer = answer;
  await expect(game.button("Rematch")).toBeVisible();
});

test("Join and Start take effect although the stream has died unnoticed", async ({ game, page, gateway, server }) => {
  gateway.answer = firstEventOnly(server.url);
  const teacher = await game.client.newPlayer();
  const { id } = await teacher.post<Race>("/races", { spectator: true });
  // The page's player exists already, since a new one would open a new stream.
  await visitAs(new GamePage(page, gateway.url), await game.client.newPlayer("Ben"));
  await page.goto(`${gateway.url}/?race=${id}`);
  await expect(page.getByLabel("Your name")).toHaveValue("Ben");
  await joinAs(game, "Ben");

  await expect(await teacher.send("POST", `/races/${id}/leave`)).toBeOK();
  await page.reload();
  await game.button("Start the race").click();
  await untilStarted(game);
});

test("a racer's game that is slow to load is never called gone, and keeps the word entered meanwhile", async ({ game, page }) => {
  const race = await joinAnasRace(game);
  const alerts = await page.evaluateHandle(() => {
    const seen: string[] = [];
    const observer = new MutationObserver((changes) => {
      // React may take an element out again before the observer runs.
      const nodes = changes.flatMap(({ addedNodes, removedNodes }) => [...addedNodes, ...removedNodes]);
      for (const node of nodes) if (node instanceof Element && node.querySelector("[role=alert]")) seen.push(node.textContent);
    });
    observer.observe(document.body, { childList: true, subtree: true });
    return seen;
  });
  const release = await holdReplies(page, "**/games/*");
  await race.start();
  await expect(page.getByRole("log")).toContainText("Go!");
  await game.submit("JUMPS");
  release();
  await game.expectRow(0, "JUMPS");
  await expect(game.scoredTiles).toHaveCount(5);
  expect(await alerts.jsonValue()).toEqual([]);
});

test("the podium says when the network has gone", async ({ game, page, gateway }) => {
  const race = await hostRace(game.client, ["Ana"]);
  await race.start();
  await race.play(0, "resign");
  await page.goto(`${gateway.url}/?race=${race.id}`);
  await expect(page.locator(".meaning")).toBeVisible();
  gateway.answer = (_, reply) => reply.destroy();
  gateway.dropConnections();
  await expect(page.getByRole("alert")).toContainText("Cannot reach the server");
});
