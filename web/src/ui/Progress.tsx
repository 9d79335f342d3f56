import { useEffect, useState } from "react";
import { Fault } from "./forms";
import { text } from "./text";
import "./progress.css";

/** A wait that is shorter than this shows no sign, which would only flicker. */
const NOTICEABLE_MS = 300;

interface Request {
  busy: boolean;
  fault: string;
  retry?: () => void;
}

/** Shows how a `useRead` or a `useAction` is going: that it is slow, that it is being retried, or why it was refused. */
export function Progress({ of: { busy, fault, retry } }: { of: Request }) {
  if (!fault) return busy && <Loading />;
  return (
    <div className="progress">
      <Fault>{fault}</Fault>
      {retry && (
        <button className="button" onClick={retry}>
          {text().retry}
        </button>
      )}
    </div>
  );
}

/** The sign of loading, which appears only once the wait is noticeable. */
export function Loading() {
  // A wait that follows a noticeable one, as a dialog's request follows its code, carries its sign on.
  const [slow, setSlow] = useState(() => document.querySelector("dialog .loading") !== null);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), NOTICEABLE_MS);
    return () => clearTimeout(timer);
  }, []);

  // A screen reader hears a live region change only if the region was there before.
  return (
    <p role="status" className={slow ? "loading" : "loading-unseen spoken"}>
      {slow && text().loading}
    </p>
  );
}
