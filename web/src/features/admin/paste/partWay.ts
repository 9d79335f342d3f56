import { useEffect } from "react";

let partWay = false;

/** Whether leaving now would leave a paste half applied. */
export const pasteIsPartWay = () => partWay;

/** While `active`, the browser asks before the tab is closed or reloaded. */
export function useWarningOnLeaving(active: boolean) {
  useEffect(() => {
    if (!active) return;
    const warn = (event: Event) => event.preventDefault();
    partWay = true;
    addEventListener("beforeunload", warn);
    return () => {
      partWay = false;
      removeEventListener("beforeunload", warn);
    };
  }, [active]);
}
