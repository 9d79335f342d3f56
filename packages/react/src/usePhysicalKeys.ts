import type { Language } from "@fivesix/client";
import { useLayoutEffect } from "react";
import { pressesFor } from "./alphabet.ts";
import { useHandler } from "./effects.ts";
import { blurButton, targetsControl } from "./focus.ts";
import { keyReader } from "./keyReader.ts";

/** More pasted characters than this would fit in no row. */
const MAX_PASTE_LENGTH = 100;

/** Passes key presses and pasted letters on to the board, unless they are meant for a control. */
export function usePhysicalKeys(onKey: (key: string) => void, language: Language | undefined, isEnabled: boolean) {
  const press = useHandler(onKey);
  const currentLanguage = useHandler(() => language);
  // It listens from the moment that the keys are in the page, and not only once they have been drawn.
  useLayoutEffect(() => {
    if (!isEnabled) return;
    const readKey = keyReader(/Mac|iPhone|iPad/.test(navigator.userAgent));
    function onKeyDown(event: KeyboardEvent) {
      const key = readKey(event, currentLanguage());
      if (!key || targetsControl(event)) return;
      event.preventDefault();
      blurButton();
      press(key);
    }
    function onPaste(event: ClipboardEvent) {
      if (!event.clipboardData || targetsControl(event)) return;
      const pasted = event.clipboardData.getData("text").trim().slice(0, MAX_PASTE_LENGTH);
      blurButton();
      for (const key of pressesFor(pasted.replace(/[^\p{L}\p{M}_]/gu, ""), currentLanguage())) press(key);
    }
    window.addEventListener("keydown", onKeyDown);
    window.addEventListener("paste", onPaste);
    return () => {
      window.removeEventListener("keydown", onKeyDown);
      window.removeEventListener("paste", onPaste);
    };
  }, [press, currentLanguage, isEnabled]);
}
