import { ignoring, type CallOptions, type Device } from "@fivesix/client";
import { useState } from "react";
import { client } from "../../api/client";
import { textLanguage } from "../../text";
import { ConfirmRequestDialog } from "../../ui/ConfirmRequestDialog";
import { Dialog } from "../../ui/Dialog";
import { RequestStatus } from "../../ui/RequestStatus";
import { refetchAll } from "../../ui/serverState";
import { text } from "./dialogText";
import { useDevices } from "./usePairing";

/** Which devices to sign out. */
type Target = Device | "elsewhere";

const signedInAt = ({ created_at }: Device) => new Date(created_at).toLocaleString(textLanguage, { dateStyle: "medium", timeStyle: "short" });

export function DevicesDialog({ onClose }: { onClose: () => void }) {
  const list = useDevices();
  const [target, setTarget] = useState<Target | null>(null);
  const [signedOut, setSignedOut] = useState<Target | null>(null);
  const devices = list.value?.slice().sort((a, b) => Number(b.current) - Number(a.current));
  const t = text().list;

  function ask(about: Target) {
    setTarget(about);
    setSignedOut(null);
    // Refetch, because signing out the last device needs a stronger warning.
    void refetchAll();
  }

  const back = () => setTarget(null);

  function done() {
    setSignedOut(target);
    back();
  }

  return (
    <Dialog title={text().devices} onClose={onClose}>
      {devices && (
        <>
          <div>
            <ul className="list devices">
              {devices.map((device) => (
                <li key={device.id}>
                  <div>
                    <span id={`device-${device.id}`}>
                      {device.current ? t.here : t.other} <small>{t.since(signedInAt(device))}</small>
                    </span>
                  </div>
                  <button className="button" aria-describedby={`device-${device.id}`} onClick={() => ask(device)}>
                    {t.signOut}
                  </button>
                </li>
              ))}
            </ul>
            <p className="done" aria-live="polite">
              {signedOut && (signedOut === "elsewhere" ? t.elsewhereDone : t.otherDone)}
            </p>
          </div>
          {/* Shown even with one device, whose token may have been shared through a `#player=` link. */}
          <button className="button" onClick={() => ask("elsewhere")}>
            {t.elsewhere}
          </button>
        </>
      )}
      <RequestStatus of={list} />
      {target && <ConfirmRequestDialog {...questionFor(target, devices?.length === 1)} confirmLabel={t.signOut} onDone={done} onClose={back} />}
    </Dialog>
  );
}

function questionFor(target: Target, isLast: boolean) {
  const t = text().list;
  if (target === "elsewhere") return { title: t.elsewhereTitle, children: t.elsewhereBody, request: (call: CallOptions) => client.replaceToken({}, call) };
  if (target.current) return { title: t.hereTitle, children: isLast ? t.lastBody : t.hereBody, request: (call: CallOptions) => client.signOut({}, call) };
  return { title: t.otherTitle, children: t.otherBody(signedInAt(target)), request: (call: CallOptions) => ignoring(client.signOutDevice({ id: target.id }, call), "device_not_found") };
}
