import type { Catalog } from "@fivesix/client";
import { useState } from "react";
import { client, createOnce } from "../../api/client";
import { isPlayerList } from "../../lib/playerLists";
import { languageOptions, Select, Switch } from "../../ui/choices";
import { Dialog } from "../../ui/Dialog";
import { ErrorMessage, Field, Form } from "../../ui/forms";
import { useOwnLists } from "../../ui/playerQueries";
import { RequestStatus } from "../../ui/RequestStatus";
import { useMutation } from "../../ui/serverState";
import { playableLanguages } from "../game/rules";
import { MAX_NAME_LENGTH } from "../player/useName";
import { text } from "messages:game/groups";

const createGroup = createOnce(client.createGroup);

interface Props {
  catalog: Catalog | null;
  language: string;
  onCreated: (id: string) => void;
  onClose: () => void;
}

export function NewGroupDialog({ catalog, language: defaultLanguage, onCreated, onClose }: Props) {
  const [name, setName] = useState("");
  const [chosenLanguage, setLanguage] = useState<string>();
  const [spectator, setSpectator] = useState(false);
  const [lacksName, setLacksName] = useState(false);
  const mutation = useMutation();
  const language = chosenLanguage ?? defaultLanguage;
  const offered = catalog ? playableLanguages(catalog).filter(({ code }) => !isPlayerList(code)) : [];
  const languages = [...offered, ...(useOwnLists().value ?? [])];
  const t = text().make;

  function create() {
    setLacksName(!name.trim());
    if (mutation.isPending || !name.trim()) return;
    mutation.mutate(
      (call) => createGroup({ name, language, spectator }, call),
      (group) => onCreated(group.id),
    );
  }

  return (
    <Dialog title={text().list.new} onClose={onClose}>
      <Form onSubmit={create}>
        <div className="group-form">
          <Field label={t.name} dir="auto" maxLength={MAX_NAME_LENGTH} readOnly={mutation.isPending} value={name} onChange={(event) => setName(event.target.value)} />
          {languages.length > 1 && <Select label={t.language} options={languageOptions(languages)} value={language} onChange={setLanguage} />}
          <Switch label={t.spectator} hint={t.spectatorHint} checked={spectator} onChange={setSpectator} />
          {lacksName ? <ErrorMessage>{t.lacksName}</ErrorMessage> : <RequestStatus of={mutation} />}
          <button className="button primary">{t.create}</button>
        </div>
      </Form>
    </Dialog>
  );
}
