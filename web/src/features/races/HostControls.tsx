import type { Racer } from "@fivesix/client";
import type { RaceView } from "@fivesix/react";
import { useState } from "react";
import { client } from "../../api/client";
import { bidiIsolate, displayName } from "../../text/names";
import { ConfirmRequestDialog } from "../../ui/ConfirmRequestDialog";
import { Dialog } from "../../ui/Dialog";
import { text as hostText } from "messages:game/raceHost";
import "./hostControls.css";

/** The host's button that lists the other racers, any of whom can be removed. */
export function RemoveRacer({ view: { race, me } }: { view: RaceView }) {
  const [step, setStep] = useState<"list" | Racer | null>(null);
  const others = race.racers.filter((racer) => racer !== me);
  const t = hostText().remove;
  return (
    <>
      {others.length > 0 && (
        <button className="button host-control" aria-haspopup="dialog" onClick={() => setStep("list")}>
          {t.title}
        </button>
      )}
      {step && (
        <Dialog title={t.title} onClose={() => setStep(null)}>
          <ul className="removable">
            {others.map((racer) => (
              <li key={racer.player_id}>
                <bdi>{displayName(racer)}</bdi>
                <button className="button" aria-label={`${t.confirm} ${displayName(racer)}`} onClick={() => setStep(racer)}>
                  {t.confirm}
                </button>
              </li>
            ))}
          </ul>
          {step !== "list" && (
            <ConfirmRequestDialog
              title={t.question}
              confirmLabel={t.confirm}
              request={(call) => client.removeRacer({ id: race.id, player_id: step.player_id }, call)}
              onDone={() => setStep(null)}
              onClose={() => setStep("list")}
            >
              {t.body(bidiIsolate(displayName(step)))}
            </ConfirmRequestDialog>
          )}
        </Dialog>
      )}
    </>
  );
}

export function EndRace({ view: { race } }: { view: RaceView }) {
  const [isAsking, setAsking] = useState(false);
  const t = hostText().end;
  const close = () => setAsking(false);
  return (
    <>
      <button className="button host-control" aria-haspopup="dialog" onClick={() => setAsking(true)}>
        {t.open}
      </button>
      {isAsking && (
        <ConfirmRequestDialog title={t.question} confirmLabel={t.confirm} request={(call) => client.endRace({ id: race.id }, call)} onDone={close} onClose={close}>
          {t.body}
        </ConfirmRequestDialog>
      )}
    </>
  );
}
