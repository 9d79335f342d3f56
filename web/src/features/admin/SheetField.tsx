import { useId } from "react";
import { MAX_FILE_MB } from "../../lib/spreadsheet";
import { ErrorMessage } from "../../ui/forms";
import { useSpreadsheetFile } from "../../ui/useSpreadsheetFile";
import { text } from "messages:editor/common";
import "./sheet.css";

/** A box for words, which are typed, pasted, or read from a file that is chosen or dropped on it. */
export function SheetField({ hint, value, onChange }: { hint: string; value: string; onChange: (value: string) => void }) {
  const id = useId();
  const { problem, choose, input, dropZone } = useSpreadsheetFile(onChange);
  return (
    <div className="field sheet-field" {...dropZone}>
      <label className="label" htmlFor={id}>
        {text().sheet.label}
      </label>
      <p id={`${id}-hint`} className="hint">
        {hint}
      </p>
      <textarea id={id} aria-describedby={`${id}-hint`} rows={8} wrap="off" dir="auto" autoCapitalize="none" spellCheck="false" value={value} onChange={(event) => onChange(event.target.value)} />
      <div>
        <input {...input} />
        <button type="button" className="button" onClick={choose}>
          {text().sheet.choose}
        </button>
        <p className="hint">{text().sheet.formats}</p>
      </div>
      {problem && <ErrorMessage>{problem === "tooLarge" ? text().sheet.problems.tooLarge(MAX_FILE_MB) : text().sheet.problems[problem]}</ErrorMessage>}
    </div>
  );
}
