import type { Call, Reply } from "../api/retry";
import { common } from "../text/common";
import { Dialog } from "./Dialog";
import { Progress } from "./Progress";
import { useAction } from "./useServer";

interface Props {
  title: string;
  action: string;
  request: (call: Call) => Promise<Reply<unknown>>;
  onDone?: () => void;
  onClose: () => void;
  children: string;
}

/** Asks before a request that cannot be undone, and stays open until the server has answered it. */
export function ConfirmRequest({ title, action, request, onDone, onClose, children }: Props) {
  const { busy, fault, run } = useAction();
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
      <Progress of={{ busy, fault }} />
      <div className="actions">
        {/* Once the request has left, closing no longer cancels it. */}
        <button className="button" disabled={busy} onClick={onClose}>
          {common().cancel}
        </button>
        <button className="button danger" aria-disabled={busy} onClick={() => busy || run(request, () => onDone?.())}>
          {action}
        </button>
      </div>
    </Dialog>
  );
}
