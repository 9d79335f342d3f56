import { useEffect } from "react";

/** Calls back when the player returns to the tab, which may be days later. */
export function useTabReturn(onReturn: () => void) {
  useEffect(() => {
    const listener = () => document.visibilityState === "visible" && onReturn();
    document.addEventListener("visibilitychange", listener);
    return () => document.removeEventListener("visibilitychange", listener);
  }, [onReturn]);
}
