import { useId, useLayoutEffect, useRef, type ReactNode } from "react";
import { common } from "../text/common";
import { IconButton } from "./Icon";
import "./dialog.css";

interface Props {
  title: string;
  onClose: () => void;
  children: ReactNode;
}

/** A modal that is open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // Closing before removal hands the focus back to the button that opened it.
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={ref}
      aria-labelledby={titleId}
      onCancel={onClose}
      // The sheet fills the dialog, so only a click on the backdrop has the dialog as its target.
      onClick={(event) => event.target === event.currentTarget && onClose()}
    >
      <div className="sheet">
        <div className="sheet-title">
          <h2 id={titleId}>{title}</h2>
          <IconButton icon="close" label={common().close} onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}

interface ConfirmProps extends Props {
  action: string;
  cancel?: string;
  tone?: "primary" | "danger";
  onConfirm: () => void;
}

export function Confirm({ title, action, cancel = common().keepPlaying, tone = "primary", onConfirm, onClose, children }: ConfirmProps) {
  function confirm() {
    onConfirm();
    onClose();
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
      <div className="actions">
        <button className="button" onClick={onClose}>
          {cancel}
        </button>
        <button className={`button ${tone}`} onClick={confirm}>
          {action}
        </button>
      </div>
    </Dialog>
  );
}
