import type { ReactNode } from "react";
import { common } from "../../text/common";
import { Dialog } from "../../ui/Dialog";

interface Props {
  title: string;
  confirmLabel: string;
  /** Whether the action affects players, or cannot be undone. */
  dangerous: boolean;
  onConfirm: () => void;
  onClose: () => void;
  children: ReactNode;
}

/** Unlike `ConfirmDialog`, this takes more than one paragraph, and leaves closing to `onConfirm`. */
export function AdminConfirmDialog({ title, confirmLabel, dangerous, onConfirm, onClose, children }: Props) {
  return (
    <Dialog title={title} onClose={onClose}>
      {children}
      <div className="actions">
        <button className="button" onClick={onClose}>
          {common().cancel}
        </button>
        <button className={dangerous ? "button danger" : "button primary"} onClick={onConfirm}>
          {confirmLabel}
        </button>
      </div>
    </Dialog>
  );
}
