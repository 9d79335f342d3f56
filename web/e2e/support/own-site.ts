// A newspaper's site: its theme folder.

import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { crc32, deflateSync } from "node:zlib";
import { test, type Page } from "@playwright/test";

function pngChunk(type: string, data: Buffer) {
  const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)]);
  chunk.writeUInt32BE(data.length);
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return chunk;
}

/** A black picture. */
function png(width: number, height: number) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 0, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const pixels = deflateSync(Buffer.alloc((width + 1) * height));
  return Buffer.concat([Buffer.from("89504e470d0a1a0a", "hex"), pngChunk("IHDR", header), pngChunk("IDAT", pixels), pngChunk("IEND", Buffer.alloc(0))]);
}

const newspaper = {
  "theme.css": ":root { --page-light: #fff1e5; --page-dark: #1b1512; --correct: #0d7680; --on-correct: white; --display: Georgia, serif }",
  "logo.svg": `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24" onload="window.ran = true">
    <circle cx="12" cy="12" r="11" style="fill: #c0264b"/><path d="M7 8h10M7 12h10M7 16h6" stroke="#fff" stroke-width="2"/><script>window.ran = true</script>
  </svg>`,
  "icon.png": png(256, 256),
  "preview.png": png(800, 400),
};

/** Writes a whole theme, with another stylesheet if one is given, and returns its folder. */
export async function writeTheme(css = newspaper["theme.css"]) {
  const folder = test.info().outputPath("theme");
  await mkdir(folder, { recursive: true });
  for (const [name, data] of Object.entries({ ...newspaper, "theme.css": css })) await writeFile(join(folder, name), data);
  return folder;
}

export const pageColour = (page: Page) => page.evaluate(() => getComputedStyle(document.body).backgroundColor);

export const untilKept = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
