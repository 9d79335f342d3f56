import { useState } from "react";
import { isEphemeral } from "../../lib/site";
import { common } from "../../text/common";
import { Dialog } from "../../ui/Dialog";
import { text } from "./dialogText";
import { dismissUnreadNews } from "./news";
import { SignInDialog } from "./SignInDialog";

export function SignedOutDialog({ onClose }: { onClose: () => void }) {
  const [enteringCode, setEnteringCode] = useState(false);
  const words = text().signedOut;

  function carryOn() {
    dismissUnreadNews();
    onClose();
  }

  return (
    <Dialog title={words.title} onClose={onClose}>
      <p>{isEphemeral ? common().forgotten : words.body}</p>
      <p>{isEphemeral ? words.ifRestarted : words.wayBack}</p>
      <div className="actions">
        <button className={isEphemeral ? "button" : "button primary"} onClick={() => setEnteringCode(true)}>
          {text().enterCode}
        </button>
        <button className={isEphemeral ? "button primary" : "button"} onClick={carryOn}>
          {words.carryOn}
        </button>
      </div>
      {enteringCode && <SignInDialog onClose={() => setEnteringCode(false)} />}
    </Dialog>
  );
}
