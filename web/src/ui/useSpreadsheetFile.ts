import { useRef, useState, type DragEvent } from "react";
import { readSpreadsheet, SPREADSHEET_TYPES, type FileProblem } from "../lib/spreadsheet";

/** Reads a file that is chosen or dropped. Spread `input` on an input element, and `dropZone` on whatever takes a drop. */
export function useSpreadsheetFile(onRead: (text: string) => void) {
  const picker = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<FileProblem>();

  async function read(file?: File) {
    if (!file) return;
    const result = await readSpreadsheet(file);
    setProblem("problem" in result ? result.problem : undefined);
    if ("text" in result) onRead(result.text);
    // Otherwise the same file could not be chosen again once it is mended.
    if (picker.current) picker.current.value = "";
  }

  function takeFiles(event: DragEvent) {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") void read(event.dataTransfer.files[0]);
  }

  return {
    problem,
    dismiss: () => setProblem(undefined),
    choose: () => picker.current?.click(),
    input: { ref: picker, type: "file", hidden: true, accept: SPREADSHEET_TYPES, onChange: () => void read(picker.current?.files?.[0]) },
    dropZone: { onDragOver: takeFiles, onDrop: takeFiles },
  };
}
