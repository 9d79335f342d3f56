import type { Language } from "@fivesix/client";
import { useId, useMemo, useState, type ReactNode } from "react";
import { MAX_DAYS } from "../../../api/admin";
import { Select, Switch } from "../../../ui/choices";
import { ErrorMessage, Field, Form } from "../../../ui/forms";
import { pluralize } from "../text";
import { parseSheet, wordsIn } from "./cells";
import { StepTitle } from "./StepTitle";

/** How many columns are offered. A sheet's words are never further to the right than its column Z. */
const MAX_COLUMNS = 26;

interface Props {
  hidden: boolean;
  language: Language;
  range: { first: string; last: string };
  suggestedDate: string;
  onSubmit: (from: string, words: string[]) => void;
  onCancel: () => void;
  children: ReactNode;
}

export function PasteForm({ hidden, language, range, suggestedDate, onSubmit, onCancel, children }: Props) {
  const id = useId();
  const [pasted, setPasted] = useState("");
  const [from, setFrom] = useState(suggestedDate);
  const [chosenColumn, setColumn] = useState<number>();
  const [chosenHeading, setHeading] = useState<boolean>();
  const [submitted, setSubmitted] = useState(false);
  const sheet = useMemo(() => parseSheet(pasted, language.daily_lengths), [pasted, language]);
  if (hidden) return null;

  const column = chosenColumn !== undefined && chosenColumn < sheet.columns ? chosenColumn : sheet.likelyColumn;
  const hasHeading = chosenHeading ?? sheet.likelyHeading;
  const words = wordsIn(sheet, column, hasHeading);
  const tooMany = words.length > MAX_DAYS;
  const columns = Array.from({ length: Math.min(sheet.columns, MAX_COLUMNS) }, (_, value) => ({
    value,
    label: `Column ${value + 1}: ${wordsIn(sheet, value, hasHeading).filter(Boolean).slice(0, 3).join(", ")}`,
  }));

  function submit() {
    setSubmitted(true);
    if (words.length > 0 && !tooMany) onSubmit(from, words);
  }

  return (
    <Form onSubmit={submit}>
      <div className="stack">
        <StepTitle>{`Paste words in ${language.name}`}</StepTitle>
        <div className="field">
          <label className="label" htmlFor={id}>
            Words
          </label>
          <textarea id={id} aria-describedby={`${id}-hint`} rows={8} wrap="off" spellCheck="false" value={pasted} onChange={(event) => setPasted(event.target.value)} />
          <p id={`${id}-hint`} className="hint">
            Copy a column of up to {MAX_DAYS} rows from your spreadsheet. Each row is one day, and a blank cell leaves its day as it is.
          </p>
        </div>
        {tooMany && <ErrorMessage>{`That is ${pluralize(words.length, "row")}. Paste up to ${MAX_DAYS} at a time.`}</ErrorMessage>}
        {submitted && words.length === 0 && <ErrorMessage>There are no words here yet.</ErrorMessage>}
        {sheet.columns > 1 && (
          <div>
            <Select label="The words are in" options={columns} value={column} onChange={setColumn} />
            <p className="hint">The other columns are ignored, even if they hold dates.</p>
          </div>
        )}
        {sheet.rows.length > 0 && (
          <Switch
            label="The first row is a heading"
            hint={`“${sheet.rows[0]?.[column] ?? ""}” ${hasHeading ? "is left out" : "goes to the first day"}.`}
            checked={hasHeading}
            onChange={setHeading}
          />
        )}
        <Field label="First day" type="date" required min={range.first} max={range.last} value={from} onChange={(event) => setFrom(event.target.value)} />
        {children}
        <div className="actions">
          <button type="button" className="button" onClick={onCancel}>
            Cancel
          </button>
          <button className="button primary">Preview</button>
        </div>
      </div>
    </Form>
  );
}
