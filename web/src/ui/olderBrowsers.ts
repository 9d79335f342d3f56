import "./fallbacks.css";

export const hasNativeDialog = "HTMLDialogElement" in window;

/** Set once they have loaded, and only in a browser that needs them. */
export let fallbacks: typeof import("./fallbacks") | undefined;

/** Starts the page: at once in most browsers, and after loading the fallbacks in an older one. */
export function startWithFallbacks(start: () => void) {
  if (hasNativeDialog && CSS.supports("selector(:has(a))") && CSS.supports("(height: 1dvh) and (width: 1cqw)")) return start();
  void import("./fallbacks")
    .then((loaded) => (fallbacks = loaded).installFallbacks())
    // If they fail to load, a badly fitted board is better than none.
    .finally(start);
}
