import { buildSync } from "esbuild";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { afterEach, describe, expect, test, vi } from "vitest";
import { parse } from "yaml";
import { operatorKey } from "../../../web/testing/server";
import { memoryStorage, type, until, serverForFile } from "../testing/index.ts";
import { createClient, createPlay, FivesixError, followRace } from "./index.ts";
import { createOperator } from "./operator.ts";

const server = serverForFile({ flags: ["--operator-key", operatorKey] });
const newOperator = () => createOperator({ url: server.url, key: operatorKey });
const newClient = (options = {}) => createClient({ url: server.url, ...options });

/** A `fetch` that loses the response to the first request that matches. */
function losing(pattern) {
  let isLost = false;
  return async (url, init) => {
    const response = await fetch(url, init);
    if (isLost || !pattern.test(`${init.method} ${new URL(url).pathname}`)) return response;
    isLost = true;
    throw new TypeError("Failed to fetch");
  };
}

afterEach(() => vi.unstubAllGlobals());

test.each([
  ["{ createClient, createPlay }", 10],
  ["*", 11],
])("%s of the players' client is under %i KB, minified and gzipped", (names, kilobytes) => {
  const stdin = { contents: `export ${names} from "./index.ts";`, resolveDir: import.meta.dirname };
  const [{ contents }] = buildSync({ stdin, bundle: true, minify: true, format: "esm", write: false }).outputFiles;
  expect(gzipSync(contents, { level: 9 }).length).toBeLessThan(kilobytes * 1024);
});

test("every operation of the spec is a method, but for its pages and the stream", () => {
  const { paths } = parse(readFileSync(`${import.meta.dirname}/../../../api/openapi.yaml`, "utf8"));
  const names = Object.values(paths).flatMap((item) => Object.values(item).flatMap(({ operationId }) => operationId ?? []));
  const client = newClient();
  expect(names.filter((name) => !(name in client) && !(name in newOperator()))).toEqual(["watchRace", "getSpec", "getDocs", "getPage"]);
});

test("a refusal is a FivesixError with the API's code, field and sentence", async () => {
  const client = newClient();
  const { id } = await client.createGame({ secret: "hello" });
  const error = await client.makeGuess({ id, guess: "xxxxx" }).catch((error) => error);
  expect(error).toBeInstanceOf(FivesixError);
  expect(error).toMatchObject({ code: "not_valid_word", status: 422, message: error.detail });
  await expect(client.listGames({ limit: 0 })).rejects.toMatchObject({ code: "invalid_request", field: "limit" });
  await expect(client.getGame({ id: "../healthz" })).rejects.toMatchObject({ code: "game_not_found" });
});

test("when the retries run out, the error says why", async () => {
  const onRetry = vi.fn();
  const offline = newClient({ fetch: () => Promise.reject(new TypeError("Failed to fetch")), maxRetries: 1 });
  await expect(offline.getSite({}, { onRetry })).rejects.toMatchObject({ code: "unreachable", status: 0, message: expect.stringContaining(server.url) });
  expect(onRetry.mock.calls).toEqual([["unreachable"]]);
});

test("aborting ends the wait for a retry", async () => {
  const calling = new AbortController();
  const busy = newClient({ fetch: async () => new Response("", { status: 429, headers: { "Retry-After": "3600" } }) });
  await expect(busy.getSite({}, { signal: calling.signal, onRetry: () => void setTimeout(() => calling.abort()) })).rejects.toMatchObject({ name: "AbortError" });
});

test.each([/POST \/players$/, /POST \/games$/, /guesses$/])("a lost response to %s makes nothing twice", async (pattern) => {
  const name = String(pattern).slice(0, 30);
  const client = newClient({ fetch: losing(pattern) });
  await client.createPlayer({ name });
  await client.makeGuess({ id: (await client.createGame({ secret: "hello" }, { idempotencyKey: undefined })).id, guess: "world" });
  expect((await client.listGames()).games).toMatchObject([{ history: [{ guess: "WORLD" }] }]);
  expect((await newOperator().findPlayers({ name })).players).toHaveLength(1);
});

