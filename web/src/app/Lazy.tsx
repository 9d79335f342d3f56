// Shows the parts of the page whose code is fetched after the board's. Some are drawn from the start, so that code arrives
// before it is needed, and dialogs open offline too.

import { useEffect, useState, type ReactNode } from "react";
import { common } from "../text/common";
import { Dialog } from "../ui/Dialog";
import { Loading } from "../ui/Progress";

type Parts = typeof import("./dialogBundle");

let loaded: Parts | undefined;

/** Fetches the second script, unless the browser already has it. If the fetch fails, the result is "failed". */
function loadParts() {
  return import("./dialogBundle").then(
    (parts) => (loaded = parts),
    () => "failed" as const,
  );
}

interface Props {
  /** Gives a place on the page to the sign of loading, or to the news that the code could not be fetched. By default, neither shows. */
  frame?: (standIn: ReactNode) => ReactNode;
  children: (parts: Parts) => ReactNode;
}

export function Lazy({ frame = () => null, children }: Props) {
  // React.lazy is not used because it shows its fallback even when the code is here, and never tries a failure again.
  const [parts, setParts] = useState<Parts | "failed" | undefined>(loaded);
  useEffect(() => void loadParts().then(setParts), []);

  if (!parts) return frame(<Loading />);
  return parts === "failed" ? frame(<NotLoaded />) : children(parts);
}

function NotLoaded() {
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

/** Until a dialog's code arrives, another stands in for it, so that keys do not reach the board and Escape still closes it. */
export function LazyDialog({ title, onClose, children }: { title: string; onClose: () => void; children: Props["children"] }) {
  const frame = (standIn: ReactNode) => (
    <Dialog title={title} onClose={onClose}>
      {standIn}
    </Dialog>
  );
  return <Lazy frame={frame}>{children}</Lazy>;
}
