import { findLanguage, type CallOptions, type Schemas } from "@fivesix/client";
import { useState } from "react";
import { fetchSite, operator, type Site, type StoredList } from "../../../api/admin";
import { common } from "../../../text/common";
import { languageOptions, Select, Switch } from "../../../ui/choices";
import { ErrorMessage, Field, Form } from "../../../ui/forms";
import { useMutation } from "../../../ui/serverState";
import { AdminRequestStatus } from "../AdminRequestStatus";
import { refusal } from "../problems";
import { SheetField } from "../SheetField";
import { Skipped } from "../Skipped";
import { StepTitle } from "../StepTitle";
import { useJustChanged } from "../useJustChanged";
import { CODE_PATTERN, draftOf, requestOf, suggestCode, type Draft } from "./draft";
import { ListWords } from "./ListWords";
import { text as shared } from "messages:editor/common";
import { text } from "messages:editor/lists";

interface Props {
  site: Site;
  /** Unset for a new one. */
  list?: StoredList;
  /** `news` is empty if nothing was saved. */
  onClose: (news: string) => void;
}

/** Makes or edits one of the site's lists in two steps: the form, and a preview from which it is saved. */
export function ListEditor({ site, list, onClose }: Props) {
  const says = text().form;
  const bases = site.languages.filter((language) => !language.stored);
  const [draft, setDraft] = useState<Draft>(() => (list ? draftOf(list) : { name: "", extends: site.default_language, hints: false, text: "" }));
  const [typedCode, setTypedCode] = useState(list?.code);
  /** The code that a save has been sent for. If its reply was lost, the list that has this code is this one. */
  const [claimedCode, setClaimedCode] = useState(list?.code);
  const [preview, setPreview] = useState<Schemas["ListPreview"]>();
  const check = useMutation();
  const justChanged = useJustChanged(Boolean(preview));
  const code = typedCode ?? suggestCode(draft.name);
  const edit = (changes: Partial<Draft>) => setDraft((known) => ({ ...known, ...changes }));

  /** Saving under a code that is in use would replace that list. */
  async function refuseTakenCode(call?: CallOptions) {
    if (code !== claimedCode && findLanguage(code, await fetchSite({ ...call }))) throw refusal(says.codeTaken);
  }

  function showPreview() {
    check.mutate(async (call) => {
      if (!draft.name.trim()) throw refusal(says.lacksName);
      if (!draft.text.trim()) throw refusal(shared().sheet.empty);
      await refuseTakenCode(call);
      return operator.previewOperatorList(requestOf(draft, list), call);
    }, setPreview);
  }

  async function save() {
    await refuseTakenCode();
    setClaimedCode(code);
    const saved = await operator.putList({ code, ...requestOf(draft, list) });
    onClose(text().preview.saved({ name: saved.name, count: saved.word_count }));
  }

  return (
    <div className="card narrow" data-just-changed={justChanged}>
      {preview ? (
        <ListPreview preview={preview} replaces={Boolean(list)} save={save} onBack={() => setPreview(undefined)} />
      ) : (
        <Form onSubmit={showPreview}>
          <div className="stack">
            <StepTitle>{list ? says.editTitle(list.name) : text().new}</StepTitle>
            <Field label={shared().name} dir="auto" required maxLength={32} value={draft.name} onChange={(event) => edit({ name: event.target.value })} />
            <SheetField hint={says.wordsHint} value={draft.text} onChange={(words) => edit({ text: words })} />
            {draft.extends && <Select label={says.base} options={languageOptions(bases)} value={draft.extends} onChange={(base) => edit({ extends: base })} />}
            <Switch label={says.hints} hint={says.hintsHint} checked={draft.hints} onChange={(hints) => edit({ hints })} />
            {!list && <Field label={says.code} hint={says.codeHint} required pattern={CODE_PATTERN} autoCapitalize="none" value={code} onChange={(event) => setTypedCode(event.target.value)} />}
            {check.problem?.field === "text" ? <ErrorMessage>{says.unreadable}</ErrorMessage> : <AdminRequestStatus of={check} />}
            <div className="actions">
              <button type="button" className="button" onClick={() => onClose("")}>
                {common().cancel}
              </button>
              <button className="button primary">{shared().preview}</button>
            </div>
          </div>
        </Form>
      )}
    </div>
  );
}

function ListPreview({ preview, replaces, save, onBack }: { preview: Schemas["ListPreview"]; replaces: boolean; save: () => Promise<void>; onBack: () => void }) {
  const saving = useMutation();
  return (
    <div className="stack">
      <StepTitle>{text().preview.title(preview.words.length)}</StepTitle>
      {replaces && <p>{text().preview.replaces}</p>}
      <Skipped entries={preview.skipped} />
      <ListWords words={preview.words} />
      <div className="actions pinned">
        <AdminRequestStatus of={saving} changes />
        <button className="button" onClick={onBack}>
          {shared().back}
        </button>
        <button className="button primary" disabled={preview.words.length === 0} aria-disabled={saving.isPending} onClick={() => saving.isPending || saving.mutate(save)}>
          {text().preview.save}
        </button>
      </div>
    </div>
  );
}
