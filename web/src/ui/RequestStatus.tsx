import { useEffect, useLayoutEffect, useRef, useState } from "react";
import { ErrorMessage } from "./forms";
import { text } from "messages:shared/ui";
import "./requestStatus.css";

/** A spinner for a shorter wait would only flicker. */
const SPINNER_DELAY_MS = 300;

const HANDOVER_MS = 50;

let spinnerShownUntil = -Infinity;

interface RequestState {
  isPending: boolean;
  errorMessage: string;
  retry?: () => void;
}

/** Shows the spinner or the error of a `useQuery` or `useMutation`. */
export function RequestStatus({ of: { isPending, errorMessage, retry } }: { of: RequestState }) {
  if (!errorMessage) return isPending && <Loading />;
  return (
    <div className="progress">
      <ErrorMessage>{errorMessage}</ErrorMessage>
      {retry && (
        <button className="button" onClick={retry}>
          {text().retry}
        </button>
      )}
    </div>
  );
}

/** A spinner that appears after a short delay. */
export function Loading() {
  // Skip the delay if this replaces a visible spinner, as when a dialog's query follows the loading of its chunk.
  const [slow, setSlow] = useState(() => spinnerShownUntil >= performance.now() - HANDOVER_MS);
  useLayoutEffect(() => {
    if (!slow) return;
    spinnerShownUntil = Infinity;
    return () => void (spinnerShownUntil = performance.now());
  }, [slow]);
  // WebKit would not notice the end of this state through :has(), and would leave the dialog invisible.
  const ref = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    if (slow || !ref.current?.matches(".sheet > :only-child")) return;
    const dialog = ref.current.closest("dialog");
    dialog?.setAttribute("data-waiting", "");
    return () => dialog?.removeAttribute("data-waiting");
  }, [slow]);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), SPINNER_DELAY_MS);
    return () => clearTimeout(timer);
  }, []);

  // A screen reader hears a live region change only if the region was there before.
  return (
    <p ref={ref} role="status" className={slow ? "loading" : "loading-unseen spoken"}>
      {slow && text().loading}
    </p>
  );
}
