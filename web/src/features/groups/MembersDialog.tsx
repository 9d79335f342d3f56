import { ignoring, type Group, type Member } from "@fivesix/client";
import { useState, type ReactNode } from "react";
import { client } from "../../api/client";
import { bidiIsolate, displayName } from "../../text/names";
import { ConfirmRequestDialog } from "../../ui/ConfirmRequestDialog";
import { Dialog } from "../../ui/Dialog";
import { MemberList } from "./MemberList";
import { RenameDialog } from "./RenameDialog";
import { text } from "messages:game/groups";

interface Props {
  group: Group;
  ownId: string;
  /** The status of the group's query. */
  progress: ReactNode;
  onNewLink: () => void;
  onLeft: () => void;
  onClose: () => void;
}

type Change = "rename" | "renew" | "leave" | "delete";

/** Who is in a group, and the changes that the player may make to it. */
export function MembersDialog({ group, ownId, progress, onNewLink, onLeft, onClose }: Props) {
  const [step, setStep] = useState<Change | Member | null>(null);
  const { id } = group;
  const isOwner = group.owner_id === ownId;
  const isAlone = isOwner && group.members.every(({ player_id }) => player_id === ownId);
  const changes: Change[] = isOwner ? ["rename", "renew", "leave", "delete"] : ["leave"];
  const t = text();
  const back = () => setStep(null);

  return (
    <Dialog title={t.members.title} onClose={onClose}>
      {progress}
      <MemberList group={group} ownId={ownId} onRemove={isOwner ? setStep : undefined} />
      <div className="group-changes">
        {changes.map((change) => (
          <button key={change} className={change === "leave" || change === "delete" ? "button danger" : "button"} onClick={() => setStep(change)}>
            {t[change].open}
          </button>
        ))}
      </div>
      {step === "rename" && <RenameDialog group={group} onClose={back} />}
      {step === "renew" && (
        <ConfirmRequestDialog
          title={t.renew.title}
          confirmLabel={t.renew.confirm}
          request={(call) => client.renewInviteCode({ id }, call)}
          onDone={onNewLink}
          onClose={back}
        >
          {t.renew.body}
        </ConfirmRequestDialog>
      )}
      {step === "leave" && (
        <ConfirmRequestDialog
          title={t.leave.title}
          confirmLabel={t.leave.confirm}
          request={(call) => ignoring(client.removeMember({ id, player_id: ownId }, call), "group_not_found")}
          onDone={onLeft}
          onClose={back}
        >
          {isAlone ? t.leave.asLast : isOwner ? t.leave.asOwner : t.leave.body}
        </ConfirmRequestDialog>
      )}
      {step === "delete" && (
        <ConfirmRequestDialog title={t.delete.title} confirmLabel={t.delete.confirm} request={(call) => ignoring(client.deleteGroup({ id }, call), "group_not_found")} onDone={onLeft} onClose={back}>
          {t.delete.body}
        </ConfirmRequestDialog>
      )}
      {step && typeof step === "object" && (
        <ConfirmRequestDialog
          title={t.remove.title}
          confirmLabel={t.remove.confirm}
          request={(call) => client.removeMember({ id, player_id: step.player_id }, call)}
          onDone={back}
          onClose={back}
        >
          {t.remove.body(bidiIsolate(displayName(step)))}
        </ConfirmRequestDialog>
      )}
    </Dialog>
  );
}
