// What the client's tests share: a real server for each file, and storage.

import { afterAll, beforeAll } from "vitest";
import { runServer, type ServerOptions } from "../../../web/testing/server";

/** `url` is set once the tests run. */
export function serverForFile(options?: ServerOptions) {
  const server = { url: "", stop: async () => {} };
  beforeAll(async () => void Object.assign(server, await runServer(options)));
  afterAll(() => server.stop());
  return server;
}

export function memoryStorage(items = new Map<string, string>()) {
  return { items, getItem: (key: string) => items.get(key) ?? null, setItem: (key: string, value: string) => void items.set(key, value) };
}

/** Resolves once a board's state passes the test. */
export function until(play, isReached) {
  return new Promise((resolve) => {
    const check = () => isReached(play.getState()) && resolve(play.getState());
    play.subscribe(check);
    check();
  });
}

export const type = (play, keys: string) => [...keys].forEach((key) => play.dispatch({ type: "key", key: key === "\n" ? "Enter" : key }));
