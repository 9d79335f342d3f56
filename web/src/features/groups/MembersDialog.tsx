import { useState, type ReactNode } from "react";
import { deleteGroup, leaveGroup, removeMember, renewInviteCode, type Group, type Member } from "../../api/groups";
import { isolated, nameOf } from "../../text/names";
import { ConfirmRequest } from "../../ui/ConfirmRequest";
import { Dialog } from "../../ui/Dialog";
import { MemberList } from "./MemberList";
import { RenameDialog } from "./RenameDialog";
import { text } from "./text";

interface Props {
  group: Group;
  ownId: string;
  /** Says so if the group could not be read again. */
  progress: ReactNode;
  onChanged: () => void;
  onNewLink: () => void;
  onLeft: () => void;
  onClose: () => void;
}

type Change = "rename" | "renew" | "leave" | "delete";

/** Who is in a group, and the changes that the player may make to it. */
export function MembersDialog({ group, ownId, progress, onChanged, onNewLink, onLeft, onClose }: Props) {
  const [step, setStep] = useState<Change | Member | null>(null);
  const { id } = group;
  const isOwner = group.owner_id === ownId;
  const isAlone = isOwner && group.members.every(({ player_id }) => player_id === ownId);
  const changes: Change[] = isOwner ? ["rename", "renew", "leave", "delete"] : ["leave"];
  const words = text();

  // The group is read again even if the question was closed, since its request may have arrived.
  function back() {
    setStep(null);
    onChanged();
  }

  return (
    <Dialog title={words.members.title} onClose={onClose}>
      {progress}
      <MemberList group={group} ownId={ownId} onRemove={isOwner ? setStep : undefined} />
      <div className="group-changes">
        {changes.map((change) => (
          <button key={change} className={change === "leave" || change === "delete" ? "button danger" : "button"} onClick={() => setStep(change)}>
            {words[change].open}
          </button>
        ))}
      </div>
      {step === "rename" && <RenameDialog group={group} onClose={back} />}
      {step === "renew" && (
        <ConfirmRequest title={words.renew.title} action={words.renew.confirm} request={(call) => renewInviteCode(id, call)} onDone={onNewLink} onClose={back}>
          {words.renew.body}
        </ConfirmRequest>
      )}
      {step === "leave" && (
        <ConfirmRequest title={words.leave.title} action={words.leave.confirm} request={(call) => leaveGroup(id, ownId, call)} onDone={onLeft} onClose={back}>
          {isAlone ? words.leave.asLast : isOwner ? words.leave.asOwner : words.leave.body}
        </ConfirmRequest>
      )}
      {step === "delete" && (
        <ConfirmRequest title={words.delete.title} action={words.delete.confirm} request={(call) => deleteGroup(id, call)} onDone={onLeft} onClose={back}>
          {words.delete.body}
        </ConfirmRequest>
      )}
      {step && typeof step === "object" && (
        <ConfirmRequest title={words.remove.title} action={words.remove.confirm} request={(call) => removeMember(id, step.player_id, call)} onDone={back} onClose={back}>
          {words.remove.body(isolated(nameOf(step)))}
        </ConfirmRequest>
      )}
    </Dialog>
  );
}
