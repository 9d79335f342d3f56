import { useState } from "react";
import { operator } from "../../../api/admin";
import { recoveryLink } from "../../../lib/site";
import { LinkField } from "../../../ui/forms";
import { useMutation } from "../../../ui/serverState";
import { AdminConfirmDialog } from "../AdminConfirmDialog";
import { AdminRequestStatus } from "../AdminRequestStatus";
import { text } from "messages:editor/people";

/** Lets a player who is locked out back in. */
export function RecoveryCode({ playerId }: { playerId: string }) {
  const says = text().recovery;
  const [asking, setAsking] = useState(false);
  const [code, setCode] = useState("");
  const mutation = useMutation();

  function create() {
    setAsking(false);
    mutation.mutate((call) => operator.createAnyRecoveryCode({ id: playerId }, call), (made) => setCode(made.code));
  }

  if (code) return <LinkField link={recoveryLink(code)} hint={says.made(code)} />;
  return (
    <>
      <button className="button" onClick={() => setAsking(true)}>
        {says.open}
      </button>
      <AdminRequestStatus of={mutation} changes />
      {asking && (
        <AdminConfirmDialog title={says.title} confirmLabel={says.confirm} dangerous={false} onConfirm={create} onClose={() => setAsking(false)}>
          <p>{says.about}</p>
          <p>{says.warning}</p>
        </AdminConfirmDialog>
      )}
    </>
  );
}
