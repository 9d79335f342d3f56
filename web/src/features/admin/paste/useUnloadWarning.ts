import { useEffect } from "react";

let isIncomplete = false;

/** Whether leaving now would leave a paste half applied. */
export const isPasteIncomplete = () => isIncomplete;

/** While `active`, the browser asks before the tab is closed or reloaded. */
export function useUnloadWarning(active: boolean) {
  useEffect(() => {
    if (!active) return;
    const warn = (event: Event) => event.preventDefault();
    isIncomplete = true;
    addEventListener("beforeunload", warn);
    return () => {
      isIncomplete = false;
      removeEventListener("beforeunload", warn);
    };
  }, [active]);
}
