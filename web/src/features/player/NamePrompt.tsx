import { useState } from "react";
import { stored } from "../../lib/storage";
import { Fault, Form } from "../../ui/forms";
import { IconButton } from "../../ui/Icon";
import { text } from "./nameText";
import { LONGEST_NAME, useName } from "./useName";
import "./namePrompt.css";

type Place = keyof ReturnType<typeof text>["prompts"];

const declined = stored<Partial<Record<Place, boolean>>>("localStorage", "nameDeclined");

/** Asks a nameless player for a name where it is about to be shown. If they decline, that place never asks again. */
export function NamePrompt({ shownIn, onSaved }: { shownIn: Place; onSaved?: () => void }) {
  const { player, fault, save } = useName();
  const [name, setName] = useState("");
  const [saved, setSaved] = useState("");
  const [wanted, setWanted] = useState(() => !declined.read()[shownIn]);
  const words = text();

  function submit() {
    if (!name.trim()) return;
    save(name, (kept) => {
      setSaved(kept);
      onSaved?.();
    });
  }

  function decline() {
    declined.write({ ...declined.read(), [shownIn]: true });
    setWanted(false);
  }

  if (saved) {
    return (
      <p className="name-given hint" role="status">
        {words.shownAs} <bdi>{saved}</bdi>.
      </p>
    );
  }
  if (!wanted || !player || player.name) return null;
  return (
    <div className="name-prompt">
      <Form onSubmit={submit}>
        <input
          dir="auto"
          autoComplete="nickname"
          enterKeyHint="done"
          maxLength={LONGEST_NAME}
          aria-label={words.prompts[shownIn]}
          placeholder={words.prompts[shownIn]}
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
        {/* Until there is a name to save, the question needs the whole row. */}
        {name.trim() && <button className="button primary">{words.save}</button>}
      </Form>
      <IconButton icon="close" label={words.decline} onClick={decline} />
      <Fault>{fault}</Fault>
    </div>
  );
}
