// The cookie, which brings the player back after the browser has cleared the page's storage.

import { ignoring, isFivesixError, type CallOptions, type Client } from "@fivesix/client";
import { hasOwnApi, isInForeignFrame } from "../lib/site";

/** Such a frame may have its own storage, and so another player than a direct visit has. */
const cookie = { name: isInForeignFrame ? "framed-player" : "player" } as const;

export function createCookie(getClient: () => Client) {
  let isAnswered = !hasOwnApi;
  let firstTry: Promise<unknown> | undefined;

  /** A browser that was signed out remembers that, so its storage is not empty. */
  function isStorageEmpty() {
    const { token, change } = getClient().player.get();
    return !token && !change;
  }

  async function redeem(call: CallOptions) {
    const client = getClient();
    const player = await client.redeemCookie(cookie, { ...call, token: null }).catch((error: unknown) => {
      if (!isFivesixError(error) || error.status >= 429 || error.status === 0) throw error;
    });
    isAnswered = true;
    // This is no change of player, since every request has waited for it.
    if (player && isStorageEmpty()) client.player.update({ token: player.token });
  }

  return {
    /** Takes the player from the cookie if the storage has none. Until the server has answered, making a new one could lose them. */
    async restorePlayer({ signal, onRetry, maxRetries }: CallOptions = {}) {
      if (isAnswered || !isStorageEmpty()) return;
      await (firstTry ??= ignoring(redeem({ maxRetries: 0 })));
      if (!isAnswered) await redeem({ signal, onRetry, maxRetries });
    },

    /** Renews the cookie, and keeps it in step with the saved token. */
    keepCookie() {
      const client = getClient();
      let kept: string | undefined;
      let request: AbortController | undefined;

      function update() {
        const { token } = client.player.get();
        if (token === kept || !hasOwnApi) return;
        kept = token;
        request?.abort();
        request = new AbortController();
        const call = { token: token ?? null, signal: request.signal };
        (token ? client.setCookie(cookie, call) : client.removeCookie(cookie, call)).catch(() => {
          // The game does not need the cookie, and the next visit tries again.
        });
      }

      update();
      client.player.subscribe(update);
    },
  };
}