describe("the saved player", () => {
  test("is created once by calls that race, and never by reading", async () => {
    const client = newClient();
    await client.getDaily();
    expect(client.player.get().token).toBeUndefined();
    await Promise.all([client.createGame(), client.createGame(), client.renamePlayer({ name: "Ann" })]);
    expect((await client.listGames()).games).toHaveLength(2);
  });

  test("outlasts the client, and is not sent to another server", async () => {
    const storage = memoryStorage();
    await newClient({ storage }).renamePlayer({ name: "Ann" });
    expect(await newClient({ storage }).getPlayer()).toMatchObject({ name: "Ann" });
    expect(newClient({ storage, url: "http://other.invalid" }).player.get()).toEqual({});
  });

  test("is not replaced by another createPlayer", async () => {
    const client = newClient();
    const { token } = await client.createPlayer();
    expect((await client.createPlayer()).token).not.toBe(token);
    expect(client.player.get().token).toBe(token);
  });

  test("is created although an earlier try, with a name, lost its response", async () => {
    const storage = memoryStorage();
    await expect(newClient({ storage, fetch: losing(/players$/), maxRetries: 0 }).createPlayer({ name: "Ann" })).rejects.toMatchObject({ status: 0 });
    await expect(newClient({ storage }).createGame()).resolves.toMatchObject({ status: "incomplete" });
  });

  test.each([
    ["later", () => new Promise((resolve) => setTimeout(resolve))],
    ["never", () => Promise.reject(new Error("full"))],
  ])("owns its first game with a storage that reads at once and writes %s", async (_, setItem) => {
    const client = newClient({ storage: { getItem: () => null, setItem } });
    await client.createGame();
    expect((await client.listGames()).games).toHaveLength(1);
  });

  test("follows a sign-in, a new token and a sign-out, through lost responses", async () => {
    const [phone, laptop] = [newClient({ fetch: losing(/token$/) }), newClient({ fetch: losing(/sign-in$/) })];
    await phone.renamePlayer({ name: "Ann" });
    await laptop.signIn({ pairing_code: (await phone.createPairingCode()).code });
    expect(await laptop.getPlayer()).toMatchObject({ name: "Ann" });

    await phone.replaceToken();
    expect(await phone.getPlayer()).toMatchObject({ name: "Ann" });
    await expect(laptop.getPlayer()).rejects.toMatchObject({ code: "unauthorized" });
    expect(laptop.player.get()).toMatchObject({ unread: "refused" });
    await phone.signOut();
    expect(phone.player.get().token).toBeUndefined();
    await expect(phone.signOut()).resolves.toBeNull();
  });

  test("takes the token that another tab has saved while a request was on its way", async () => {
    const storage = memoryStorage();
    const otherTab = newClient({ storage });
    await otherTab.renamePlayer({ name: "Ann" });
    const send = vi.fn(fetch).mockImplementationOnce((url, init) => otherTab.replaceToken().then(() => fetch(url, init)));
    expect(await newClient({ storage, fetch: send }).getPlayer()).toMatchObject({ name: "Ann" });
    expect(send).toHaveBeenCalledTimes(2);
  });

  test("is not overwritten if its storage cannot be read", async () => {
    const storage = { getItem: () => Promise.reject(new Error("locked")), setItem: vi.fn() };
    await expect(newClient({ storage }).createGame()).rejects.toThrow("locked");
    expect(storage.setItem).not.toHaveBeenCalled();
  });
});

describe("under React Native's limits", () => {
  /** Its storage is asynchronous, its responses have no `body`, and it lacks `crypto` and the newer parts of AbortSignal. */
  function nativeClient(items) {
    const { getItem, setItem } = memoryStorage(items);
    const { fetch } = globalThis;
    for (const name of ["crypto", "AbortSignal", "ReadableStream", "TextDecoder", "URLSearchParams", "structuredClone"]) vi.stubGlobal(name, undefined);
    return newClient({
      storage: { getItem: async (key) => getItem(key), setItem: async (key, value) => setItem(key, value) },
      fetch: async (url, init) => {
        const response = await fetch(url, init);
        const text = await response.text();
        return { ok: response.ok, status: response.status, headers: response.headers, json: async () => JSON.parse(text) };
      },
    });
  }

  test("a word that was entered just before the app closed is played when it opens again", async () => {
    const items = new Map();
    const source = { kind: "new", key: "the-key-of-the-first-game" };
    const client = nativeClient(items);
    const play = createPlay(client);
    play.dispatch({ type: "open", source, rules: { secret: "hello" } });
    type(play, "world\n");
    await until(play, ({ board }) => board.game?.history.length === 1);
    type(play, "hello\n");
    play.close();
    await client.ready();

    const later = createPlay(nativeClient(items));
    later.dispatch({ type: "open", source });
    const { board } = await until(later, ({ board }) => board.game?.status === "win");
    expect(board.game.history).toHaveLength(2);
  });

  test("a race is followed by polling", async () => {
    const [host, guest] = [nativeClient(), nativeClient()];
    const { id } = await host.createRace();
    const racers = new Set();
    const stop = followRace(host, id, { onRace: (race) => racers.add(race.racers.length) });
    await vi.waitFor(() => expect([...racers]).toEqual([1]), 10_000);
    await guest.joinRace({ id });
    await vi.waitFor(() => expect([...racers]).toEqual([1, 2]), 10_000);
    stop();
  });
});

test("a race's events are read whole, however the stream is cut up", async () => {
  const byteByByte = new TransformStream({ transform: (chunk, stream) => chunk.forEach((byte) => stream.enqueue(Uint8Array.of(byte))) });
  const host = newClient();
  const { id } = await host.createRace();
  const streamOnly = (url, init) => (url.endsWith("/events") ? fetch(url, init).then(({ body }) => new Response(body.pipeThrough(byteByByte))) : new Promise(() => {}));
  const names = [];
  const stop = followRace(newClient({ fetch: streamOnly }), id, { onRace: ({ racers }) => names.push(racers.at(-1).name) });
  const guest = newClient();
  await guest.renamePlayer({ name: "Zoë 🦊" });
  await guest.joinRace({ id });
  await vi.waitFor(() => expect(names.at(-1)).toBe("Zoë 🦊"), 10_000);
  stop();
});
