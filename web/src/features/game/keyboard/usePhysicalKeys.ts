import { useEffect, useEffectEvent } from "react";
import { releaseFocus } from "../../../ui/focus";
import { keyReader } from "./keyReader";

/** More pasted characters than this would fit in no row. */
const LONGEST_PASTE = 50;

const isDialogOpen = () => document.querySelector("dialog[open]") !== null;

/**
 * Passes key presses and pasted letters on to the board. It ignores them while a dialog is open, and leaves Enter to a
 * focused button.
 */
export function usePhysicalKeys(onKey: (key: string) => void) {
  const press = useEffectEvent(onKey);
  useEffect(() => {
    const readKey = keyReader(/Mac|iPhone|iPad/.test(navigator.userAgent));
    function onKeyDown(event: KeyboardEvent) {
      const key = readKey(event);
      if (!key || isDialogOpen()) return;
      if (key === "Enter" && event.target instanceof HTMLButtonElement) return;
      event.preventDefault();
      releaseFocus();
      press(key);
    }
    function onPaste({ clipboardData }: ClipboardEvent) {
      if (!clipboardData || isDialogOpen()) return;
      const pasted = clipboardData.getData("text").trim().slice(0, LONGEST_PASTE);
      releaseFocus();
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
