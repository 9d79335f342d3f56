// The operator's key, which the editor's page keeps for one tab and sends with its requests.

import { createStore } from "@fivesix/client";
import { storageItem } from "../lib/storage";

interface AuthState {
  /** Without a key the page is locked. */
  key?: string;
  /** Whether the server has accepted the key since the page was loaded. */
  accepted?: boolean;
  /** Whether the server has rejected the key, so that the editor must enter another. */
  rejected?: boolean;
}

const saved = storageItem<{ key?: string }>("sessionStorage", "operator");

export const operatorAuth = createStore<AuthState>({ key: saved.read().key });

export function saveKey(key: string) {
  saved.write({ key });
  operatorAuth.set({ key, accepted: true });
}

export function clearKey() {
  saved.write({});
  operatorAuth.set({});
}

export function markKeyAccepted(key: string) {
  const now = operatorAuth.get();
  if (now.key === key && !now.accepted) operatorAuth.set({ key, accepted: true });
}

/** If the key worked earlier, the page stays unlocked, so that unsaved work survives a key rotation. */
export function markKeyRejected(key: string) {
  const now = operatorAuth.get();
  if (now.key !== key) return;
  saved.write({});
  operatorAuth.set(now.accepted ? { ...now, rejected: true } : { rejected: true });
}

export const dismissRejection = () => operatorAuth.set({ ...operatorAuth.get(), rejected: false });
