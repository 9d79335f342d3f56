// The operator's key, which the editor's page keeps for one tab and sends with its requests.

import { stored } from "../lib/storage";
import { createStore } from "../lib/store";

interface Access {
  /** Without a key the page is locked. */
  key?: string;
  /** Whether the server has accepted the key since the page was loaded. */
  worked?: boolean;
  /** Whether the server has since refused it, and the editor should be asked for another. */
  refused?: boolean;
}

const saved = stored<{ key?: string }>("sessionStorage", "operator");

export const access = createStore<Access>({ key: saved.read().key });

export function keepKey(key: string) {
  saved.write({ key });
  access.set({ key, worked: true });
}

export function forgetKey() {
  saved.write({});
  access.set({});
}

export function noteAccepted(key: string) {
  const now = access.get();
  if (now.key === key && !now.worked) access.set({ key, worked: true });
}

/** A page that has been in use stays open, so that unfinished work survives the key's replacement. */
export function noteRefused(key: string) {
  const now = access.get();
  if (now.key !== key) return;
  saved.write({});
  access.set(now.worked ? { ...now, refused: true } : { refused: true });
}

export const dismissRefusal = () => access.set({ ...access.get(), refused: false });
