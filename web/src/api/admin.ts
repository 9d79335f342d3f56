// The editor's client. Requests are not retried automatically: a retried write could land long after the editor had given
// up on it. All are idempotent, and the page offers a retry button.

import { createClient, FivesixError, isFivesixError, type CallOptions, type Catalog, type Schemas } from "@fivesix/client";
import { createOperator } from "@fivesix/client/operator";
import { downloadCsv } from "../lib/download";
import { markKeyAccepted, markKeyRejected, operatorAuth } from "./operatorKey";

export type Site = Schemas["Site"] & Catalog;
export type Daily = Schemas["ScheduleEntry"];
export type WordCheck = Schemas["WordCheck"];
export type ModeratedPlayer = Schemas["ModeratedPlayer"];
export type ModeratedGroup = Schemas["ModeratedGroup"];
export type StoredList = Schemas["List"];

/** The most words that one request may check, and the most days that one may list. */
export const MAX_DAYS = 400;

/** A search of a million players takes several seconds. */
const TIMEOUT_MS = 20_000;
/** For an export or a list, which may be megabytes long. */
const LONG_TIMEOUT_MS = 120_000;

// A redirect would carry the key to an address that is not the API's.
const options = { url: ".", maxRetries: 0, fetch: (url: string, init: RequestInit) => fetch(url, { ...init, redirect: "error" }) };
const client = createClient(options);
const admin = createOperator(options);

/** Whether a write that failed with this error may still have been applied. */
export const mayHaveSucceeded = ({ status }: FivesixError) => status === 0 || status >= 500;

/** Makes one of the client's methods send the saved key, and note whether the server accepts it. */
function asOperator<P, T>(method: (params: P, call: CallOptions) => Promise<T>, timeoutMs = TIMEOUT_MS) {
  return async (params: P, call?: CallOptions) => {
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
  readSheet: asOperator(admin.readSheet),
  scheduleDaily: asOperator(admin.scheduleDaily),
  unscheduleDaily: asOperator(admin.unscheduleDaily),
  voidDaily: asOperator(admin.voidDaily),
  unvoidDaily: asOperator(admin.unvoidDaily),
  getAudience: asOperator(admin.getAudience),
  listWordReports: asOperator(admin.listWordReports),
  dismissWord: asOperator(admin.dismissWord),
  listCorrections: asOperator(admin.listCorrections),
  correctWord: asOperator(admin.correctWord),
  findLists: asOperator(admin.findLists),
  removeList: asOperator(admin.removeList),
  findGroups: asOperator(admin.findGroups),
  inspectGroup: asOperator(admin.inspectGroup),
  moderateGroup: asOperator(admin.moderateGroup),
  removeGroup: asOperator(admin.removeGroup),
  findPlayers: asOperator(admin.findPlayers),
  inspectPlayer: asOperator(admin.inspectPlayer),
  moderatePlayer: asOperator(admin.moderatePlayer),
  removePlayer: asOperator(admin.removePlayer),
  createAnyRecoveryCode: asOperator(admin.createAnyRecoveryCode),
  exportAnyPlayer: asOperator(admin.exportAnyPlayer, LONG_TIMEOUT_MS),
  getAnyList: asOperator(admin.getAnyList, LONG_TIMEOUT_MS),
  previewOperatorList: asOperator(admin.previewOperatorList, LONG_TIMEOUT_MS),
  putList: asOperator(admin.putList, LONG_TIMEOUT_MS),
  downloadAudience: asOperator((span: { language: string; from: string; to: string }, call) =>
    downloadCsv(`audience-${span.language}-${span.to}.csv`, `/admin/audience?${new URLSearchParams(span)}`, call),
  ),
  getDaily: asOperator(client.getDaily),
  /** With the key, each line of the ranking has its player's id. */
  getResults: asOperator(client.getResults),
};

/** Asks whether the server accepts a key, with a request that changes nothing. */
export const verifyKey = (key: string, call: CallOptions) => admin.checkWords({ words: [] }, { ...call, token: key });

export async function fetchSite(call: CallOptions): Promise<Site> {
  const anonymous = { ...call, token: null };
  const [site, catalog] = await Promise.all([client.getSite({}, anonymous), client.listLanguages({}, anonymous)]);
  return { ...site, ...catalog };
}
