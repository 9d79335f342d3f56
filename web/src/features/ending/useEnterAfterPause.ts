import { targetsControl } from "@fivesix/react";
import { useEffect, useEffectEvent } from "react";

/** An Enter that follows another key more closely than this is a double press, or ends a word that was typed ahead. */
const PAUSE_MS = 600;

/** Calls back for an Enter that is pressed on its own, and that no button, field or dialog is waiting for. */
export function useEnterAfterPause(onEnter?: () => void) {
  const press = useEffectEvent(() => onEnter?.());
  useEffect(() => {
    let lastKeyAt = -Infinity;
    function onKeyDown(event: KeyboardEvent) {
      const afterPause = event.timeStamp - lastKeyAt > PAUSE_MS;
      lastKeyAt = event.timeStamp;
      const plain = !event.repeat && !event.ctrlKey && !event.altKey && !event.metaKey;
      if (event.key === "Enter" && plain && afterPause && !targetsControl(event)) press();
    }
    // Capturing sees the focus before any other listener has moved it.
    window.addEventListener("keydown", onKeyDown, { capture: true });
    return () => window.removeEventListener("keydown", onKeyDown, { capture: true });
  }, []);
}
