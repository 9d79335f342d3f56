// The operations that change this device's token. Each survives a lost response.

import { ignoring, isFivesixError } from "./errors.ts";
import type { PlayerStore, SignInMethod, SignOutReason } from "./player.ts";
import type { Request } from "./request.ts";
import { newIdempotencyKey, type Params } from "./send.ts";
import type { StorageItem } from "./storage.ts";
import type { CallOptions } from "./transport.ts";

/** A pairing code works once. If its response is lost, only the same code with the same key can still get the token. */
export interface PendingSignIn {
  code?: string;
  key?: string;
}

export function createAccount(request: Request, player: PlayerStore, pendingSignIn: StorageItem<PendingSignIn>) {
  /** Whether only this device can hold the token. One that came ready-made may be shared. */
  function isTokenPrivate() {
    const kind = player.get().change?.kind;
    return kind === "made" || kind === "paired";
  }

  const listDevices = async (call?: CallOptions) => (await request("listDevices", {}, call)).devices;
  const currentDeviceId = async (call?: CallOptions) => (await listDevices(call)).find((device) => device.current)?.id ?? "";
  const revoke = async (token: string) => request("signOutDevice", { id: await currentDeviceId({ token }) }, { token });

  function switchTo(token: string, method: SignInMethod) {
    const old = player.get().token;
    if (token === old) return;
    // The old token leaves its player's list of devices, unless that would sign others out too.
    if (old && isTokenPrivate()) void ignoring(revoke(old));
    player.switchTo(token, method);
  }

  /** Sends a request that revokes this device's token. A retry of one that worked gets a 401, which `ifUnauthorized` explains. */
  async function leave(send: (token: string | null) => Promise<null>, done: SignOutReason, ifUnauthorized: SignOutReason) {
    const { token = null } = player.get();
    const isSamePlayer = player.capture();
    player.update({ leaving: ifUnauthorized });
    try {
      await send(token);
      if (isSamePlayer()) player.clear(done);
    } catch (error) {
      if (!isSamePlayer() || !isFivesixError(error) || error.status === 0) throw error;
      const isRevoked = error.status === 401 && player.get().token === token;
      if (isRevoked) player.clear(ifUnauthorized);
      else player.update({ leaving: undefined });
      if (!isRevoked || ifUnauthorized !== done) throw error;
    }
    return null;
  }

  return {
    /** Makes this device the player whom a code, a passkey or an ID token stands for. An ID token that is new keeps the saved player. */
    async signIn(params: Params<"signIn">, call?: CallOptions) {
      const code = params.pairing_code;
      const earlier = pendingSignIn.read();
      const key = (code && earlier.code === code && earlier.key) || newIdempotencyKey();
      pendingSignIn.write({ code, key });
      const onResponse = () => pendingSignIn.write({});
      const signedIn = await request("signIn", params, { ...call, idempotencyKey: key, onResponse, token: params.id_token ? undefined : null });
      switchTo(signedIn.token, "paired");
      return signedIn;
    },

    adoptToken: (token: string) => switchTo(token, "linked"),

    /** Signs every other device out, and saves the new token. */
    async replaceToken(params: Record<string, never>, call?: CallOptions) {
      const isSamePlayer = player.capture();
      const { replacementKey = newIdempotencyKey() } = player.get();
      player.update({ replacementKey });
      const replaced = await request("replaceToken", params, { ...call, idempotencyKey: replacementKey });
      if (isSamePlayer()) player.update({ token: replaced.token, replacementKey: undefined });
      return replaced;
    },

    async signOut(_params: unknown, call?: CallOptions) {
      const isSamePlayer = player.capture();
      const id = player.get().token && (await currentDeviceId(call));
      return id && isSamePlayer() ? leave((token) => request("signOutDevice", { id }, { ...call, token }), "left", "left") : null;
    },

    /** Deletes the player and all that they have played. */
    async deletePlayer(params: Record<string, never>, call?: CallOptions) {
      const isSamePlayer = player.capture();
      // This proves that the token was valid until now. A banned player cannot list their devices, but may still leave.
      const devices = await ignoring(listDevices(call), "banned");
      // With no other device to revoke the token, a 401 proves that the deletion worked.
      const isAlone = devices?.length === 1 && isTokenPrivate();
      return isSamePlayer() ? leave((token) => request("deletePlayer", params, { ...call, token }), "deleted", isAlone ? "deleted" : "perhapsDeleted") : null;
    },
  };
}
