// The tab's history, which no other file may change. Each open dialog has an entry of its own above the page's, so that
// Back closes it. An entry's `history.state.dialog` is the number of dialogs that were open when it was made.
//
// Going back is asynchronous, so this file keeps what the history should be, and `reconcile` brings it there in steps.
//
// A frame shares its history with the page around it, where going back might leave the article. So a frame adds no entries.

import { flushSync } from "react-dom";
import { isFramed } from "../lib/site";

type Mode = "push" | "replace";

/** The function that closes each open dialog, from the lowest to the topmost. */
const openDialogs: (() => void)[] = [];
/** The changes of address that are waiting for the dialogs' entries to be taken off. */
const waiting: { url: string; mode: Mode }[] = [];
const listeners = new Set<() => void>();
let rewinding = false;

const dialogEntries = () => (history.state as { dialog?: number } | null)?.dialog ?? 0;
const pageAddress = () => location.pathname + location.search;
let knownAddress = pageAddress();

/**
 * Changes the page's address, beneath any dialogs that stay open. If a dialog is open or has just closed, `location`
 * follows a moment later. Going to the present address does nothing.
 */
export function navigate(url: string, mode: Mode) {
  const { href } = new URL(url, location.href);
  if (href === (waiting.at(-1)?.url ?? location.href)) return;
  waiting.push({ url: href, mode: isFramed ? "replace" : mode });
  reconcile();
}

/** Calls back when Back or Forward has changed the page's path or query. Returns a function that stops this. */
export function onNavigate(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** Gives a dialog an entry, so that Back calls `close`. Returns the function to call once the dialog has closed. */
export function closeOnBack(close: () => void) {
  if (isFramed) return () => {};
  // Waiting for the end of React's commit lets a dialog that replaces another take over its entry.
  openDialogs.push(close);
  queueMicrotask(reconcile);
  return () => {
    openDialogs.splice(openDialogs.indexOf(close), 1);
    queueMicrotask(reconcile);
  };
}

function reconcile() {
  if (rewinding) return;
  const surplus = dialogEntries() - (waiting.length > 0 ? 0 : openDialogs.length);
  if (surplus > 0) {
    rewinding = true;
    history.go(-surplus);
    return;
  }
  for (const { url, mode } of waiting.splice(0)) history[`${mode}State`](null, "", url);
  for (let dialog = dialogEntries() + 1; dialog <= openDialogs.length; dialog++) history.pushState({ dialog }, "");
  knownAddress = pageAddress();
}

addEventListener("popstate", () => {
  const pageChanged = pageAddress() !== knownAddress;
  const kept = pageChanged ? 0 : dialogEntries();
  const left = rewinding && !pageChanged ? [] : openDialogs.slice(kept);
  rewinding = false;
  knownAddress = pageAddress();
  // The dialogs must be gone before `reconcile` counts them.
  flushSync(() => left.toReversed().forEach((close) => close()));
  if (pageChanged) listeners.forEach((listener) => listener());
  // Forward may have led to the entry of a dialog that is closed.
  reconcile();
});

// A reload keeps the entries of the dialogs that were open, but not the dialogs.
reconcile();
