// The editor's client. Requests are not retried automatically: a retried write could land long after the editor had given
// up on it. All are idempotent, and the page offers a retry button.

import { createClient, FivesixError, isFivesixError, type CallOptions, type Schemas } from "@fivesix/client";
import { createOperator } from "@fivesix/client/operator";
import { markKeyAccepted, markKeyRejected, operatorAuth } from "./operatorKey";

export type Site = Schemas["Site"];
export type Daily = Schemas["ScheduleEntry"];
export type WordCheck = Schemas["WordCheck"];
export type ModeratedPlayer = Schemas["ModeratedPlayer"];
export type Moderation = Schemas["Moderation"];

/** The most words that one request may check, and the most days that one may list. */
export const MAX_DAYS = 400;

/** A search of a million players takes several seconds. */
const TIMEOUT_MS = 20_000;

// A redirect would carry the key to an address that is not the API's.
const options = { url: ".", maxRetries: 0, fetch: (url: string, init: RequestInit) => fetch(url, { ...init, redirect: "error" }) };
const client = createClient(options);
const admin = createOperator(options);

/** Whether a write that failed with this error may still have been applied. */
export const mayHaveSucceeded = ({ status }: FivesixError) => status === 0 || status >= 500;

/** Makes one of the client's methods send the saved key, and note whether the server accepts it. */
function asOperator<P, T>(method: (params: P, call: CallOptions) => Promise<T>, timeoutMs = TIMEOUT_MS) {
  return async (params: P, call: CallOptions) => {
    const { key } = operatorAuth.get();
    // A request without the key would count towards the limit on wrong keys.
    if (!key) throw new FivesixError({ code: "unreachable", status: 0, detail: "The page is locked." });
    try {
      const result = await method(params, { ...call, timeoutMs, token: key });
      markKeyAccepted(key);
      return result;
    } catch (error) {
      if (isFivesixError(error, "unauthorized")) markKeyRejected(key);
      throw error;
    }
  };
}

export const operator = {
  listSchedule: asOperator(admin.listSchedule),
  checkWords: asOperator(admin.checkWords),
  scheduleDaily: asOperator(admin.scheduleDaily),
  unscheduleDaily: asOperator(admin.unscheduleDaily),
  findPlayers: asOperator(admin.findPlayers),
  moderatePlayer: asOperator(admin.moderatePlayer),
  removePlayer: asOperator(admin.removePlayer),
  createAnyRecoveryCode: asOperator(admin.createAnyRecoveryCode),
  exportAnyPlayer: asOperator(admin.exportAnyPlayer, 120_000),
};

/** Asks whether the server accepts a key, with a request that changes nothing. */
export const verifyKey = (key: string, call: CallOptions) => admin.checkWords({ words: [] }, { ...call, token: key });

export async function fetchSite(call: CallOptions) {
  const anonymous = { ...call, token: null };
  const [site, catalog] = await Promise.all([client.getSite({}, anonymous), client.listLanguages({}, anonymous)]);
  return { ...site, ...catalog };
}
