// JSON values in the app's storage. If the storage refuses a write, the value is kept in memory and the game goes on.

import { createStore } from "./store.ts";

/** The part of `localStorage` that is needed. Its methods may return promises, as those of AsyncStorage do. */
export interface KeyValueStorage {
  getItem(key: string): string | null | undefined | Promise<string | null | undefined>;
  setItem(key: string, value: string): unknown;
}

export type JsonStorage = ReturnType<typeof createStorage>;

/** A JSON object. When it is read, any field may be missing, as on a first visit. */
export interface StorageItem<T> {
  read(): Partial<T>;
  write(value: T): void;
  /** Calls back when this tab or another may have written the item. Returns a function that stops it. */
  subscribe(listener: () => void): () => void;
}

const isPromise = (value: unknown): value is Promise<string | null | undefined> => Boolean((value as Promise<unknown>)?.then);

function attempt<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export function createStorage(storage: KeyValueStorage | undefined, prefix: string) {
  let pending: Promise<unknown> = Promise.resolve();
  let loading = 0;

  function item<T extends object>(name: string): StorageItem<T> {
    const key = `${prefix}.${name}`;
    const writes = createStore(0);
    // A synchronous storage is read every time, because another tab may have changed it. An asynchronous one is read once.
    let copy: string | undefined;
    const first = attempt(() => storage?.getItem(key));
    let isAsync = isPromise(first);
    // The boards are read several times at each key, so a text is parsed only when it has changed.
    let parsed: { text?: string; value?: T } = {};
    if (isPromise(first)) {
      loading++;
      // If this read fails, so does every request. Going on as a new player would overwrite the saved one.
      const loaded = first.then((text) => {
        copy ??= text ?? "{}";
        loading--;
      });
      pending = Promise.all([pending, loaded]);
    }

    return {
      read() {
        const text = copy ?? attempt(() => storage?.getItem(key) as string);
        if (text !== parsed.text) parsed = { text, value: attempt(() => JSON.parse(text as string)) };
        return { ...parsed.value };
      },

      write(value) {
        const text = JSON.stringify(value);
        parsed = { text, value };
        const save = () => [storage?.setItem(key, text)];
        const saved = isAsync ? undefined : attempt(save);
        // A storage may read at once, and still write later.
        isAsync ||= isPromise(saved?.[0]);
        if (isAsync) pending = pending.then(() => Promise.allSettled(saved ?? attempt(save) ?? []));
        copy = storage && saved && !isAsync ? undefined : text;
        writes.set(0);
      },

      subscribe(listener) {
        const relay = () => listener();
        const stop = writes.subscribe(relay);
        // A page that comes out of the back-forward cache has missed its storage events.
        const events = ["storage", "pageshow"];
        events.forEach((event) => globalThis.addEventListener?.(event, relay));
        return () => {
          stop();
          events.forEach((event) => globalThis.removeEventListener?.(event, relay));
        };
      },
    };
  }

  return {
    item,
    isLoaded: () => loading === 0,
    /** Resolves once every item has been read, and every write so far has ended. */
    settled: () => pending,
  };
}
