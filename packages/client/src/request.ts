// Calls the API as the saved player. It adds their token, creates a player when one is needed, and handles a 401.

import type { ClientOptions } from "./client.ts";
import { ignoring, isFivesixError } from "./errors.ts";
import type { PlayerStore } from "./player.ts";
import { routes } from "./routes.ts";
import { newIdempotencyKey, sendTo, type Params, type Result, type Server } from "./send.ts";
import type { JsonStorage } from "./storage.ts";
import type { CallOptions } from "./transport.ts";

type Operation = keyof typeof routes;

export type Request = <Name extends Operation>(name: Name, params: Params<Name>, call?: CallOptions) => Promise<Result<Name>>;

/** These create a player if the device has none. Reading never does. */
const NEEDS_PLAYER = /^(create(Game|Puzzle|Group|Race|List)|join|renamePlayer)/;

export function createRequest(server: Server, storage: JsonStorage, player: PlayerStore, { maxRetries, restorePlayer }: ClientOptions): Request {
  /** Sends the request with exactly the token in `call`. */
  async function send<Name extends Operation>(name: Name, params: object, call: CallOptions) {
    // What was saved for this request, such as its key, must outlast a crash that loses the response.
    await storage.settled();
    return sendTo(server, routes[name], params, { maxRetries, ...call }) as Promise<Result<Name>>;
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
    if (!player.get().token) await restorePlayer?.(call);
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
    if (call.token !== undefined) return send(name, params, call);
    return name === "createPlayer" ? (createPlayer(params, call) as Promise<never>) : sendAsPlayer(name, params, call);
  };
}
