import { localDate } from "@fivesix/client";
import { usePlayerToken } from "@fivesix/react";
import { useState } from "react";
import { client } from "../../api/client";
import { downloadJson } from "../../lib/download";
import { common, PRODUCT_NAME } from "../../text/common";
import { ConfirmRequestDialog } from "../../ui/ConfirmRequestDialog";
import { Dialog } from "../../ui/Dialog";
import { RequestStatus } from "../../ui/RequestStatus";
import { useMutation } from "../../ui/serverState";
import { DevicesDialog } from "./DevicesDialog";
import { NameForm } from "./NameForm";
import { PairingDialog } from "./PairingDialog";
import { RecoveryDialog } from "./RecoveryDialog";
import { SignInDialog } from "./SignInDialog";
import { text } from "messages:game/player";

type Transition = "recovery" | "pair" | "enterCode" | "devices" | "delete";

const saveAsFile = (data: object) => downloadJson(`${PRODUCT_NAME}-${localDate()}.json`, data);

/** The player's name, and what else they can do. A browser with no player is offered only what needs none. */
export function PlayerMenu({ onClose }: { onClose: () => void }) {
  const [step, setStep] = useState<Transition | null>(null);
  const hasPlayer = Boolean(usePlayerToken());
  const download = useMutation();
  const t = text();
  const back = () => setStep(null);

  const row = (next: Transition) => (
    <li>
      <button className={next === "delete" ? "onward harmful" : "onward"} onClick={() => setStep(next)}>
        {t[next]}
      </button>
    </li>
  );

  return (
    <Dialog title={common().titles.player} onClose={onClose}>
      <NameForm />
      {hasPlayer ? (
        <ul className="list player-menu">
          {row("recovery")}
          {row("pair")}
          {row("enterCode")}
          {row("devices")}
          <li>
            <button onClick={() => download.mutate((call) => client.exportPlayer({}, call), saveAsFile)}>{t.download}</button>
          </li>
          {row("delete")}
        </ul>
      ) : (
        <>
          <p>{t.nothingYet}</p>
          <button className="button" onClick={() => setStep("enterCode")}>
            {t.enterCode}
          </button>
        </>
      )}
      <RequestStatus of={download} />
      {step === "recovery" && <RecoveryDialog onClose={back} />}
      {step === "pair" && <PairingDialog onClose={back} />}
      {step === "enterCode" && <SignInDialog onClose={back} />}
      {step === "devices" && <DevicesDialog title={t.devices} onClose={back} />}
      {step === "delete" && (
        <ConfirmRequestDialog title={t.deleteTitle} confirmLabel={t.delete} request={(call) => client.deletePlayer({}, call)} onClose={back}>
          {t.deleteBody}
        </ConfirmRequestDialog>
      )}
    </Dialog>
  );
}
