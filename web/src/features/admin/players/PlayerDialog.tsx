import { ignoring, type CallOptions } from "@fivesix/client";
import { useState } from "react";
import { operator, type ModeratedPlayer, type Moderation } from "../../../api/admin";
import { downloadJson } from "../../../lib/download";
import { Switch } from "../../../ui/choices";
import { Dialog } from "../../../ui/Dialog";
import { Field, Form } from "../../../ui/forms";
import { useMutation } from "../../../ui/serverState";
import { AdminConfirmDialog } from "../AdminConfirmDialog";
import { AdminRequestStatus } from "../AdminRequestStatus";
import { RecoveryCode } from "./RecoveryCode";

export const displayName = (player: ModeratedPlayer) => player.name || "No name";

/** Lets a write finish after the dialog has closed, so that the list is still updated. */
const withoutAbort = (call: CallOptions) => ({ ...call, signal: undefined });

interface Props {
  player: ModeratedPlayer;
  onChange: (player: ModeratedPlayer) => void;
  onGone: (message: string) => void;
  onClose: () => void;
}

export function PlayerDialog({ player, onChange, onGone, onClose }: Props) {
  const [name, setName] = useState(player.name);
  const [done, setDone] = useState("");
  const [asking, setAsking] = useState(false);
  const [exporting, setExporting] = useState(false);
  const mutation = useMutation();

  const mutateIfIdle: typeof mutation.mutate = (sendRequest, onSuccess) => {
    if (mutation.isPending) return;
    setDone("");
    setExporting(false);
    mutation.mutate(sendRequest, onSuccess);
  };

  function moderate(changes: Moderation, message: string) {
    mutateIfIdle(
      (call) => operator.moderatePlayer({ id: player.id, ...changes }, withoutAbort(call)),
      (changed) => {
        onChange(changed);
        if ("name" in changes) setName(changed.name);
        setDone(message);
      },
    );
  }

  function download() {
    if (mutation.isPending) return;
    mutateIfIdle(
      (call) => operator.exportAnyPlayer({ id: player.id }, call),
      (data) => downloadJson(`player-${player.id}.json`, data),
    );
    setExporting(true);
  }

  function remove() {
    setAsking(false);
    mutateIfIdle(async (call) => {
      // Someone else may have deleted them, or an earlier try whose reply was lost.
      const wasThere = (await ignoring(operator.removePlayer({ id: player.id }, withoutAbort(call)), "player_not_found")) === null;
      return wasThere ? "The player is deleted." : "That player was already gone.";
    }, onGone);
  }

  return (
    <Dialog title={displayName(player)} onClose={onClose}>
      <dl className="player-ids hint">
        <dt>External ID</dt>
        <dd>
          <bdi>{player.external_id ?? "None: a guest"}</bdi>
        </dd>
        <dt>Player ID</dt>
        <dd>{player.id}</dd>
      </dl>
      <Form onSubmit={() => moderate({ name }, name.trim() ? "The name is saved." : "The name is removed.")}>
        <Field label="Name" dir="auto" value={name} onChange={(event) => setName(event.target.value)}>
          <button className="button primary">Rename</button>
        </Field>
      </Form>
      <Switch
        label="Lock the name"
        hint="They cannot change it themselves."
        checked={player.name_locked}
        onChange={(locked) => moderate({ name_locked: locked }, locked ? "The name is locked." : "The name is unlocked.")}
      />
      <Switch
        label="Ban"
        hint="They cannot play, and nobody sees their name. Their games are kept."
        checked={player.banned}
        onChange={(banned) => moderate({ banned }, banned ? "The player is banned." : "The ban is lifted.")}
      />
      <RecoveryCode playerId={player.id} />
      <div className="actions">
        <button className="button" onClick={download}>
          Export as a file
        </button>
        <button className="button danger" onClick={() => mutation.isPending || setAsking(true)}>
          Delete
        </button>
      </div>
      <div className="player-news">
        <AdminRequestStatus of={mutation} changes={!exporting} />
        <p className="done" role="status">
          {done}
        </p>
      </div>
      {asking && (
        <AdminConfirmDialog title="Delete this player?" confirmLabel="Delete for good" dangerous onConfirm={remove} onClose={() => setAsking(false)}>
          <p>
            The name, games, streaks and challenges of <b><bdi>{player.name || player.external_id || "this guest"}</bdi></b> will be deleted. This cannot be undone.
          </p>
          {player.banned && <p>The ban goes too, so they could start again as a new player.</p>}
        </AdminConfirmDialog>
      )}
    </Dialog>
  );
}
