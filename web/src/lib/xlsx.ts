// Only spreadsheet.ts may import this file, and only dynamically: few players ever need it.

import { unzipSync, zipSync } from "fflate";
import { readSheet } from "read-excel-file/universal";

/** A date cell is read as midnight in UTC. */
const textOf = (cell: unknown) => (cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? ""));

const quoted = (text: string) => (/["\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);

/** The first sheet of a workbook, as it would be pasted. */
export async function sheetAsText(workbook: Blob): Promise<string> {
  // The reader would inflate a large sheet in a worker, which the content security policy forbids.
  const inflated = zipSync(unzipSync(new Uint8Array(await workbook.arrayBuffer())), { level: 0 });
  const rows = await readSheet(inflated.buffer as ArrayBuffer);
  return rows.map((row) => row.map((cell) => quoted(textOf(cell))).join("\t")).join("\n");
}
