// The language of the page's own text. The messages are in web/messages, a file for each language.

import { createStore } from "@fivesix/client";
import { browserLanguage } from "../lib/browserLanguage";

export interface TextLanguage {
  code: string;
  name: string;
  /** The file of its messages. English has none, as it is in the scripts. */
  path?: string;
}

/** Each section's compiled messages. */
type Translation = Record<string, object>;

/** How long the first render waits for a translation. After that the page is in English until it arrives. */
const MAX_WAIT_MS = 3000;

export let textLanguage = "en";

/** The translation in use, or null for English. A page's root component subscribes, to render again when it changes. */
export const translation = createStore<Translation | null>(null);

const fetched = new Map<string, Translation>();
let wanted: TextLanguage | undefined;
let loading: Promise<void> | undefined;

function show(code: string, messages: Translation | null) {
  document.documentElement.lang = textLanguage = code;
  translation.set(messages);
}

async function fetchTranslation(path: string) {
  try {
    const response = await fetch(path);
    if (response.ok) fetched.set(path, await response.json());
  } catch {
    // English stands in for it.
  }
}

function showWanted() {
  const messages = wanted?.path && fetched.get(wanted.path);
  if (wanted && messages) show(wanted.code, messages);
  else show("en", null);
}

/** The text on the page stays until the wanted one has arrived or failed. */
function loadWanted() {
  const language = wanted;
  loading = undefined;
  if (!language?.path || fetched.has(language.path)) return showWanted();
  loading = fetchTranslation(language.path).then(() => {
    if (wanted === language) showWanted();
  });
}

/** Switches to the first of these codes that has a text. Failing those it takes the browser's language, and then English. */
export function setTextLanguage(languages: TextLanguage[], ...codes: (string | undefined)[]) {
  const language = browserLanguage(languages, codes.filter((code) => code !== undefined)) ?? browserLanguage(languages);
  if (language === wanted) return;
  wanted = language;
  loadWanted();
  // To try again after a failure. The same listener is never added twice.
  addEventListener("online", loadWanted);
}

/** Starts the page: at once in English, and otherwise when its text is here, so that no English flashes by. */
export function startWithText(start: () => void) {
  if (!loading) return start();
  void Promise.race([loading, new Promise((resolve) => setTimeout(resolve, MAX_WAIT_MS))]).then(start);
}

/** Fetches each text that this page has used again, for a service worker that has just taken over and has not seen them. */
export function refetchTexts() {
  for (const path of new Set([...fetched.keys(), wanted?.path])) if (path) void fetchTranslation(path);
}
