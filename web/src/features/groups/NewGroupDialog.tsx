import { useState } from "react";
import { createGroup } from "../../api/groups";
import type { Offer } from "../../api/types";
import { Select, Switch } from "../../ui/choices";
import { Dialog } from "../../ui/Dialog";
import { Fault, Field, Form } from "../../ui/forms";
import { Progress } from "../../ui/Progress";
import { useAction } from "../../ui/useServer";
import { playableLanguages } from "../game/rules";
import { LONGEST_NAME } from "../player/useName";
import { text } from "./text";

interface Props {
  offer: Offer | null;
  language: string;
  onMade: (id: string) => void;
  onClose: () => void;
}

export function NewGroupDialog({ offer, language: usualLanguage, onMade, onClose }: Props) {
  const [name, setName] = useState("");
  const [chosenLanguage, setLanguage] = useState<string>();
  const [spectator, setSpectator] = useState(false);
  const [lacksName, setLacksName] = useState(false);
  const action = useAction();
  const language = chosenLanguage ?? usualLanguage;
  const languages = offer ? playableLanguages(offer) : [];
  const words = text().make;

  function create() {
    setLacksName(!name.trim());
    if (action.busy || !name.trim()) return;
    action.run(
      (call) => createGroup({ name, language, spectator }, call),
      (group) => onMade(group.id),
    );
  }

  return (
    <Dialog title={text().list.new} onClose={onClose}>
      <Form onSubmit={create}>
        <div className="group-form">
          <Field label={words.name} dir="auto" maxLength={LONGEST_NAME} readOnly={action.busy} value={name} onChange={(event) => setName(event.target.value)} />
          {languages.length > 1 && <Select label={words.language} options={languages.map(({ code, name }) => ({ value: code, label: name }))} value={language} onChange={setLanguage} />}
          <Switch label={words.spectator} hint={words.spectatorHint} checked={spectator} onChange={setSpectator} />
          {lacksName ? <Fault>{words.lacksName}</Fault> : <Progress of={action} />}
          <button className="button primary">{words.create}</button>
        </div>
      </Form>
    </Dialog>
  );
}
