// What the page does to behave as an installed app.

/** Has the service worker keep the page, so that it opens offline. Browsers allow that only over HTTPS or on loopback. */
export function keepPageOffline() {
  if (import.meta.env.DEV || !("serviceWorker" in navigator)) return;
  navigator.serviceWorker.register("sw.js").catch(() => {
    // The game does not need the worker, and the next visit tries again.
  });
}

/** Gives the browser's own bars the page's colour. The tags in index.html know only the system's theme, not the settings. */
export function keepBarsInTheme() {
  function update() {
    const colour = getComputedStyle(document.body).backgroundColor;
    for (const tag of document.querySelectorAll<HTMLMetaElement>('meta[name="theme-color"]')) tag.content = colour;
  }

  update();
  new MutationObserver(update).observe(document.documentElement, { attributeFilter: ["data-theme", "data-contrast"] });
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", update);
}
