import { ignoring, type CallOptions, type Schemas } from "@fivesix/client";
import { useState } from "react";
import { client } from "../../api/client";
import { textLanguage } from "../../text";
import { ConfirmRequestDialog } from "../../ui/ConfirmRequestDialog";
import { Dialog } from "../../ui/Dialog";
import { RequestStatus } from "../../ui/RequestStatus";
import { refetchAll } from "../../ui/serverState";
import { useDevices } from "./devices";
import { text } from "messages:game/devices";

type DeviceList = Schemas["DeviceList"];

/** Something that the player can end: what to ask first, the request, and what to say afterwards. */
interface Removal {
  id: string;
  action: string;
  title: string;
  warning: string;
  request: (call: CallOptions) => Promise<unknown>;
  done?: string;
}

interface Entry extends Removal {
  name: string;
  detail: string;
}

const formatMoment = (moment: string) => new Date(moment).toLocaleString(textLanguage, { dateStyle: "medium", timeStyle: "short" });

/** The server's labels are in English, as in "Safari on iPhone". */
const translateLabel = (label: string | null) => label?.replace(" on ", text().on);

const hasRecovery = (list: DeviceList) => list.passkeys.length > 0 || list.recovery_code_created_at !== null;

function deviceEntry({ id, label, created_at, current }: Schemas["Device"], list: DeviceList): Entry {
  const t = text();
  const since = t.since(formatMoment(created_at));
  if (current) {
    const warning = list.devices.length > 1 || hasRecovery(list) ? t.hereBody : t.lastBody;
    const detail = label ? `${translateLabel(label)} · ${since}` : since;
    return { id, name: t.here, detail, action: t.signOut, title: t.hereTitle, warning, request: (call) => client.signOut({}, call) };
  }
  const name = translateLabel(label) ?? t.other;
  const request = (call: CallOptions) => ignoring(client.signOutDevice({ id }, call), "device_not_found");
  return { id, name, detail: since, action: t.signOut, title: t.otherTitle, warning: t.otherBody({ name, moment: formatMoment(created_at) }), request, done: t.otherDone };
}

function passkeyEntry({ id, label, created_at }: Schemas["Passkey"]): Entry {
  const { passkey, remove, since } = text();
  const detail = [translateLabel(label), since(formatMoment(created_at))].filter(Boolean).join(" · ");
  return { ...passkey, id, detail, action: remove, request: (call) => ignoring(client.deletePasskey({ id }, call), "passkey_not_found") };
}

function codeEntry(createdAt: string): Entry {
  const { code, remove, since } = text();
  return { ...code, id: "code", detail: since(formatMoment(createdAt)), action: remove, request: (call) => client.deleteRecoveryCode({}, call) };
}

function entriesOf(list: DeviceList) {
  const ownFirst = [...list.devices].sort((a, b) => Number(b.current) - Number(a.current));
  const code = list.recovery_code_created_at ? [codeEntry(list.recovery_code_created_at)] : [];
  return [...ownFirst.map((device) => deviceEntry(device, list)), ...list.passkeys.map(passkeyEntry), ...code];
}

function everywhereElse(list: DeviceList): Removal {
  const { elsewhere, signOut } = text();
  const warning = hasRecovery(list) ? `${elsewhere.warning} ${elsewhere.endsRecovery}` : elsewhere.warning;
  return { ...elsewhere, id: "elsewhere", warning, action: signOut, request: (call) => client.replaceToken({}, call) };
}

/** Lists all that can sign in as the player. */
export function DevicesDialog({ title, onClose }: { title: string; onClose: () => void }) {
  const query = useDevices();
  const [chosen, setChosen] = useState<Removal>();
  const [done, setDone] = useState<string>();
  const list = query.value;
  const entries = list ? entriesOf(list) : [];
  const asked = (list && [...entries, everywhereElse(list)].find(({ id }) => id === chosen?.id)) ?? chosen;

  function ask(about: Removal) {
    setChosen(about);
    setDone(undefined);
    // Refetch, because signing out the last device needs a stronger warning.
    void refetchAll();
  }

  const back = () => setChosen(undefined);

  function finish() {
    setDone(asked?.done);
    back();
  }

  return (
    <Dialog title={title} onClose={onClose}>
      {list && (
        <>
          <div>
            <ul className="list devices">
              {entries.map((entry) => (
                <li key={entry.id}>
                  <div>
                    <span id={`device-${entry.id}`}>
                      {entry.name} <small>{entry.detail}</small>
                    </span>
                  </div>
                  <button className="button" aria-describedby={`device-${entry.id}`} onClick={() => ask(entry)}>
                    {entry.action}
                  </button>
                </li>
              ))}
            </ul>
            <p className="done" aria-live="polite">
              {done}
            </p>
          </div>
          {/* Shown even with one device, whose token may have been shared through a `#player=` link. */}
          <button className="button" onClick={() => ask(everywhereElse(list))}>
            {text().elsewhere.name}
          </button>
        </>
      )}
      <RequestStatus of={query} />
      {asked && (
        <ConfirmRequestDialog title={asked.title} confirmLabel={asked.action} request={asked.request} onDone={finish} onClose={back}>
          {asked.warning}
        </ConfirmRequestDialog>
      )}
    </Dialog>
  );
}
