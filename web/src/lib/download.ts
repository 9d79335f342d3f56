import { FivesixError, type CallOptions } from "@fivesix/client";
import { apiUrl } from "./site";

// Safari reads the file only after it has asked whether to save it.
const FILE_LIFETIME_MS = 60_000;

function download(fileName: string, file: Blob) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), FILE_LIFETIME_MS);
}

/** Hands data to the browser to save as a JSON file. */
export const downloadJson = (fileName: string, data: object) => download(fileName, new Blob([JSON.stringify(data, null, 2)], { type: "application/json" }));

/** Fetches a route's CSV form, which the client library cannot, and hands it to the browser to save. */
export async function downloadCsv(fileName: string, path: string, { token, signal }: CallOptions) {
  const headers = { Accept: "text/csv", Authorization: `Bearer ${token}` };
  const response = await fetch(apiUrl + path, { headers, signal, redirect: "error" }).catch(() => undefined);
  const isCsv = response?.headers.get("Content-Type")?.startsWith("text/csv");
  const file = isCsv && (await response?.blob().catch(() => undefined));
  const status = response?.status ?? 0;
  if (!file) throw new FivesixError({ code: status === 401 ? "unauthorized" : "unreachable", status, detail: "The file could not be fetched" });
  download(fileName, file);
}
