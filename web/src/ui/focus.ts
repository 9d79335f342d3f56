/** Gives the focus to this element if what had it has been removed, so that Tab and a screen reader go on from there. */
export function recoverFocus(element: HTMLElement | null) {
  if (document.hasFocus() && document.activeElement === document.body) element?.focus({ preventScroll: true });
}
