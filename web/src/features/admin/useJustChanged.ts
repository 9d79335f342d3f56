import { useEffect, useState } from "react";

/** Two presses within this time are a double click. */
const DOUBLE_CLICK_MS = 500;

/**
 * Whether a value changed a moment ago. When a click puts another button under the pointer, the second click of a double
 * click is not meant for that one, so the caller sets `data-just-changed`, which takes no clicks.
 */
export function useJustChanged(value: unknown) {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), DOUBLE_CLICK_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return value !== settled;
}
