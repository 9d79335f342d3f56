import { useState } from "react";
import { Fault, Field, Form } from "../../ui/forms";
import { text } from "./nameText";
import { LONGEST_NAME, useName } from "./useName";

export function NameForm() {
  const { player, busy, fault, save } = useName();
  const [edited, setEdited] = useState<string>();
  const [saved, setSaved] = useState<string>();
  const name = edited ?? player?.name ?? "";
  const words = text();

  function submit() {
    // Saving no name is no reason to make a player.
    if (!player && !name.trim()) return;
    setSaved(undefined);
    save(name, (kept) => {
      setEdited(kept);
      setSaved(kept);
    });
  }

  return (
    <Form onSubmit={submit}>
      <Field
        label={words.name}
        hint={words.hint}
        dir="auto"
        autoComplete="nickname"
        maxLength={LONGEST_NAME}
        value={name}
        onChange={(event) => setEdited(event.target.value)}
      >
        <button className="button primary">{words.save}</button>
      </Field>
      <p className="done" aria-live="polite">
        {!busy && saved === name && words.saved}
      </p>
      <Fault>{fault}</Fault>
    </Form>
  );
}
