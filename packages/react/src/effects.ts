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

/** Calls back when the player returns to the page, or the connection does. */
export function useOnReturn(handler: () => void) {
  const onReturn = useHandler(() => void (isVisible() && handler()));
  useEffect(() => {
    // A window beside another stays visible, so listen for focus too.
    const events = ["focus", "online"];
    events.forEach((event) => globalThis.addEventListener?.(event, onReturn));
    const unsubscribe = subscribeToVisibility(onReturn);
    return () => {
      events.forEach((event) => globalThis.removeEventListener?.(event, onReturn));
      unsubscribe();
    };
  }, [onReturn]);
}
