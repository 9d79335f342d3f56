import { useEffect, type MouseEvent } from "react";
import { keyReader } from "../game/physical";

// Enter presses the focused button if there is one, and otherwise submits the row. So that both do what was meant, a
// button keeps the focus only while someone is finding their way by keyboard: clicking and typing both release it.

function releaseFocus() {
  if (document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
}

/** A mouse-down handler for buttons that a click should not focus. */
export function clickWithoutFocus(event: MouseEvent) {
  event.preventDefault();
  releaseFocus();
}

export function usePhysicalKeys(onKey: (key: string) => void) {
  useEffect(() => {
    const readKey = keyReader(/Mac|iPhone|iPad/.test(navigator.userAgent));
    function onKeyDown(event: KeyboardEvent) {
      const key = readKey(event);
      if (!key || document.querySelector("dialog[open]")) return;
      if (key === "Enter" && event.target instanceof HTMLButtonElement) return;
      event.preventDefault();
      releaseFocus();
      onKey(key);
    }
    window.addEventListener("keydown", onKeyDown);
    return () => window.removeEventListener("keydown", onKeyDown);
  }, [onKey]);
}
