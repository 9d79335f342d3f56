import type { ReactNode } from "react";
import { Dialog } from "../../ui/Dialog";

interface Props {
  title: string;
  action: string;
  /** Whether the action affects players, or cannot be undone. */
  grave: boolean;
  onConfirm: () => void;
  onClose: () => void;
  children: ReactNode;
}

/** Asks before a change. Unlike `Confirm`, it has room for more than one paragraph. */
export function Question({ title, action, grave, onConfirm, onClose, children }: Props) {
  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      <div className="actions">
        <button className="button" onClick={onClose}>
          Cancel
        </button>
        <button className={grave ? "button danger" : "button primary"} onClick={onConfirm}>
          {action}
        </button>
      </div>
    </Dialog>
  );
}
