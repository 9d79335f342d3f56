// Renders components from the lazy-loaded chunk. Some are mounted from the start, so the chunk is fetched early and
// dialogs open offline too.

import { useEffect, useState, type ReactNode } from "react";
import { common } from "../text/common";
import { Dialog } from "../ui/Dialog";
import { Loading } from "../ui/RequestStatus";

type Bundle = typeof import("./dialogBundle");

let loaded: Bundle | undefined;

function loadBundle() {
  return import("./dialogBundle").then(
    (bundle) => (loaded = bundle),
    () => "failed" as const,
  );
}

interface Props {
  /** Wraps the spinner or the load error. By default, neither is shown. */
  renderFallback?: (fallback: ReactNode) => ReactNode;
  children: (bundle: Bundle) => ReactNode;
}

export function Lazy({ renderFallback = () => null, children }: Props) {
  // React.lazy is not used because it shows its fallback even when the code is here, and never tries a failure again.
  const [bundle, setBundle] = useState<Bundle | "failed" | undefined>(loaded);
  useEffect(() => void loadBundle().then(setBundle), []);

  if (!bundle) return renderFallback(<Loading />);
  return bundle === "failed" ? renderFallback(<LoadError />) : children(bundle);
}

function LoadError() {
  return (
    <>
      <p role="alert">{common().notLoaded.body}</p>
      {/* Some browsers remember a failed import until the page is loaded again. */}
      <button className="button primary" onClick={() => location.reload()}>
        {common().notLoaded.reload}
      </button>
    </>
  );
}

/** Shows an empty dialog while the chunk loads, so that keys do not reach the board and Escape still works. */
export function LazyDialog({ title, onClose, children }: { title: string; onClose: () => void; children: Props["children"] }) {
  const renderFallback = (fallback: ReactNode) => (
    <Dialog title={title} onClose={onClose}>
      {fallback}
    </Dialog>
  );
  return <Lazy renderFallback={renderFallback}>{children}</Lazy>;
}
