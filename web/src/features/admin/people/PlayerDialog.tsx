import type { Schemas } from "@fivesix/client";
import { useState } from "react";
import { operator, type ModeratedPlayer } from "../../../api/admin";
import { downloadJson } from "../../../lib/download";
import { Switch } from "../../../ui/choices";
import { Dialog } from "../../../ui/Dialog";
import { Field, Form } from "../../../ui/forms";
import { queryClient, useMutation, useQuery } from "../../../ui/serverState";
import { AdminRequestStatus, ChangeStatus } from "../AdminRequestStatus";
import { DeleteButton } from "../DeleteButton";
import type { Opened } from "../Finder";
import { takeFocus } from "../StepTitle";
import { useChange } from "../useChange";
import { RecoveryCode } from "./RecoveryCode";
import { text as shared } from "messages:editor/common";
import { text } from "messages:editor/people";
import "./people.css";

type Props = Opened<ModeratedPlayer> & { player: ModeratedPlayer };

export const nameOf = ({ name }: { name: string }) => name || shared().noName;

export function PlayerDialog(props: Props) {
  return (
    <Dialog title={nameOf(props.player)} onClose={props.onClose}>
      <PlayerControls {...props} />
    </Dialog>
  );
}

/** The same for a player whom a ranking, a group or a list names. */
export function LinkedPlayerDialog({ id, onClose }: { id: string; onClose: () => void }) {
  const [gone, setGone] = useState("");
  const query = useQuery(["player", id], (call) => operator.inspectPlayer({ id }, call), { enabled: !gone });
  const player = query.value;
  return (
    <Dialog title={player ? nameOf(player) : text().player.title} onClose={onClose}>
      {!player && <AdminRequestStatus of={query} />}
      {player && !gone && <PlayerControls player={player} onChange={(changed) => queryClient.setQueryData(["player", id], changed)} onGone={setGone} />}
      {gone && (
        <p ref={takeFocus} tabIndex={-1} role="status" className="done">
          {gone}
        </p>
      )}
    </Dialog>
  );
}

function PlayerControls({ player, onChange, onGone }: Omit<Props, "onClose">) {
  const { id } = player;
  const { player: says, deletePlayer } = text();
  const [name, setName] = useState(player.name);
  const change = useChange();
  const exporting = useMutation();
  const knownAs = player.name || player.external_id;

  function moderate(changes: Schemas["Moderation"], describe: (changed: ModeratedPlayer) => string) {
    change.make(async () => {
      const changed = await operator.moderatePlayer({ id, ...changes });
      onChange(changed);
      if ("name" in changes) setName(changed.name);
      return describe(changed);
    });
  }

  // Without the lock, they could put the old name straight back.
  const rename = () => moderate({ name, name_locked: true }, (changed) => (changed.name ? says.renamed : says.nameRemoved));

  function download() {
    exporting.mutate(
      (call) => operator.exportAnyPlayer({ id }, call),
      (data) => downloadJson(`player-${id}.json`, data),
    );
  }

  return (
    <>
      <dl className="facts hint">
        <dt>{says.externalId}</dt>
        <dd>
          <bdi>{player.external_id ?? says.noExternalId}</bdi>
        </dd>
        <dt>{says.id}</dt>
        <dd>{id}</dd>
      </dl>
      <Form onSubmit={rename}>
        <Field label={shared().name} hint={says.renameHint} dir="auto" value={name} onChange={(event) => setName(event.target.value)}>
          <button className="button primary">{shared().rename}</button>
        </Field>
      </Form>
      <Switch label={says.lock} hint={says.lockHint} checked={player.name_locked} onChange={(name_locked) => moderate({ name_locked }, () => (name_locked ? says.locked : says.unlocked))} />
      <Switch label={says.ban} hint={says.banHint} checked={player.banned} onChange={(banned) => moderate({ banned }, () => (banned ? says.banned : says.unbanned))} />
      <RecoveryCode playerId={id} />
      <div className="actions">
        <button className="button" onClick={download}>
          {says.export}
        </button>
        <DeleteButton texts={deletePlayer} change={change} request={() => operator.removePlayer({ id })} notFound="player_not_found" onGone={onGone}>
          <p>{knownAs ? deletePlayer.named(knownAs) : deletePlayer.guest}</p>
          {player.banned && <p>{deletePlayer.banGoes}</p>}
        </DeleteButton>
      </div>
      <AdminRequestStatus of={exporting} />
      <ChangeStatus of={change} />
    </>
  );
}
