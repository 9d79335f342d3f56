import { createClient, newIdempotencyKey, type CallOptions, type Client } from "@fivesix/client";
import { apiUrl } from "../lib/site";
import { browserStorage, storagePrefix } from "../lib/storage";
import { createCookie } from "./cookie";

export const { restorePlayer, keepCookie } = createCookie(() => client);

export const client: Client = createClient({
  url: apiUrl,
  storage: browserStorage("localStorage"),
  storagePrefix,
  // The page says that it is retrying, and the player decides when to give up.
  maxRetries: Infinity,
  restorePlayer,
  // Under the page's own policy, no-referrer, older browsers would send "Origin: null", and be refused the cookie.
  fetch: (url, init) => fetch(url, { ...init, referrerPolicy: "origin" }),
});

/**
 * Wraps a request that creates something. Sending the same body again after a lost response reuses the idempotency key,
 * even if the first call was aborted, so that nothing is created twice.
 */
export function createOnce<Body, T>(create: (body: Body, call: CallOptions) => Promise<T>) {
  let pending: { json: string; key: string } | undefined;
  return (body: Body, call: CallOptions) => {
    const json = JSON.stringify(body);
    if (pending?.json !== json) pending = { json, key: newIdempotencyKey() };
    return create(body, { ...call, idempotencyKey: pending.key }).finally(() => {
      if (!call.signal?.aborted) pending = undefined;
    });
  };
}
