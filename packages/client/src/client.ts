import { createAccount, type PendingSignIn } from "./account.ts";
import { createSavedBoards } from "./play/savedBoards.ts";
import { createPlayerStore } from "./player.ts";
import { createRequest } from "./request.ts";
import { routes } from "./routes.ts";
import { serverOf, type Methods } from "./send.ts";
import { createStorage, type KeyValueStorage } from "./storage.ts";
import type { CallOptions, Fetch } from "./transport.ts";

export interface ClientOptions extends Pick<CallOptions, "maxRetries"> {
  /** The API's address, such as "https://games.example.com". */
  url: string;
  /** Where the player and unsent words are kept. The default is `localStorage` in a browser, and memory elsewhere. */
  storage?: KeyValueStorage;
  /** What the storage's keys begin with. By default it has the address in it, so that a token goes to no other server. */
  storagePrefix?: string;
  fetch?: Fetch;
  /** Awaited before each request while no player is saved, so that an app can save one that it has kept elsewhere. */
  restorePlayer?: (call: CallOptions) => Promise<void>;
}

type ClientMethods = Methods<keyof typeof routes> & {
  /** Signs this device out. */
  signOut(params?: Record<string, never>, call?: Omit<CallOptions, "token">): Promise<null>;
  /** Makes this device the player who has this token, such as one that your own server got. */
  adoptToken(token: string): Promise<void>;
};

export type Client = ReturnType<typeof createClient>;

// A browser that blocks storage throws as soon as `localStorage` is mentioned, so that waits until it is used.
const browser = globalThis as { document?: unknown; localStorage?: KeyValueStorage };
const browserStorage: KeyValueStorage = {
  getItem: (key) => browser.localStorage?.getItem(key),
  setItem: (key, value) => browser.localStorage?.setItem(key, value),
};

export function createClient(options: ClientOptions) {
  const server = serverOf(options);
  const { storagePrefix = `fivesix.${server.url.replace(/\W+/g, "_")}` } = options;
  const storage = createStorage(options.storage ?? (browser.document ? browserStorage : undefined), storagePrefix);
  const boards = createSavedBoards(storage);
  const player = createPlayerStore(storage, boards.clear);
  const request = createRequest(server, storage, player, options);
  const pendingSignIn = storage.item<PendingSignIn>("signIn");
  const account = createAccount(request, player, pendingSignIn);

  /** The account's own version of an operation keeps the saved token right. A call with another token does not need it. */
  const method = (name: "signIn") => async (params = {}, call?: CallOptions) => {
    await storage.settled();
    return call?.token === undefined && account[name] ? account[name](params, call) : request(name, params, call);
  };
  const methods = Object.fromEntries(Object.keys({ ...routes, ...account }).map((name) => [name, method(name as "signIn")])) as unknown as ClientMethods;

  return {
    ...methods,
    /** The saved player. With an asynchronous storage, it is empty until `ready()` resolves. */
    player,
    ready: storage.settled,
    /** What this package and @fivesix/react share. It may change in any release. */
    internal: { ...server, storage, boards, pendingSignIn },
  };
}
