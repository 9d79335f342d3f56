// The service worker. It precaches one release of the page and its assets, and keeps the translations in use, so that
// the page opens offline. Every other request goes to the network.

import { clientsClaim } from "workbox-core";
import { addPlugins, matchPrecache, precacheAndRoute } from "workbox-precaching";
import { registerRoute } from "workbox-routing";
import { keepTranslations } from "./translations";

/** The server adds `site`, which stands for the operator's settings and lists the theme's files. Another host does not. */
declare const self: ServiceWorkerGlobalScope & { site?: { revision: string; files: string[] } };
/** The build fills this in: see plugin.ts. */
declare const __RELEASE__: { pageHash: string; assets: string[]; translations: string[] };

const release = __RELEASE__;
const revision = release.pageHash + (self.site?.revision ?? "");
const assets = [...release.assets, ...(self.site?.files ?? [])];
const PAGE = "./";
const pagePath = new URL(PAGE, self.location.href).pathname;

/** How long to wait for the network before serving the cached page. Whoever reloads is asking for a fresh one. */
const NETWORK_TIMEOUT_MS = { open: 100, reload: 2000 };

/** Network first, but only briefly. On a slow connection, a new release shows once its worker has taken over. */
async function openPage(event: FetchEvent): Promise<Response> {
  const { request } = event;
  const cached = await matchPrecache(PAGE);
  if (!cached) return fetch(request);
  const isReload = request.cache === "no-cache" || request.cache === "reload";
  const fresh = fetchWorkingPage(request).catch(() => cached);
  const timeout = new Promise<Response>((resolve) => setTimeout(resolve, NETWORK_TIMEOUT_MS[isReload ? "reload" : "open"], cached));
  const served = await Promise.race([fresh, timeout]);
  if (served === cached && !isReload) event.waitUntil(reloadIfRefused(fresh, event.resultingClientId));
  return served;
}

/** A proxy's late answer, such as a request to sign in, must still be seen: the page cannot work without it. */
async function reloadIfRefused(fresh: Promise<Response>, clientId: string) {
  if (!(await fresh).ok) (await self.clients.get(clientId))?.postMessage("reload");
}

/** Rejects if the server is down or busy. Any other reply stands, such as a proxy's request to sign in. */
async function fetchWorkingPage(request: Request) {
  const response = await fetch(request);
  if (response.status >= 500 || response.status === 429) throw new Error(`The server answered ${response.status}.`);
  await response.clone().arrayBuffer(); // A connection can also hang after the headers.
  return response;
}

/**
 * During an upgrade, the worker and the page may come from replicas of different releases or themes. That page would not
 * open offline, so the installation fails, and the browser tries again at the next visit.
 */
async function rejectOtherRelease({ request, response }: { request: Request; response: Response }) {
  if (new URL(request.url).pathname !== pagePath) return response;
  const needed = Array.from((await response.clone().text()).matchAll(/"\.\/((?:assets|theme)\/[^"]+)/g), ([, path]) => path as string);
  if (needed.length === 0 || !needed.every((asset) => assets.includes(asset))) throw new Error("The page is not of this release.");
  return response;
}

// The first route that matches answers, so this one must come before the precache's.
registerRoute(
  ({ request, url }) => request.mode === "navigate" && url.pathname === pagePath,
  ({ event }) => openPage(event as FetchEvent),
);
addPlugins([{ fetchDidSucceed: rejectOtherRelease }]);
// An asset needs no revision, because its path holds a hash of its content.
precacheAndRoute([{ url: PAGE, revision }, ...assets.map((url) => ({ url, revision: null }))]);
keepTranslations(release.translations);

// A new release takes over at once, and deletes the old one's files. A tab of the old release does not miss them,
// because a page fetches all its scripts as soon as it has loaded.
void self.skipWaiting();
clientsClaim();
