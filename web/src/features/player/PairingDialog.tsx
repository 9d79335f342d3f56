import { useState } from "react";
import { formatDuration } from "../../lib/dates";
import { common } from "../../text/common";
import { Dialog } from "../../ui/Dialog";
import { LinkField } from "../../ui/forms";
import { QrCode } from "../../ui/QrCode";
import { RequestStatus } from "../../ui/RequestStatus";
import { useQuery } from "../../ui/serverState";
import { pairingLink } from "./credential";
import { beginPairing, usePairing, type Pairing } from "./usePairing";
import { text } from "messages:game/player";

/** Shows the code that signs another device in. */
export function PairingDialog({ onClose }: { onClose: () => void }) {
  const [round, setRound] = useState(0);
  const query = useQuery(["pairing", round], beginPairing, { isStatic: true });
  const pairing = query.value;
  return (
    <Dialog title={text().pairing.title} onClose={onClose}>
      {pairing && <Code key={pairing.code} pairing={pairing} onRenew={() => setRound(round + 1)} onDone={onClose} />}
      <RequestStatus of={query} />
    </Dialog>
  );
}

function Code({ pairing, onRenew, onDone }: { pairing: Pairing; onRenew: () => void; onDone: () => void }) {
  const { used, msLeft } = usePairing(pairing);
  const link = pairingLink(pairing.code);
  const t = text().pairing;

  if (used || msLeft <= 0) {
    return (
      <>
        <p role="alert">{used ? t.done : t.ranOut}</p>
        <button className="button primary" onClick={used ? onDone : onRenew}>
          {used ? common().dismiss : t.renew}
        </button>
      </>
    );
  }
  return (
    <>
      <div className="pairing">
        <QrCode content={link} label={t.qrCode} />
        <div>
          <p>{t.steps}</p>
          <p className="pairing-code" translate="no">
            {pairing.code}
          </p>
          <p className="hint" role="timer">
            {t.runsOut(formatDuration(msLeft))}
          </p>
        </div>
      </div>
      <LinkField link={link} hint={t.warning} />
    </>
  );
}
