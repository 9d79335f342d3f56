import { useId, useState } from "react";
import { operator, type Daily } from "../../../api/admin";
import { Switch } from "../../../ui/choices";
import { Dialog } from "../../../ui/Dialog";
import { Field, Form } from "../../../ui/forms";
import { ChangeStatus } from "../AdminRequestStatus";
import { refusal } from "../problems";
import { useChange } from "../useChange";
import { textsOf } from "./proposals";
import { text } from "messages:editor/dailies";

const extrasOf = (day: Daily) => ({ ...textsOf(day), hints: day.hints });

/** Edits what a day has beside its word. */
export function ExtrasDialog({ language, day, onClose }: { language: string; day: Daily; onClose: () => void }) {
  const says = text().extras;
  const id = useId();
  const [secret] = useState(day.secret ?? "");
  const [extras, setExtras] = useState(extrasOf(day));
  const change = useChange();

  function edit(changes: Partial<typeof extras>) {
    setExtras({ ...extras, ...changes });
    change.dismiss();
  }

  function save() {
    change.make(async () => {
      // The request names the word again, and must not undo another editor's change of it.
      const { date } = day;
      const [{ words }, { dailies }] = await Promise.all([operator.checkWords({ language, words: [secret] }), operator.listSchedule({ language, from: date, to: date })]);
      if (dailies[0]?.secret !== secret) throw refusal(says.wordChanged);
      const saved = await operator.scheduleDaily({ language, date, secret, dictionary: words[0]?.secret_from !== "anything", ...extras });
      setExtras(extrasOf(saved));
      return extras.hints && !saved.hints ? says.savedWithoutHints : says.saved;
    });
  }

  return (
    <Dialog title={says.title} onClose={onClose}>
      <Form onSubmit={save}>
        <div className="stack">
          <Field label={says.has.clue} hint={says.clueHint} dir="auto" value={extras.clue ?? ""} onChange={(event) => edit({ clue: event.target.value })} />
          <div className="field">
            <label className="label" htmlFor={id}>
              {says.has.note}
            </label>
            <textarea id={id} aria-describedby={`${id}-hint`} rows={3} dir="auto" spellCheck="false" value={extras.note ?? ""} onChange={(event) => edit({ note: event.target.value })} />
            <p id={`${id}-hint`} className="hint">
              {says.noteHint}
            </p>
          </div>
          <Field label={says.has.link} hint={says.linkHint} inputMode="url" autoCapitalize="none" value={extras.link ?? ""} onChange={(event) => edit({ link: event.target.value })} />
          <Switch label={says.has.noHints} hint={says.noHintsHint} checked={!extras.hints} onChange={(noHints) => edit({ hints: !noHints })} />
          <button className="button primary" aria-disabled={change.isPending}>
            {says.save}
          </button>
        </div>
      </Form>
      <ChangeStatus of={change} />
    </Dialog>
  );
}
