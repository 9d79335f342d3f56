import { useEffect, useEffectEvent } from "react";
import { blurButton } from "../../../ui/focus";
import { keyReader } from "./keyReader";

/** More pasted characters than this would fit in no row. */
const MAX_PASTE_LENGTH = 50;

/** Whether a key or a paste is meant for an open dialog or a field, or is the Enter that presses a button or a link. */
export function targetsControl(event: KeyboardEvent | ClipboardEvent): boolean {
  if (document.querySelector("dialog[open]")) return true;
  const isEnter = "key" in event && event.key === "Enter";
  return event.target instanceof Element && event.target.matches(isEnter ? "input, button, a" : "input");
}

/** Passes key presses and pasted letters on to the board, unless they are meant for a control. */
export function usePhysicalKeys(onKey: (key: string) => void) {
  const press = useEffectEvent(onKey);
  useEffect(() => {
    const readKey = keyReader(/Mac|iPhone|iPad/.test(navigator.userAgent));
    function onKeyDown(event: KeyboardEvent) {
      const key = readKey(event);
      if (!key || targetsControl(event)) return;
      event.preventDefault();
      blurButton();
      press(key);
    }
    function onPaste(event: ClipboardEvent) {
      if (!event.clipboardData || targetsControl(event)) return;
      const pasted = event.clipboardData.getData("text").trim().slice(0, MAX_PASTE_LENGTH);
      blurButton();
      for (const letter of pasted.normalize("NFC").match(/\p{L}/gu) ?? []) press(letter);
    }
    window.addEventListener("keydown", onKeyDown);
    window.addEventListener("paste", onPaste);
    return () => {
      window.removeEventListener("keydown", onKeyDown);
      window.removeEventListener("paste", onPaste);
    };
  }, []);
}
