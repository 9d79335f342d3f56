import type { Group } from "@fivesix/client";
import { useState } from "react";
import { client } from "../../api/client";
import { Dialog } from "../../ui/Dialog";
import { ErrorMessage, Field, Form } from "../../ui/forms";
import { RequestStatus } from "../../ui/RequestStatus";
import { useMutation } from "../../ui/serverState";
import { MAX_NAME_LENGTH } from "../player/useName";
import { text } from "messages:game/groups";

export function RenameDialog({ group, onClose }: { group: Group; onClose: () => void }) {
  const [name, setName] = useState(group.name);
  const [lacksName, setLacksName] = useState(false);
  const mutation = useMutation();
  const t = text();

  function save() {
    setLacksName(!name.trim());
    if (!mutation.isPending && name.trim()) mutation.mutate((call) => client.renameGroup({ id: group.id, name }, call), onClose);
  }

  return (
    <Dialog title={t.rename.title} onClose={onClose}>
      <Form onSubmit={save}>
        <Field label={t.make.name} dir="auto" maxLength={MAX_NAME_LENGTH} readOnly={mutation.isPending} value={name} onChange={(event) => setName(event.target.value)}>
          <button className="button primary">{t.rename.confirm}</button>
        </Field>
      </Form>
      {lacksName ? <ErrorMessage>{t.make.lacksName}</ErrorMessage> : <RequestStatus of={mutation} />}
    </Dialog>
  );
}
