import { useId, useRef, useState, type DragEvent } from "react";
import { MAX_FILE_MB, readSpreadsheet, SPREADSHEET_TYPES, type FileProblem } from "../../lib/spreadsheet";
import { ErrorMessage } from "../../ui/forms";
import { text } from "messages:editor/common";
import "./sheet.css";

/** A box for words, which are typed, pasted, or read from a file that is chosen or dropped on it. */
export function SheetField({ hint, value, onChange }: { hint: string; value: string; onChange: (value: string) => void }) {
  const id = useId();
  const picker = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<FileProblem>();

  async function load(file?: File) {
    if (!file) return;
    const read = await readSpreadsheet(file);
    setProblem("problem" in read ? read.problem : undefined);
    if ("text" in read) onChange(read.text);
  }

  function pick(input: HTMLInputElement) {
    void load(input.files?.[0]);
    // Otherwise the same file could not be chosen again once it had been corrected.
    input.value = "";
  }

  function acceptFiles(event: DragEvent) {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") void load(event.dataTransfer.files[0]);
  }

  return (
    <div className="field sheet-field" onDragOver={acceptFiles} onDrop={acceptFiles}>
      <label className="label" htmlFor={id}>
        {text().sheet.label}
      </label>
      <p id={`${id}-hint`} className="hint">
        {hint}
      </p>
      <textarea id={id} aria-describedby={`${id}-hint`} rows={8} wrap="off" dir="auto" autoCapitalize="none" spellCheck="false" value={value} onChange={(event) => onChange(event.target.value)} />
      <div>
        <input ref={picker} type="file" hidden accept={SPREADSHEET_TYPES} onChange={(event) => pick(event.currentTarget)} />
        <button type="button" className="button" onClick={() => picker.current?.click()}>
          {text().sheet.choose}
        </button>
        <p className="hint">{text().sheet.formats}</p>
      </div>
      {problem && <ErrorMessage>{problem === "tooLarge" ? text().sheet.problems.tooLarge(MAX_FILE_MB) : text().sheet.problems[problem]}</ErrorMessage>}
    </div>
  );
}
