// Small hooks that the others share. React Native has no `document`, so nothing here needs one.

import { useCallback, useEffect, useInsertionEffect, useRef, useSyncExternalStore } from "react";

/** Returns a function that never changes, and calls the latest `handler`. */
export function useHandler<Args extends unknown[], Result>(handler: (...args: Args) => Result) {
  const latest = useRef(handler);
  useInsertionEffect(() => void (latest.current = handler));
  return useCallback((...args: Args) => latest.current(...args), []);
}

const isVisible = () => globalThis.document?.visibilityState !== "hidden";

function subscribeToVisibility(listener: () => void) {
  globalThis.document?.addEventListener("visibilitychange", listener);
  return () => globalThis.document?.removeEventListener("visibilitychange", listener);
}

export const useIsVisible = () => useSyncExternalStore(subscribeToVisibility, isVisible, () => true);

/** A return to a tab fires two events, which count as one if they come within this time. */
const SAME_RETURN_MS = 1000;

/** Calls back when the player returns to the page, or the connection does. Returns a function that stops it. */
export function onReturn(listener: () => void) {
  let shownAt = -Infinity;
  const onOnline = () => void (isVisible() && listener());
  // A window beside another stays visible, so listen for focus too.
  const onFocus = () => void (Date.now() - shownAt > SAME_RETURN_MS && onOnline());
  const unsubscribe = subscribeToVisibility(() => {
    if (isVisible()) shownAt = Date.now();
    onOnline();
  });
  globalThis.addEventListener?.("focus", onFocus);
  globalThis.addEventListener?.("online", onOnline);
  return () => {
    unsubscribe();
    globalThis.removeEventListener?.("focus", onFocus);
    globalThis.removeEventListener?.("online", onOnline);
  };
}

export function useOnReturn(handler: () => void) {
  const listener = useHandler(handler);
  useEffect(() => onReturn(listener), [listener]);
}
