// A sample is what a released page left in a browser's storage. There is one file for each release in e2e/released.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import type { Page } from "@playwright/test";
import { daysAgo } from "../../testing/dates";

const folder = resolve(import.meta.dirname, "../released");

/** A browser's storage, with a placeholder such as {{token}} for each value that only its server knew. */
export interface SavedBrowser {
  localStorage: Record<string, string>;
  sessionStorage: Record<string, string>;
}

export interface InterruptedBrowser extends SavedBrowser {
  /** The key of the request that was cut off, as it was seen on the network. */
  idempotencyKey: string;
}

type FirstSituation = "unsentGuess" | "unsentFirstGuess" | "unansweredGuess" | "unansweredTokenChange";
type LaterSituation = "unsentResignation" | "wordOnBlankBoard" | "unansweredDeletion" | "signedOut" | "invited" | "editor";

/** One browser for each situation in e2e/recorder/record.ts. */
export interface Sample extends Record<FirstSituation, InterruptedBrowser> {
  /** The first release saved nothing of these. */
  later?: Record<LaterSituation, SavedBrowser> & { unansweredSignIn: InterruptedBrowser };
}

export function readSamples() {
  return readdirSync(folder)
    .filter((file) => file.endsWith(".json"))
    .map((file) => ({ release: basename(file, ".json"), sample: JSON.parse(readFileSync(join(folder, file), "utf8")) as Sample }));
}

export function writeSample(release: string, sample: Sample) {
  writeFileSync(join(folder, `${release}.json`), JSON.stringify(sample, null, 2) + "\n");
}

/** Copies the page's storage, replacing each of the values by a placeholder with its name. */
export async function captureStorage(page: Page, values: Record<string, string>) {
  let json = await page.evaluate(() => {
    const sorted = (storage: Storage) => Object.fromEntries(Object.entries(storage).sort());
    return JSON.stringify({ localStorage: sorted(localStorage), sessionStorage: sorted(sessionStorage) });
  });
  for (const [name, value] of Object.entries(values)) {
    if (!json.includes(value)) throw new Error(`The page did not save the ${name}.`);
    json = json.replaceAll(value, `{{${name}}}`);
  }
  return JSON.parse(json) as SavedBrowser;
}

/** Gives the page a saved browser's storage, with its placeholders filled from the values and today's date. */
export async function restoreStorage(page: Page, origin: string, saved: SavedBrowser, values: Record<string, string>) {
  values = { today: daysAgo(0), ...values };
  const json = JSON.stringify(saved).replace(/\{\{(\w+)\}\}/g, (placeholder, name: string) => {
    if (!values[name]) throw new Error(`There is no value for ${placeholder}.`);
    return values[name];
  });
  // This address shares the app's storage but runs none of its code.
  await page.goto(`${origin}/healthz`);
  await page.evaluate((filled) => {
    for (const area of ["localStorage", "sessionStorage"] as const) {
      for (const [key, value] of Object.entries(filled[area])) window[area].setItem(key, value);
    }
  }, JSON.parse(json) as SavedBrowser);
}
