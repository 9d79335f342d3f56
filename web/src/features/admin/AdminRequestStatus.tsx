import type { FivesixError } from "@fivesix/client";
import { RequestStatus } from "../../ui/RequestStatus";
import { describeProblem, describeWriteProblem } from "./problems";
import type { useChange } from "./useChange";

interface Props {
  of: { isPending: boolean; problem?: FivesixError; retry?: () => void };
  /** Whether the request changes something. */
  changes?: boolean;
}

/** `RequestStatus` with the editor's error messages. */
export function AdminRequestStatus({ of: { isPending, problem, retry }, changes }: Props) {
  const describe = changes ? describeWriteProblem : describeProblem;
  return <RequestStatus of={{ isPending, retry, errorMessage: problem ? describe(problem) : "" }} />;
}

export function ChangeStatus({ of }: { of: ReturnType<typeof useChange> }) {
  return (
    <div className="change-status">
      <AdminRequestStatus of={of} changes />
      <p className="done" role="status">
        {of.done}
      </p>
    </div>
  );
}
