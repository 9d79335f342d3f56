// Turns a file of words into the text that a paste of it would be. The server reads the words from that.

export const SPREADSHEET_TYPES = ".csv,.tsv,.txt,.xlsx,text/csv,text/plain";

export const MAX_FILE_MB = 16;

export type FileProblem = "tooLarge" | "otherFormat" | "unreadable";

/** Unlike `Blob.text`, a FileReader heeds the byte order mark of Excel's "Unicode text". */
function readText(file: Blob) {
  return new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error as Error);
    reader.readAsText(file);
  });
}

export async function readSpreadsheet(file: File): Promise<{ text: string } | { problem: FileProblem }> {
  if (file.size > MAX_FILE_MB * 2 ** 20) return { problem: "tooLarge" };
  const isWorkbook = /\.xlsx$/i.test(file.name);
  try {
    const text = isWorkbook ? await (await import("./xlsx")).sheetAsText(file) : await readText(file);
    // Every other format of a spreadsheet, and every picture, has NUL bytes.
    return text.includes("\0") ? { problem: "otherFormat" } : { text };
  } catch {
    return { problem: "unreadable" };
  }
}
