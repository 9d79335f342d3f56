import { useState } from "react";
import { operator } from "../../../api/admin";
import { recoveryLink } from "../../../lib/site";
import { LinkField } from "../../../ui/forms";
import { useMutation } from "../../../ui/serverState";
import { AdminConfirmDialog } from "../AdminConfirmDialog";
import { AdminRequestStatus } from "../AdminRequestStatus";

/** Lets a player who is locked out back in. */
export function RecoveryCode({ playerId }: { playerId: string }) {
  const [asking, setAsking] = useState(false);
  const [code, setCode] = useState("");
  const mutation = useMutation();

  function create() {
    setAsking(false);
    mutation.mutate((call) => operator.createAnyRecoveryCode({ id: playerId }, call), (made) => setCode(made.code));
  }

  if (code) return <LinkField link={recoveryLink(code)} hint={`Send them this link, or the code ${code}. It is shown only once.`} />;
  return (
    <>
      <button className="button" onClick={() => setAsking(true)}>
        Make a recovery code
      </button>
      <AdminRequestStatus of={mutation} changes />
      {asking && (
        <AdminConfirmDialog title="Make a recovery code?" confirmLabel="Make the code" dangerous={false} onConfirm={create} onClose={() => setAsking(false)}>
          <p>It lets a player who is locked out sign in again, and ends any code that they had.</p>
          <p>Whoever has it can play as them, so be sure of who is asking.</p>
        </AdminConfirmDialog>
      )}
    </>
  );
}
