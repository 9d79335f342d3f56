// Keeps the translations that this browser has used, and no others.

import { cacheNames } from "workbox-core";
import { registerRoute } from "workbox-routing";
import { CacheFirst } from "workbox-strategies";

declare const self: ServiceWorkerGlobalScope;

// The name holds the worker's scope, so sites under different paths do not share it.
const cacheName = cacheNames.runtime;

const languageOf = (url: string) => /(?:^|\/)assets\/game-text\.([^./]+)\.\w+\.json$/.exec(url)?.[1];

/** A proxy may answer with a page of its own, which must not be kept. */
const isTranslation = (response: Response) => response.ok && response.headers.get("Content-Type")?.includes("json");

/** `paths` are this release's translations. */
export function keepTranslations(paths: string[]) {
  const urls = paths.map((path) => new URL(path, self.location.href).href);

  /** A release replaces the old one only once it has each language that the old one had. */
  async function fetchThoseInUse() {
    const cache = await caches.open(cacheName);
    const kept = (await cache.keys()).map(({ url }) => url);
    await cache.addAll(urls.filter((url) => !kept.includes(url) && kept.some((old) => languageOf(old) === languageOf(url))));
  }

  async function deleteOlder() {
    const cache = await caches.open(cacheName);
    await Promise.all((await cache.keys()).filter(({ url }) => !urls.includes(url)).map((request) => cache.delete(request)));
  }

  self.addEventListener("install", (event) => event.waitUntil(fetchThoseInUse()));
  self.addEventListener("activate", (event) => event.waitUntil(deleteOlder()));
  registerRoute(
    ({ url }) => languageOf(url.pathname) !== undefined,
    new CacheFirst({ cacheName, plugins: [{ cacheWillUpdate: async ({ response }) => (isTranslation(response) ? response : null) }] }),
  );
}
