// Offers a way back in, once, when a daily ends with a streak that is worth keeping.

import type { CallOptions } from "@fivesix/client";
import { clickWithoutFocus } from "@fivesix/react";
import { useEffect, useState } from "react";
import { client } from "../../api/client";
import { forgetsPlayer } from "../../lib/keeping";
import { isEphemeral } from "../../lib/site";
import { storageItem } from "../../lib/storage";
import { common } from "../../text/common";
import { IconButton } from "../../ui/Icon";
import { useStatistics } from "../../ui/playerQueries";
import { useMutation, useQuery } from "../../ui/serverState";
import { canSavePasskeyHere, savePasskey, type PasskeyOutcome } from "./passkeys";
import { RecoveryCodeDialog } from "./RecoveryDialog";
import { text } from "messages:game/recovery";
import "./playerBanner.css";

const STREAK_WORTH_KEEPING = 3;

const offer = storageItem<{ made: boolean }>("localStorage", "recoveryOffer");

/** It is null if the player has a way back in already. */
async function wayToOffer(call: CallOptions) {
  const { passkeys, recovery_code_created_at } = await client.listDevices({}, call);
  if (passkeys.length > 0 || recovery_code_created_at) return null;
  return (await canSavePasskeyHere()) ? "passkey" : "code";
}

export function RecoveryOffer({ language }: { language: string }) {
  const [isOpen, setIsOpen] = useState(() => !offer.read().made && !isEphemeral && !forgetsPlayer);
  const streak = useStatistics(language).value?.daily.current_streak ?? 0;
  const way = useQuery(["recoveryOffer"], wayToOffer, { enabled: isOpen && streak >= STREAK_WORTH_KEEPING, isStatic: true }).value;
  return isOpen && way && <Offer streak={streak} way={way} onClose={() => setIsOpen(false)} />;
}

function Offer({ streak, way, onClose }: { streak: number; way: "passkey" | "code"; onClose: () => void }) {
  const { mutate, isPending, errorMessage } = useMutation();
  const [outcome, setOutcome] = useState<PasskeyOutcome>();
  const [code, setCode] = useState<string>();
  useEffect(() => offer.write({ made: true }), []);
  const t = text();
  const offersPasskey = way === "passkey" && !outcome;

  function accept() {
    if (isPending) return;
    if (offersPasskey) mutate(savePasskey, setOutcome);
    else mutate((call) => client.createRecoveryCode({}, call), (made) => setCode(made.code));
  }

  return (
    <div className="player-news recovery-offer">
      <div className="banner" onMouseDown={clickWithoutFocus}>
        <p role="status">{errorMessage || (outcome ? t.outcomes[outcome] : t.offer(streak))}</p>
        {(!outcome || outcome === "notSaved") && (
          <button className="button primary" onClick={accept}>
            {offersPasskey ? t.savePasskey : t.offerCode}
          </button>
        )}
        <IconButton icon="close" label={common().dismiss} onClick={onClose} />
      </div>
      {code && <RecoveryCodeDialog code={code} onClose={onClose} />}
    </div>
  );
}
