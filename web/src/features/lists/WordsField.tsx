import { useId } from "react";
import { MAX_FILE_MB } from "../../lib/spreadsheet";
import { ErrorMessage } from "../../ui/forms";
import { useSpreadsheetFile } from "../../ui/useSpreadsheetFile";
import { text } from "messages:game/lists";

/** A box for words that are typed or pasted. A file that is chosen or dropped takes their place. */
export function WordsField({ value, onChange }: { value: string; onChange: (value: string) => void }) {
  const id = useId();
  const { problem, dismiss, choose, input, dropZone } = useSpreadsheetFile(onChange);
  const t = text().form;

  function change(words: string) {
    dismiss();
    onChange(words);
  }

  return (
    <div className="field words-field" {...dropZone}>
      <div>
        <label className="label" htmlFor={id}>{t.words}</label>
        <button type="button" className="button" onClick={choose}>
          {t.chooseFile}
        </button>
      </div>
      <textarea id={id} aria-describedby={`${id}-hint`} rows={5} dir="auto" autoCapitalize="none" placeholder={t.wordsExample} value={value} onChange={(event) => change(event.target.value)} />
      <input {...input} />
      <p id={`${id}-hint`} className="hint">
        {t.wordsHint}
      </p>
      {problem && <ErrorMessage>{problem === "tooLarge" ? t.fileProblems.tooLarge(MAX_FILE_MB) : t.fileProblems[problem]}</ErrorMessage>}
    </div>
  );
}
