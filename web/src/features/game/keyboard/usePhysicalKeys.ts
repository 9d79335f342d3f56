import { useEffect, useEffectEvent } from "react";
import { releaseFocus } from "../../../ui/focus";
import { keyReader } from "./keyReader";

/** Passes key presses on to the board. It ignores them while a dialog is open, and leaves Enter to a focused button. */
export function usePhysicalKeys(onKey: (key: string) => void) {
  const press = useEffectEvent(onKey);
  useEffect(() => {
    const readKey = keyReader(/Mac|iPhone|iPad/.test(navigator.userAgent));
    function onKeyDown(event: KeyboardEvent) {
      const key = readKey(event);
      if (!key || document.querySelector("dialog[open]")) return;
      if (key === "Enter" && event.target instanceof HTMLButtonElement) return;
      event.preventDefault();
      releaseFocus();
      press(key);
    }
    window.addEventListener("keydown", onKeyDown);
    return () => window.removeEventListener("keydown", onKeyDown);
  }, []);
}
