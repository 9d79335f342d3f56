// Turns an operation of the spec into a request. It adds the saved token, creates a player when one is needed, and
// handles a 401.

import { ignoring, isFivesixError } from "./errors.ts";
import type { PlayerStore } from "./player.ts";
import { routes } from "./routes.ts";
import type { operations } from "./schema.ts";
import type { JsonStorage } from "./storage.ts";
import { fetchWithRetry, type CallOptions, type Fetch } from "./transport.ts";
import type { Difficulty } from "./types.ts";

export type Operation = keyof typeof routes;

type Part<T> = [NonNullable<T>] extends [never] ? unknown : string extends keyof NonNullable<T> ? unknown : NonNullable<T>;
type Json<T> = T extends { content: { "application/json": infer Body } } ? Body : null;
type Responses<Name extends Operation> = operations[Name]["responses"];

type Fields<Name extends Operation> = Part<operations[Name]["parameters"]["path"]> &
  Part<operations[Name]["parameters"]["query"]> &
  Part<Json<operations[Name]["requestBody"]>>;

/** An operation's path parameters, query parameters and body fields, in one object. */
export type Params<Name extends Operation> = [keyof Fields<Name>] extends [never]
  ? Record<string, never>
  : Fields<Name> & ("difficulty" extends keyof Fields<Name> ? { difficulty?: Difficulty | null } : object);

export type Result<Name extends Operation> = Json<Responses<Name>[keyof Responses<Name> & (200 | 201 | 204)]>;

export type Request = <Name extends Operation>(name: Name, params: Params<Name>, call?: CallOptions) => Promise<Result<Name>>;

/** These create a player if the device has none. Reading never does. */
const NEEDS_PLAYER = /^(create(Game|Puzzle|Group|Race)|join|renamePlayer)/;

/** The solver builds its tables on first use, and the others' responses can be large. */
const timeoutOf = (name: Operation) => (/Hint|analyse/.test(name) ? 30_000 : /export|MyGroups/.test(name) ? 120_000 : 8000);

/** React Native has no `crypto` unless the app adds it. Browsers withhold `randomUUID` from plain HTTP. */
export function newIdempotencyKey(): string {
  const parts = new Uint32Array(4).map(() => Math.random() * 2 ** 32);
  return (globalThis.crypto?.getRandomValues(parts) ?? parts).join("-");
}

/** Makes a value safe to put in a path. An id from a link may be any text, and even an escaped ".." would leave the route. */
export const pathSegment = (value: unknown) => encodeURIComponent(String(value).replace(/[^\p{L}\p{M}\d-]|^$/gu, "_"));

export const authorization = (token?: string | null): Record<string, string> => (token ? { Authorization: `Bearer ${token}` } : {});

export function createRequest(url: string, fetch: Fetch, storage: JsonStorage, player: PlayerStore, defaults: CallOptions): Request {
  /** Sends the request with exactly the token in `call`. */
  async function send<Name extends Operation>(name: Name, params: object, call: CallOptions) {
    const [method = "", template = ""] = routes[name].split(" ");
    const path = template.replace(/{(\w+)}/g, (_, field: string) => pathSegment(params[field as keyof object]));
    const fields = Object.entries(params).filter(([field, value]) => value !== undefined && !template.includes(`{${field}}`));
    const hasBody = method.startsWith("P");
    const query = hasBody ? "" : fields.map(([field, value]) => `${field}=${encodeURIComponent(value as string)}`).join("&");
    const headers = {
      ...(hasBody && { "Content-Type": "application/json" }),
      ...(method === "POST" && call.idempotencyKey && { "Idempotency-Key": call.idempotencyKey }),
      ...authorization(call.token),
    };
    const body = hasBody ? JSON.stringify(Object.fromEntries(fields)) : undefined;
    // What was saved for this request, such as its key, must outlast a crash that loses the response.
    await storage.settled();
    const options = { ...defaults, ...call, timeoutMs: call.timeoutMs ?? timeoutOf(name) };
    return fetchWithRetry(fetch, url + path + (query && `?${query}`), { method, headers, body }, options) as Promise<Result<Name>>;
  }

  /** Creates a player, and saves it unless the device has one. */
  async function createPlayer(params: object, call: CallOptions) {
    // The key alone gets the token, so one that could be guessed is not sent.
    const made = await send("createPlayer", params, { ...call, idempotencyKey: globalThis.crypto && call.idempotencyKey });
    if (!player.get().token) player.switchTo(made.token, "made");
    return made;
  }

  /** After a 401, recovers the new token if a rotation's response was lost. Otherwise signs the device out. */
  async function recoverOrSignOut(refused: string, call: CallOptions) {
    const { token, replacementKey, leaving } = player.get();
    if (token !== refused) return;
    const replaced = replacementKey && (await ignoring(send("replaceToken", {}, { ...call, token, idempotencyKey: replacementKey }), "unauthorized"));
    if (player.get().token !== refused) return;
    if (replaced) player.update({ token: replaced.token, replacementKey: undefined });
    else player.clear(leaving ?? "refused");
  }

  async function sendAsPlayer<Name extends Operation>(name: Name, params: object, call: CallOptions): Promise<Result<Name>> {
    if (!player.get().token && NEEDS_PLAYER.test(name)) {
      const { creationKey = newIdempotencyKey() } = player.get();
      player.update({ creationKey });
      await createPlayer({}, { ...call, idempotencyKey: creationKey });
      // No recovery from a 401 here, or a proxy that mangles the header would have players created for ever.
      return send(name, params, { ...call, token: player.get().token });
    }

    const { token, leaving } = player.get();
    const isSamePlayer = player.capture();
    try {
      const result = await send(name, params, { ...call, token });
      // The token still works, so the earlier sign-out request never arrived.
      if (leaving && isSamePlayer()) player.update({ leaving: undefined });
      return result;
    } catch (error) {
      if (!token || !isFivesixError(error, "unauthorized")) throw error;
      await recoverOrSignOut(token, call);
      // Games and puzzles can be played by anyone, so play goes on after a sign-out.
      const goesOn = isSamePlayer() || / \/games|GET \/(puzzles|races)/.test(routes[name]);
      if (!goesOn) throw error;
      return sendAsPlayer(name, params, call);
    }
  }

  return (name, params, options) => {
    const call = { ...options, idempotencyKey: options?.idempotencyKey ?? newIdempotencyKey() };
    // The saved token is not the operator's key, so a 401 from those routes must not sign the player out.
    if (call.token !== undefined || routes[name].includes("/admin")) return send(name, params, call);
    return name === "createPlayer" ? (createPlayer(params, call) as Promise<never>) : sendAsPlayer(name, params, call);
  };
}
