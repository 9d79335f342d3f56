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

/** Gives the focus to this element if what had it has been removed, so that Tab and a screen reader go on from there. */
export function recoverFocus(element: HTMLElement | null) {
  if (document.hasFocus() && document.activeElement === document.body) element?.focus({ preventScroll: true });
}
