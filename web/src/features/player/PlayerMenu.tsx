import { useState, useSyncExternalStore } from "react";
import { deletePlayer } from "../../api/devices";
import { readExport } from "../../api/players";
import { savedPlayer, subscribeToPlayer } from "../../api/token";
import { localDate } from "../../lib/dates";
import { downloadJson } from "../../lib/download";
import { common, PRODUCT_NAME } from "../../text/common";
import { ConfirmRequest } from "../../ui/ConfirmRequest";
import { Dialog } from "../../ui/Dialog";
import { Progress } from "../../ui/Progress";
import { useAction } from "../../ui/useServer";
import { DevicesDialog } from "./DevicesDialog";
import { text } from "./dialogText";
import { NameForm } from "./NameForm";
import { PairingDialog } from "./PairingDialog";
import { SignInDialog } from "./SignInDialog";

type Step = "pair" | "enterCode" | "devices" | "delete";

const saveAsFile = (data: object) => downloadJson(`${PRODUCT_NAME}-${localDate()}.json`, data);

/** The player's name, and what else they can do. A browser with no player is offered only what needs none. */
export function PlayerMenu({ onClose }: { onClose: () => void }) {
  const [step, setStep] = useState<Step | null>(null);
  const hasPlayer = useSyncExternalStore(subscribeToPlayer, () => Boolean(savedPlayer().token));
  const download = useAction();
  const words = text();
  const back = () => setStep(null);

  const row = (next: Step) => (
    <li>
      <button className={next === "delete" ? "onward harmful" : "onward"} onClick={() => setStep(next)}>
        {words[next]}
      </button>
    </li>
  );

  return (
    <Dialog title={common().titles.player} onClose={onClose}>
      <NameForm />
      {hasPlayer ? (
        <ul className="list player-menu">
          {row("pair")}
          {row("enterCode")}
          {row("devices")}
          <li>
            <button onClick={() => download.run(readExport, saveAsFile)}>{words.download}</button>
          </li>
          {row("delete")}
        </ul>
      ) : (
        <>
          <p>{words.nothingYet}</p>
          <button className="button" onClick={() => setStep("enterCode")}>
            {words.enterCode}
          </button>
        </>
      )}
      <Progress of={download} />
      {step === "pair" && <PairingDialog onClose={back} />}
      {step === "enterCode" && <SignInDialog onClose={back} />}
      {step === "devices" && <DevicesDialog onClose={back} />}
      {step === "delete" && (
        <ConfirmRequest title={words.deleteTitle} action={words.delete} request={deletePlayer} onClose={back}>
          {words.deleteBody}
        </ConfirmRequest>
      )}
    </Dialog>
  );
}
