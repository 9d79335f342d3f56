// The only module that changes the browser's history. Each open dialog has an entry above the page's, so that Back closes
// it. `history.state.dialog` is the number of dialogs that were open when the entry was pushed.
// `history.go` is asynchronous, so this module keeps the desired state, and `reconcile` moves towards it in steps.
// An iframe shares its parent's history, where Back might leave the parent page. So in an iframe no entries are added.

import { flushSync } from "react-dom";
import { isInIframe } from "../lib/site";

type Mode = "push" | "replace";

/** The function that closes each open dialog, from the lowest to the topmost. */
const openDialogs: (() => void)[] = [];
/** Navigations that wait for the dialogs' entries to be popped. */
const pendingNavigations: { url: string; mode: Mode }[] = [];
const listeners = new Set<() => void>();
let rewinding = false;

const dialogEntries = () => (history.state as { dialog?: number } | null)?.dialog ?? 0;
const pageUrl = () => location.pathname + location.search;
let knownUrl = pageUrl();

/**
 * Changes the page's URL, beneath any dialogs that stay open. If a dialog is open or has just closed, `location` changes
 * a moment later. Navigating to the current URL does nothing.
 */
export function navigate(url: string, mode: Mode) {
  const { href } = new URL(url, location.href);
  if (href === (pendingNavigations.slice(-1)[0]?.url ?? location.href)) return;
  pendingNavigations.push({ url: href, mode: isInIframe ? "replace" : mode });
  reconcile();
}

/** Calls back when Back or Forward has changed the page's path or query. Returns a function that stops this. */
export function onNavigate(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** Gives a dialog an entry, so that Back calls `close`. Returns the function to call once the dialog has closed. */
export function closeOnBack(close: () => void) {
  if (isInIframe) return () => {};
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
  const surplus = dialogEntries() - (pendingNavigations.length > 0 ? 0 : openDialogs.length);
  if (surplus > 0) {
    rewinding = true;
    history.go(-surplus);
    return;
  }
  for (const { url, mode } of pendingNavigations.splice(0)) history[`${mode}State`](null, "", url);
  for (let dialog = dialogEntries() + 1; dialog <= openDialogs.length; dialog++) history.pushState({ dialog }, "");
  knownUrl = pageUrl();
}

addEventListener("popstate", () => {
  const pageChanged = pageUrl() !== knownUrl;
  const kept = pageChanged ? 0 : dialogEntries();
  const closing = rewinding && !pageChanged ? [] : openDialogs.slice(kept);
  rewinding = false;
  knownUrl = pageUrl();
  // The dialogs must be gone before `reconcile` counts them.
  flushSync(() => closing.reverse().forEach((close) => close()));
  if (pageChanged) listeners.forEach((listener) => listener());
  // Forward may have led to the entry of a dialog that is closed.
  reconcile();
});

// A reload keeps the entries of the dialogs that were open, but not the dialogs.
reconcile();
