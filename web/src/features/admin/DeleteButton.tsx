import { ignoring, type ErrorCode } from "@fivesix/client";
import { useState, type ReactNode } from "react";
import { AdminConfirmDialog } from "./AdminConfirmDialog";
import type { useChange } from "./useChange";
import { text } from "messages:editor/common";

interface Props {
  texts: { title: string; done: string; alreadyGone: string };
  /** The dialog's other changes, whose status this shares. */
  change: ReturnType<typeof useChange>;
  request: () => Promise<null>;
  notFound: ErrorCode;
  onGone: (message: string) => void;
  /** What will be lost. */
  children: ReactNode;
}

export function DeleteButton({ texts, change, request, notFound, onGone, children }: Props) {
  const [asking, setAsking] = useState(false);

  function remove() {
    setAsking(false);
    change.make(async () => {
      // Someone else may have deleted it, or an earlier try whose reply was lost.
      const message = (await ignoring(request(), notFound)) === null ? texts.done : texts.alreadyGone;
      onGone(message);
      return message;
    });
  }

  return (
    <>
      <button className="button danger" onClick={() => change.isPending || setAsking(true)}>
        {text().delete}
      </button>
      {asking && (
        <AdminConfirmDialog title={texts.title} confirmLabel={text().deleteForGood} dangerous onConfirm={remove} onClose={() => setAsking(false)}>
          {children}
        </AdminConfirmDialog>
      )}
    </>
  );
}
