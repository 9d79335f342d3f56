import type { CallOptions } from "@fivesix/client";
import { common } from "../text/common";
import { Dialog } from "./Dialog";
import { RequestStatus } from "./RequestStatus";
import { useMutation } from "./serverState";

interface Props {
  title: string;
  confirmLabel: string;
  request: (call: CallOptions) => Promise<unknown>;
  onDone?: () => void;
  onClose: () => void;
  children: string;
}

/** Asks before a request that cannot be undone, and stays open until the server has answered it. */
export function ConfirmRequestDialog({ title, confirmLabel, request, onDone, onClose, children }: Props) {
  const { isPending, errorMessage, mutate } = useMutation();
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
      <RequestStatus of={{ isPending, errorMessage }} />
      <div className="actions">
        {/* Once the request has left, closing no longer cancels it. */}
        <button className="button" disabled={isPending} onClick={onClose}>
          {common().cancel}
        </button>
        <button className="button danger" aria-disabled={isPending} onClick={() => isPending || mutate(request, () => onDone?.())}>
          {confirmLabel}
        </button>
      </div>
    </Dialog>
  );
}
