// Progressive web app support.

import { refetchTexts } from "../text";

/** The worker caches the page for offline use. Browsers allow it only over HTTPS or on loopback. */
export function registerServiceWorker() {
  if (import.meta.env.DEV || !("serviceWorker" in navigator)) return;
  navigator.serviceWorker.onmessage = ({ data }) => data === "reload" && location.reload();
  navigator.serviceWorker.oncontrollerchange = refetchTexts;
  navigator.serviceWorker.register("sw.js").catch(() => {
    // The game does not need the worker, and the next visit tries again.
  });
}

/** Keeps the `theme-color` tags at the page's background. In index.html they follow the system's theme, not the settings. */
export function syncThemeColor() {
  function update() {
    const colour = getComputedStyle(document.body).backgroundColor;
    for (const tag of document.querySelectorAll<HTMLMetaElement>('meta[name="theme-color"]')) tag.content = colour;
  }

  update();
  new MutationObserver(update).observe(document.documentElement, { attributeFilter: ["data-theme", "data-contrast"] });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", update);
}
