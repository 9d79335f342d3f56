import { useState } from "react";
import { renameGroup, type Group } from "../../api/groups";
import { Dialog } from "../../ui/Dialog";
import { Fault, Field, Form } from "../../ui/forms";
import { Progress } from "../../ui/Progress";
import { useAction } from "../../ui/useServer";
import { LONGEST_NAME } from "../player/useName";
import { text } from "./text";

export function RenameDialog({ group, onClose }: { group: Group; onClose: () => void }) {
  const [name, setName] = useState(group.name);
  const [lacksName, setLacksName] = useState(false);
  const action = useAction();
  const words = text();

  function save() {
    setLacksName(!name.trim());
    if (!action.busy && name.trim()) action.run((call) => renameGroup(group.id, name, call), onClose);
  }

  return (
    <Dialog title={words.rename.title} onClose={onClose}>
      <Form onSubmit={save}>
        <Field label={words.make.name} dir="auto" maxLength={LONGEST_NAME} readOnly={action.busy} value={name} onChange={(event) => setName(event.target.value)}>
          <button className="button primary">{words.rename.confirm}</button>
        </Field>
      </Form>
      {lacksName ? <Fault>{words.make.lacksName}</Fault> : <Progress of={action} />}
    </Dialog>
  );
}
