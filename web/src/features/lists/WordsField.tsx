import { useId, useRef, useState, type DragEvent } from "react";
import { MAX_FILE_MB, readSpreadsheet, SPREADSHEET_TYPES, type FileProblem } from "../../lib/spreadsheet";
import { ErrorMessage } from "../../ui/forms";
import { text } from "messages:game/lists";

/** A box for words that are typed or pasted. A file that is chosen or dropped takes their place. */
export function WordsField({ value, onChange }: { value: string; onChange: (value: string) => void }) {
  const id = useId();
  const picker = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<FileProblem>();
  const t = text().form;

  function change(words: string) {
    setProblem(undefined);
    onChange(words);
  }

  async function read(file?: File) {
    if (!file) return;
    const result = await readSpreadsheet(file);
    if ("text" in result) change(result.text);
    else setProblem(result.problem);
    // Otherwise the same file could not be chosen again once it is mended.
    if (picker.current) picker.current.value = "";
  }

  function takeFiles(event: DragEvent) {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    void read(event.dataTransfer.files[0]);
  }

  return (
    <div className="field words-field" onDragOver={takeFiles} onDrop={takeFiles}>
      <div>
        <label className="label" htmlFor={id}>{t.words}</label>
        <button type="button" className="button" onClick={() => picker.current?.click()}>
          {t.chooseFile}
        </button>
      </div>
      <textarea id={id} aria-describedby={`${id}-hint`} rows={5} dir="auto" autoCapitalize="none" placeholder={t.wordsExample} value={value} onChange={(event) => change(event.target.value)} />
      <input ref={picker} hidden type="file" accept={SPREADSHEET_TYPES} onChange={(event) => void read(event.target.files?.[0])} />
      <p id={`${id}-hint`} className="hint">
        {t.wordsHint}
      </p>
      {problem && <ErrorMessage>{problem === "tooLarge" ? t.fileProblems.tooLarge(MAX_FILE_MB) : t.fileProblems[problem]}</ErrorMessage>}
    </div>
  );
}
