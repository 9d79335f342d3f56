import { useState } from "react";
import { client } from "../../api/client";
import { recoveryLink } from "../../lib/site";
import { common } from "../../text/common";
import { ConfirmDialog, Dialog } from "../../ui/Dialog";
import { LinkField } from "../../ui/forms";
import { RequestStatus } from "../../ui/RequestStatus";
import { useMutation } from "../../ui/serverState";
import { useDevices } from "./devices";
import { canUsePasskeys, savePasskey, type PasskeyOutcome } from "./passkeys";
import { text } from "messages:game/recovery";
import "./playerDialog.css";

/** Offers the two ways back in that need no other device. */
export function RecoveryDialog({ onClose }: { onClose: () => void }) {
  const list = useDevices();
  const mutation = useMutation();
  const [outcome, setOutcome] = useState<PasskeyOutcome>();
  const [code, setCode] = useState<string>();
  const [isReplacing, setIsReplacing] = useState(false);
  const hasPasskey = Boolean(list.value?.passkeys.length);
  const hasCode = Boolean(list.value?.recovery_code_created_at);
  const t = text();

  function addPasskey() {
    setOutcome(undefined);
    mutation.mutate(savePasskey, setOutcome);
  }

  // A second tap would end the first code, perhaps after it is shown.
  const createCode = () => mutation.isPending || mutation.mutate((call) => client.createRecoveryCode({}, call), (made) => setCode(made.code));

  return (
    <Dialog title={t.title} onClose={onClose}>
      <p>{canUsePasskeys ? t.about : t.aboutCode}</p>
      {list.value && (
        <>
          {hasPasskey && !outcome && <p className="done">{t.hasPasskey}</p>}
          {hasCode && <p className="done">{t.hasCode}</p>}
          {canUsePasskeys && (
            <button className={hasPasskey ? "button" : "button primary"} onClick={addPasskey}>
              {t.savePasskey}
            </button>
          )}
          <button className={canUsePasskeys || hasCode ? "button" : "button primary"} onClick={hasCode ? () => setIsReplacing(true) : createCode}>
            {hasCode ? t.replaceCode : t.getCode}
          </button>
        </>
      )}
      <p className={outcome === "notSaved" ? "fault" : "done"} aria-live="polite">
        {outcome && t.outcomes[outcome]}
      </p>
      <RequestStatus of={list.value ? mutation : list} />
      {isReplacing && (
        <ConfirmDialog title={t.replaceCode} confirmLabel={t.replace} cancelLabel={common().cancel} tone="danger" onConfirm={createCode} onClose={() => setIsReplacing(false)}>
          {t.replaceWarning}
        </ConfirmDialog>
      )}
      {code && <RecoveryCodeDialog code={code} onClose={() => setCode(undefined)} />}
    </Dialog>
  );
}

export function RecoveryCodeDialog({ code, onClose }: { code: string; onClose: () => void }) {
  const t = text().code;
  return (
    <Dialog title={t.title} onClose={onClose}>
      <p>{t.keepIt}</p>
      <p className="recovery-code" translate="no">
        {code}
      </p>
      <LinkField link={recoveryLink(code)} hint={t.warning} />
      <button className="button primary" onClick={onClose}>
        {common().dismiss}
      </button>
    </Dialog>
  );
}
