// Enter presses the focused button if there is one, and otherwise submits the row. So that it does what the player
// meant, a button keeps the focus only while they move about by keyboard. Clicking and typing both release it.

import type { MouseEvent } from "react";

export function blurButton() {
  if (document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
}

/** A mouse-down handler for buttons that a click should not focus. */
export function clickWithoutFocus(event: MouseEvent) {
  event.preventDefault();
  // `preventDefault` also stops an iframe from getting the focus.
  window.focus();
  blurButton();
}

const FIELDS = "input, textarea, select, [contenteditable], [contenteditable] *, [aria-modal=true] *";

/** Whether a key or a paste is meant for an open dialog or a field, or is the Enter or Space that presses a button or a link. */
export function targetsControl(event: KeyboardEvent | ClipboardEvent): boolean {
  if (document.querySelector("dialog[open]")) return true;
  const isPress = "key" in event && (event.key === "Enter" || event.key === " ");
  return event.target instanceof Element && event.target.matches(isPress ? `${FIELDS}, button, a, summary` : FIELDS);
}
