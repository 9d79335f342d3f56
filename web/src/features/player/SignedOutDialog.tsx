import { useState } from "react";
import { isEphemeral } from "../../lib/site";
import { common } from "../../text/common";
import { Dialog } from "../../ui/Dialog";
import { dismissSignOut } from "./notifications";
import { SignInDialog } from "./SignInDialog";
import { text } from "messages:game/player";

export function SignedOutDialog({ onClose }: { onClose: () => void }) {
  const [enteringCode, setEnteringCode] = useState(false);
  const t = text().signedOut;

  function carryOn() {
    dismissSignOut();
    onClose();
  }

  return (
    <Dialog title={t.title} onClose={onClose}>
      <p>{isEphemeral ? common().forgotten : t.body}</p>
      <p>{isEphemeral ? t.ifRestarted : t.wayBack}</p>
      <div className="actions">
        <button className={isEphemeral ? "button" : "button primary"} onClick={() => setEnteringCode(true)}>
          {text().enterCode}
        </button>
        <button className={isEphemeral ? "button primary" : "button"} onClick={carryOn}>
          {t.carryOn}
        </button>
      </div>
      {enteringCode && <SignInDialog onClose={() => setEnteringCode(false)} />}
    </Dialog>
  );
}
