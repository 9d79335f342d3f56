// Turns taps and clicks on the on-screen keyboard into keys. A browser's own clicks will not do: a second finger that lands
// before the first has lifted cancels both, and that is how quick typists type.

import { useRef, type MouseEvent, type PointerEvent } from "react";

/** A browser follows a lone tap with a click, within this time. */
const CLICK_AFTER_TAP_MS = 500;

/** How far from every key a press may be, as a share of a key's height. */
const REACH = 0.5;

/** The key that was pressed, or the nearest if the press fell in a gap. */
function keyAt({ target, currentTarget, clientX, clientY }: MouseEvent<HTMLElement>) {
  const pressed = (target as Element).closest<HTMLElement>("[data-key]");
  if (pressed) return pressed.dataset.key;
  const distances = Array.from(currentTarget.querySelectorAll<HTMLElement>("[data-key]"), (key) => {
    const { left, right, top, bottom, height } = key.getBoundingClientRect();
    const distance = Math.hypot(Math.max(left - clientX, 0, clientX - right), Math.max(top - clientY, 0, clientY - bottom));
    return { key: key.dataset.key, distance: distance / height };
  });
  const [nearest] = distances.sort((a, b) => a.distance - b.distance);
  return nearest && nearest.distance <= REACH ? nearest.key : undefined;
}

/** Returns the handlers for the element around the keys. As on a phone's own keyboard, a key is typed when its finger lifts or the next lands. */
export function useKeyPresses(onKey: (key: string) => void) {
  const held = useRef<{ pointerId: number; key?: string } | null>(null);
  const liftedAt = useRef(-Infinity);

  function typeHeld() {
    const key = held.current?.key;
    held.current = null;
    if (key) onKey(key);
  }

  return {
    onPointerDown(event: PointerEvent<HTMLElement>) {
      if (event.pointerType !== "touch") return;
      typeHeld();
      held.current = { pointerId: event.pointerId, key: keyAt(event) };
    },
    onPointerUp({ pointerType, pointerId, timeStamp }: PointerEvent) {
      if (pointerType === "touch") liftedAt.current = timeStamp;
      if (pointerId === held.current?.pointerId) typeHeld();
    },
    /** The touch has become a scroll or a pinch. */
    onPointerCancel({ pointerId }: PointerEvent) {
      if (pointerId === held.current?.pointerId) held.current = null;
    },
    /** For a mouse, a pen, a physical keyboard or a screen reader. */
    onClick(event: MouseEvent<HTMLElement>) {
      const key = event.timeStamp - liftedAt.current > CLICK_AFTER_TAP_MS && keyAt(event);
      if (key) onKey(key);
    },
  };
}
