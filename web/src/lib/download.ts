// Safari reads the file only after it has asked whether to save it.
const FILE_LIFETIME_MS = 60_000;

/** Hands data to the browser to save as a JSON file. */
export function downloadJson(fileName: string, data: object) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([JSON.stringify(data, null, 2)], { type: "application/json" }));
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), FILE_LIFETIME_MS);
}
