import { clock } from "../../lib/dates";
import { common } from "../../text/common";
import { Dialog } from "../../ui/Dialog";
import { LinkField } from "../../ui/forms";
import { Progress } from "../../ui/Progress";
import { QrCode } from "../../ui/QrCode";
import { useRead } from "../../ui/useServer";
import { pairingLink } from "./credential";
import { text } from "./dialogText";
import { beginPairing, usePairing, type Pairing } from "./usePairing";

/** Shows the code that signs another device in. */
export function PairingDialog({ onClose }: { onClose: () => void }) {
  const read = useRead(beginPairing);
  const pairing = read.value;
  return (
    <Dialog title={text().pairing.title} onClose={onClose}>
      {pairing && <Code key={pairing.code} pairing={pairing} onRenew={read.reread} onDone={onClose} />}
      <Progress of={read} />
    </Dialog>
  );
}

function Code({ pairing, onRenew, onDone }: { pairing: Pairing; onRenew: () => void; onDone: () => void }) {
  const { used, msLeft } = usePairing(pairing);
  const link = pairingLink(pairing.code);
  const words = text().pairing;

  if (used || msLeft <= 0) {
    return (
      <>
        <p role="alert">{used ? words.done : words.ranOut}</p>
        <button className="button primary" onClick={used ? onDone : onRenew}>
          {used ? common().dismiss : words.renew}
        </button>
      </>
    );
  }
  return (
    <>
      <div className="pairing">
        <QrCode content={link} label={words.qrCode} />
        <div>
          <p>{words.steps}</p>
          <p className="pairing-code" translate="no">
            {pairing.code}
          </p>
          <p className="hint" role="timer">
            {words.runsOut(clock(msLeft))}
          </p>
        </div>
      </div>
      <LinkField link={link} hint={words.warning} />
    </>
  );
}
