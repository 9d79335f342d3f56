import { useState } from "react";
import { ErrorMessage, Field, Form } from "../../ui/forms";
import { MAX_NAME_LENGTH, useName } from "./useName";
import { text } from "messages:game/playerName";

export function NameForm() {
  const { player, isPending, errorMessage, save } = useName();
  const [edited, setEdited] = useState<string>();
  const [saved, setSaved] = useState<string>();
  const name = edited ?? player?.name ?? "";
  const t = text();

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
        label={t.name}
        hint={t.hint}
        dir="auto"
        autoComplete="nickname"
        maxLength={MAX_NAME_LENGTH}
        value={name}
        onChange={(event) => setEdited(event.target.value)}
      >
        <button className="button primary">{t.save}</button>
      </Field>
      <p className="done" aria-live="polite">
        {!isPending && saved === name && t.saved}
      </p>
      <ErrorMessage>{errorMessage}</ErrorMessage>
    </Form>
  );
}
