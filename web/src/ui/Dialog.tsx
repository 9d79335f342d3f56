import { useEffectEvent, useId, useLayoutEffect, useRef, useState, type KeyboardEvent, type MouseEvent, type ReactNode, type SyntheticEvent } from "react";
import { createPortal } from "react-dom";
import { common } from "../text/common";
import { recoverFocus } from "./focus";
import { closeOnBack } from "./history";
import { IconButton } from "./Icon";
import { fallbacks, hasNativeDialog } from "./olderBrowsers";
import "./dialog.css";

/** Two presses within this time are a double press. */
const DOUBLE_PRESS_MS = 500;

interface Props {
  title: string;
  onClose: () => void;
  children: ReactNode;
}

/** A modal that is open for as long as it is rendered. Its button, Escape, the backdrop and Back all ask to close it. */
export function Dialog({ title, onClose, children }: Props) {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const [scrolled, setScrolled] = useState(false);
  const clicked = useRef(false);
  const openedAt = useRef(0);
  const onBack = useEffectEvent(onClose);

  useLayoutEffect(() => {
    const dialog = ref.current;
    const opener = document.activeElement as HTMLElement | null;
    if (dialog && !hasNativeDialog) fallbacks?.registerDialog(dialog);
    dialog?.showModal();
    openedAt.current = performance.now();
    return () => {
      // Closing before removal hands the focus back to the button that opened it.
      if (dialog?.open) dialog.close();
      // That fails while a dialog above this one, which is closing too, keeps the page inert.
      queueMicrotask(() => recoverFocus(opener));
    };
  }, []);

  useLayoutEffect(() => closeOnBack(() => onBack()), []);

  // Only a backdrop click targets the dialog itself. The check also ignores events that bubble from a nested dialog.
  function closeIfOwn(event: SyntheticEvent) {
    if (event.target === event.currentTarget) onClose();
  }

  // The second click of a double tap that opened this dialog was not meant for it.
  function ignoreOpeningTap(event: MouseEvent) {
    clicked.current ||= event.detail <= 1;
    if (clicked.current) return;
    event.preventDefault();
    event.stopPropagation();
  }

  // Close has the focus at first, so the Enter that opened this dialog would press it if it were doubled or held.
  function ignoreOpeningEnter(event: KeyboardEvent) {
    if (event.key === "Enter" && (event.repeat || performance.now() - openedAt.current < DOUBLE_PRESS_MS)) event.preventDefault();
  }

  const element = (
    <dialog
      ref={ref}
      aria-labelledby={titleId}
      onCancel={closeIfOwn}
      onClickCapture={ignoreOpeningTap}
      onClick={closeIfOwn}
      onScroll={(event) => setScrolled(event.currentTarget.scrollTop > 0)}
    >
      <div className={scrolled ? "sheet-title scrolled" : "sheet-title"}>
        <h2 id={titleId}>{title}</h2>
        <IconButton icon="close" label={common().close} onClick={onClose} onKeyDown={ignoreOpeningEnter} />
      </div>
      <div className="sheet">{children}</div>
    </dialog>
  );
  // The polyfill has no top layer, so only a child of the body is sure to be above the page.
  return hasNativeDialog ? element : createPortal(element, document.body);
}

interface ConfirmProps extends Props {
  confirmLabel: string;
  cancelLabel?: string;
  tone?: "primary" | "danger";
  onConfirm: () => void;
}

export function ConfirmDialog({ title, confirmLabel, cancelLabel = common().keepPlaying, tone = "primary", onConfirm, onClose, children }: ConfirmProps) {
  function confirm() {
    onConfirm();
    onClose();
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
      <div className="actions">
        <button className="button" onClick={onClose}>
          {cancelLabel}
        </button>
        <button className={`button ${tone}`} onClick={confirm}>
          {confirmLabel}
        </button>
      </div>
    </Dialog>
  );
}
