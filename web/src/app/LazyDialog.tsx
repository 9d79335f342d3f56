import { useEffect, useState, type ReactNode } from "react";
import { common } from "../text/common";
import { Dialog } from "../ui/Dialog";
import { Loading } from "../ui/Progress";

type Dialogs = typeof import("./dialogBundle");

let loaded: Dialogs | undefined;

/** Fetches the dialogs' code, unless the browser already has it. If the fetch fails, the result is "failed". */
export function loadDialogs() {
  return import("./dialogBundle").then(
    (dialogs) => (loaded = dialogs),
    () => "failed" as const,
  );
}

interface Props {
  /** The title to show until the code has arrived. */
  title: string;
  onClose: () => void;
  children: (dialogs: Dialogs) => ReactNode;
}

/**
 * Shows a dialog whose code is loaded separately from the board's. Until that code arrives, a loading dialog stands in
 * for it, so that keys do not reach the board and Escape still closes it.
 */
export function LazyDialog({ title, onClose, children }: Props) {
  // React.lazy is not used because it shows its fallback even when the code is here, and never tries a failure again.
  const [dialogs, setDialogs] = useState<Dialogs | "failed" | undefined>(loaded);
  useEffect(() => void loadDialogs().then(setDialogs), []);

  if (dialogs && dialogs !== "failed") return children(dialogs);
  return (
    <Dialog title={title} onClose={onClose}>
      {!dialogs && <Loading />}
      {dialogs === "failed" && (
        <>
          <p role="alert">{common().notLoaded.body}</p>
          {/* Some browsers remember a failed import until the page is loaded again. */}
          <button className="button primary" onClick={() => location.reload()}>
            {common().notLoaded.reload}
          </button>
        </>
      )}
    </Dialog>
  );
}
