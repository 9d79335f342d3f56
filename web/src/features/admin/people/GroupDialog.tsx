import type { Schemas } from "@fivesix/client";
import { useState } from "react";
import { operator, type ModeratedGroup } from "../../../api/admin";
import { numberNamesakes } from "../../../text/names";
import { Dialog } from "../../../ui/Dialog";
import { ErrorMessage, Field, Form } from "../../../ui/forms";
import { useQuery } from "../../../ui/serverState";
import { AdminRequestStatus, ChangeStatus } from "../AdminRequestStatus";
import { DeleteButton } from "../DeleteButton";
import { Named, type Opened } from "../Finder";
import { useChange } from "../useChange";
import { LinkedPlayerDialog, nameOf } from "./PlayerDialog";
import { text as shared } from "messages:editor/common";
import { text } from "messages:editor/people";

type Member = Schemas["ModeratedMember"];

function describeMember({ banned, can_own, spectator }: Member, isOwner: boolean) {
  const { group, player } = text();
  return [isOwner && group.owner, spectator && group.spectator, banned ? player.bannedBadge : !can_own && group.cannotSignIn].filter(Boolean).join(" · ");
}

export function GroupDialog({ group, onChange, onGone, onClose }: Opened<ModeratedGroup> & { group: ModeratedGroup }) {
  const { id } = group;
  const { group: says, deleteGroup } = text();
  const query = useQuery(["group", id], (call) => operator.inspectGroup({ id }, call));
  const [name, setName] = useState(group.name);
  const [lacksName, setLacksName] = useState(false);
  const [openPlayer, setOpenPlayer] = useState<string>();
  const change = useChange();
  const { owner_id, members = [] } = query.value ?? group;

  function moderate(changes: Schemas["GroupModeration"], message: string) {
    change.make(async () => {
      onChange(await operator.moderateGroup({ id, ...changes }));
      return message;
    });
  }

  function appoint(member: Member, button: HTMLElement) {
    moderate({ owner_id: member.player_id }, says.newOwner(nameOf(member)));
    // The button is about to go, so the focus moves to the member's own.
    button.parentElement?.querySelector("button")?.focus();
  }

  function rename() {
    setLacksName(!name.trim());
    if (name.trim()) moderate({ name }, says.renamed);
  }

  return (
    <Dialog title={nameOf(group)} onClose={onClose}>
      <Form onSubmit={rename}>
        <Field label={shared().name} hint={says.renameHint} dir="auto" value={name} onChange={(event) => setName(event.target.value)}>
          <button className="button primary">{shared().rename}</button>
        </Field>
      </Form>
      {lacksName && <ErrorMessage>{says.lacksName}</ErrorMessage>}
      <div>
        <h3>{says.members}</h3>
        <AdminRequestStatus of={query} />
        <ul className="list scrolls">
          {numberNamesakes(members).map((member) => (
            <li key={member.player_id}>
              <button onClick={() => setOpenPlayer(member.player_id)}>
                <Named name={member.name}>{describeMember(member, member.player_id === owner_id)}</Named>
              </button>
              {member.can_own && member.player_id !== owner_id && (
                <button className="button" aria-label={says.makeOwnerOf(nameOf(member))} onClick={(event) => appoint(member, event.currentTarget)}>
                  {says.makeOwner}
                </button>
              )}
            </li>
          ))}
        </ul>
      </div>
      <DeleteButton texts={deleteGroup} change={change} request={() => operator.removeGroup({ id })} notFound="group_not_found" onGone={onGone}>
        <p>{deleteGroup.warning(group.name)}</p>
      </DeleteButton>
      <ChangeStatus of={change} />
      {openPlayer && <LinkedPlayerDialog id={openPlayer} onClose={() => setOpenPlayer(undefined)} />}
    </Dialog>
  );
}
