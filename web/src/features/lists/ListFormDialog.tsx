import type { Catalog, Schemas } from "@fivesix/client";
import { useEffect, useState } from "react";
import { client, createOnce } from "../../api/client";
import { common } from "../../text/common";
import { languageOptions, Select, Switch } from "../../ui/choices";
import { ConfirmDialog, Dialog } from "../../ui/Dialog";
import { ErrorMessage, Field, Form } from "../../ui/forms";
import { RequestStatus } from "../../ui/RequestStatus";
import { useMutation, useQuery } from "../../ui/serverState";
import { languageOf, type Rules } from "../game/rules";
import { MAX_NAME_LENGTH } from "../player/useName";
import { Preview } from "./Preview";
import { WordsField } from "./WordsField";
import { text } from "messages:game/lists";

/** How long typing must pause before the preview is asked for. */
const PREVIEW_DELAY_MS = 400;

const createList = createOnce(client.createList);

interface Props {
  /** The list to change. Without one, a new list is made. */
  list?: Schemas["List"];
  rules: Rules;
  catalog: Catalog;
  onSaved: (code: string) => void;
  onClose: () => void;
}

const asTyped = (words: Schemas["ListWord"][]) => words.map(({ spelling, clue }) => (clue ? `${spelling} - ${clue}` : spelling)).join("\n");

function useAfterPause<T>(value: T) {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), PREVIEW_DELAY_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}

export function ListFormDialog({ list, rules, catalog, onSaved, onClose }: Props) {
  const bases = { ...catalog, languages: catalog.languages.filter((language) => !language.stored) };
  const [stored] = useState(() => asTyped(list?.words ?? []));
  const [name, setName] = useState(list?.name ?? "");
  const [typed, setTyped] = useState(stored);
  const [base, setBase] = useState(list?.extends ?? languageOf(rules, bases));
  const [hints, setHints] = useState(list?.hints ?? false);
  const [lacks, setLacks] = useState<"name" | "words">();
  const [isLeaving, setIsLeaving] = useState(false);
  const mutation = useMutation();
  const t = text().form;

  // Stored words are sent as they are, so that no clue is read a second time.
  const wordsOf = (text: string) => (list && text === stored ? { words: list.words } : { text });
  const previewed = useAfterPause(typed);
  const preview = useQuery(["listPreview", base, previewed], (call) => client.previewList({ extends: base, ...wordsOf(previewed) }, call), {
    enabled: previewed.trim() !== "",
    isStatic: true,
  });

  function save() {
    const lacking = !name.trim() ? "name" : !typed.trim() ? "words" : undefined;
    setLacks(lacking);
    if (lacking || mutation.isPending) return;
    const body = { name, extends: base, hints, ...wordsOf(typed) };
    mutation.mutate(
      (call) => (list ? client.replaceList({ code: list.code, ...body }, call) : createList(body, call)),
      (saved) => onSaved(saved.code),
    );
  }

  return (
    <Dialog title={list ? text().edit : text().new} onClose={() => (typed === stored ? onClose() : setIsLeaving(true))}>
      <Form onSubmit={save}>
        <div className="list-form">
          <Field label={t.name} placeholder={t.nameExample} dir="auto" maxLength={MAX_NAME_LENGTH} value={name} onChange={(event) => setName(event.target.value)} />
          <WordsField value={typed} onChange={setTyped} />
          {preview.value && <Preview of={preview.value} />}
          <RequestStatus of={preview} />
          {bases.languages.length > 1 && <Select label={t.language} options={languageOptions(bases.languages)} value={base} onChange={setBase} />}
          <Switch label={t.hints} hint={t.hintsHint} checked={hints} onChange={setHints} />
          {lacks ? <ErrorMessage>{t.lacks[lacks]}</ErrorMessage> : <RequestStatus of={mutation} />}
          <button className="button primary">{list ? t.save : t.create}</button>
        </div>
      </Form>
      {isLeaving && (
        <ConfirmDialog title={t.leave.title} confirmLabel={t.leave.confirm} cancelLabel={common().cancel} tone="danger" onConfirm={onClose} onClose={() => setIsLeaving(false)}>
          {t.leave.body}
        </ConfirmDialog>
      )}
    </Dialog>
  );
}
