import { useState } from "react";
import { storageItem } from "../../lib/storage";
import { ErrorMessage, Form } from "../../ui/forms";
import { IconButton } from "../../ui/Icon";
import { MAX_NAME_LENGTH, useName } from "./useName";
import { text } from "messages:game/playerName";
import "./namePrompt.css";

type Place = keyof ReturnType<typeof text>["prompts"];

const declined = storageItem<Partial<Record<Place, boolean>>>("localStorage", "nameDeclined");

/** Asks a nameless player for a name where it is about to be shown. If they decline, that place never asks again. */
export function NamePrompt({ shownIn }: { shownIn: Place }) {
  const { player, errorMessage, save } = useName();
  const [name, setName] = useState("");
  const [saved, setSaved] = useState("");
  const [isOpen, setIsOpen] = useState(() => !declined.read()[shownIn]);
  const t = text();

  function submit() {
    if (name.trim()) save(name, setSaved);
  }

  function decline() {
    declined.write({ ...declined.read(), [shownIn]: true });
    setIsOpen(false);
  }

  if (saved) {
    return (
      <p className="name-given hint" role="status">
        {t.shownAs} <bdi>{saved}</bdi>.
      </p>
    );
  }
  if (!isOpen || !player || player.name) return null;
  return (
    <div className="name-prompt">
      <Form onSubmit={submit}>
        <input
          dir="auto"
          autoComplete="nickname"
          enterKeyHint="done"
          maxLength={MAX_NAME_LENGTH}
          aria-label={t.prompts[shownIn]}
          placeholder={t.prompts[shownIn]}
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
        {/* The button is hidden at first, so that the placeholder has the whole row. */}
        {name.trim() && <button className="button primary">{t.save}</button>}
      </Form>
      <IconButton icon="close" label={t.decline} onClick={decline} />
      <ErrorMessage>{errorMessage}</ErrorMessage>
    </div>
  );
}
