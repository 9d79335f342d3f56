import { useState } from "react";
import { readDevices, signOutElsewhere, signOutHere, signOutOtherDevice, type Device } from "../../api/devices";
import { textLanguage } from "../../text";
import { ConfirmRequest } from "../../ui/ConfirmRequest";
import { Dialog } from "../../ui/Dialog";
import { Progress } from "../../ui/Progress";
import { useRead } from "../../ui/useServer";
import { text } from "./dialogText";

/** Which devices to sign out. */
type Target = Device | "elsewhere";

const signedInAt = ({ created_at }: Device) => new Date(created_at).toLocaleString(textLanguage, { dateStyle: "medium", timeStyle: "short" });

export function DevicesDialog({ onClose }: { onClose: () => void }) {
  const list = useRead(readDevices);
  const [target, setTarget] = useState<Target | null>(null);
  const [signedOut, setSignedOut] = useState<Target | null>(null);
  const devices = list.value?.devices.toSorted((a, b) => Number(b.current) - Number(a.current));
  const words = text().list;

  function ask(about: Target) {
    setTarget(about);
    setSignedOut(null);
    // The other devices may have gone since the list was read, and the last one needs its warning.
    list.reread();
  }

  function back() {
    setTarget(null);
    list.reread();
  }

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
                      {device.current ? words.here : words.other} <small>{words.since(signedInAt(device))}</small>
                    </span>
                  </div>
                  <button className="button" aria-describedby={`device-${device.id}`} onClick={() => ask(device)}>
                    {words.signOut}
                  </button>
                </li>
              ))}
            </ul>
            <p className="done" aria-live="polite">
              {signedOut && (signedOut === "elsewhere" ? words.elsewhereDone : words.otherDone)}
            </p>
          </div>
          {/* This is offered even with one device, whose token a released page may have copied to others. */}
          <button className="button" onClick={() => ask("elsewhere")}>
            {words.elsewhere}
          </button>
        </>
      )}
      <Progress of={list} />
      {target && <ConfirmRequest {...questionFor(target, devices?.length === 1)} action={words.signOut} onDone={done} onClose={back} />}
    </Dialog>
  );
}

function questionFor(target: Target, isLast: boolean) {
  const words = text().list;
  if (target === "elsewhere") return { title: words.elsewhereTitle, children: words.elsewhereBody, request: signOutElsewhere };
  if (target.current) return { title: words.hereTitle, children: isLast ? words.lastBody : words.hereBody, request: signOutHere };
  return { title: words.otherTitle, children: words.otherBody(signedInAt(target)), request: signOutOtherDevice.bind(null, target.id) };
}
